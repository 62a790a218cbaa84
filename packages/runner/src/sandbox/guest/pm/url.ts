import type { Loose, Property } from './lists';
import { QueryList } from './rows';
import { VariableList } from './variable-list';

// A `{{variable}}` may hold any separator, so each part takes it whole.
const part = (stops: string) => `(?:\\{\\{[^{}]*\\}\\}|[^${stops}])*`;
const URL_PARTS = new RegExp(
  `^(?:(${part(':/?#')}):\\/\\/)?(${part('/?#')})(\\/${part('?#')})?(?:\\?(${part('#')}))?(?:#([^]*))?$`,
);
const AUTHORITY_PARTS = /^(?:([^:]*)(?::(.*))?@)?(.*?)(?::((?:\{\{[^{}]*\}\}|[^:\]{}])*))?$/s;

function parse(text: string): Loose {
  const [, protocol, authority = '', path, query, hash] = URL_PARTS.exec(text.trimStart()) ?? [];
  const [, user, password, host, port] = AUTHORITY_PARTS.exec(authority) ?? [];
  const auth = user === undefined ? undefined : { user, password };
  return { protocol, auth, host: host || undefined, port, path, query, hash };
}

const joined = (parts: string[] | string | undefined, separator: string) =>
  Array.isArray(parts) ? parts.join(separator) : (parts ?? '');

export class Url {
  protocol?: string;
  auth?: { user?: string; password?: string };
  host?: string[];
  port?: string;
  path?: string[];
  hash?: string;
  variables = new VariableList();
  #query = new QueryList();

  constructor(definition?: unknown) {
    this.update(definition);
  }

  get query(): QueryList {
    return this.#query;
  }

  set query(params: unknown) {
    this.#query = new QueryList(params);
  }

  update(definition: unknown): void {
    const given: Loose = definition instanceof Url ? definition.toJSON() : Object(definition);
    const isText = typeof definition !== 'object' || 'href' in given || (given.raw && !given.host);
    const parts = isText ? parse(String(given.raw ?? definition ?? '')) : given;
    const { protocol, auth, host, port, path, hash } = parts;
    Object.assign(this, { protocol, auth, port, hash, query: parts.query });
    this.host = typeof host === 'string' ? host.split(/\.(?![^{]*\}\})/) : host;
    this.path = typeof path === 'string' ? path.replace(/^\//, '').split('/') : path;
    this.variables = new VariableList(given.variable);
  }

  addQueryParams(params: unknown): void {
    this.query.populate(params);
  }

  removeQueryParams(params: unknown): void {
    const keys = [params].flat().map((param) => Object(param).key ?? param);
    this.query.remove((param: Property) => keys.includes(param.key));
  }

  getHost(): string {
    return joined(this.host, '.');
  }

  getRemote(forcePort?: boolean): string {
    const port = this.port || (forcePort && (this.protocol === 'https' ? '443' : '80'));
    return port ? `${this.getHost()}:${port}` : this.getHost();
  }

  getPath(unresolved?: boolean): string {
    const path = Array.isArray(this.path) ? `/${this.path.join('/')}` : String(this.path ?? '').replace(/^\/?/, '/');
    if (unresolved === true) return path;
    return path.replace(/\/:([^/.]+)/g, (segment, key) => {
      const value = this.variables.get(key);
      return value ? `/${value}` : segment;
    });
  }

  getQueryString(): string {
    return this.query.toString();
  }

  getPathWithQuery(): string {
    const query = this.getQueryString();
    return query ? `${this.getPath()}?${query}` : this.getPath();
  }

  getOAuth1BaseUrl(): string {
    const host = this.getRemote().replace(/:(80|443)$/, '');
    return `${this.protocol ?? 'http'}://${host}`.toLowerCase() + this.getPath();
  }

  toString(forceProtocol?: boolean): string {
    const text = formatUrl(this, this.getPath());
    return forceProtocol && !this.protocol ? `http://${text}` : text;
  }

  toJSON(): Loose {
    const { protocol, auth, port, path, host, hash } = this;
    return { protocol, auth, port, path, host, hash, query: this.query.toJSON(), variable: this.variables.toJSON() };
  }
}

export function formatUrl(url: Url, path: string): string {
  const { protocol, auth, port, hash, query } = url;
  return [
    protocol?.replace(/(:\/\/|:)?$/, '://'),
    auth && `${auth.user ?? ''}${auth.password === undefined ? '' : `:${auth.password}`}@`,
    url.getHost(),
    port === undefined || port === null ? '' : `:${port}`,
    url.path && path,
    query.members.some((param) => !param.disabled) ? `?${query.toString()}` : '',
    typeof hash === 'string' ? `#${hash}` : '',
  ].join('');
}
