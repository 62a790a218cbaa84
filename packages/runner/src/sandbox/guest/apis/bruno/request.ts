import type { Auth } from '../../../../model/auth';
import type { Body, RequestSettings, RequestTemplate, Row } from '../../../../model/request';
import { call, stringify } from '../../bridge';
import { phaseRequest } from '../../http/request';
import { jsonOrText } from '../../http/response';
import { current, taskInfo } from '../../state';
import { impliedType, toBody, toData } from './body';
import { HeaderList, sameName } from './headers';

const URL_PARTS = /^(?:[a-z][\w+.-]*:\/\/)?(?:[^/?#@]*@)?([^/?#]*)([^?#]*)(?:\?([^#]*))?/i;

/** The request whose response is to stay text. It outlasts the phase that said so. */
let unparsedResponseOf: string | undefined;
export const parsesResponse = () => unparsedResponseOf !== taskInfo().requestId;

/** The auth that Bruno has already written as a header when scripts run, so that they can change or remove it. */
function authHeader(auth: Auth | undefined): Row | undefined {
  if (auth?.type === 'bearer') return { key: 'Authorization', value: `Bearer ${auth.token}` };
  return auth?.type === 'apikey' && auth.in === 'header' ? auth : undefined;
}

class BrunoRequest {
  url: string;
  method: string;
  headers: Record<string, unknown> = {};
  readonly headerList: HeaderList;
  readonly #template = phaseRequest();
  readonly #isSent = current.task.phase !== 'prerequest';
  readonly #settings: RequestSettings = { ...this.#template.settings };
  #disabled: Row[] | undefined;
  #data?: { value: unknown; original: string | undefined };
  readonly #original: string;

  constructor() {
    const { url, method = 'GET', headers = [], body, auth } = this.#template;
    this.url = url;
    this.method = method;
    for (const { key, value, disabled } of headers) if (!disabled) this.headers[key] = value;
    const [type, credential] = [impliedType(body), authHeader(auth)];
    if (credential) this.#put(credential.key, credential.value);
    if (!this.#isSent) {
      unparsedResponseOf = undefined;
      if (type && !this.#nameOf('content-type')) this.headers['content-type'] = type;
    }
    this.#original = this.#state();
    this.headerList = new HeaderList(
      () => [
        ...this.#disabledHeaders().map((row) => ({ ...row })),
        ...Object.entries(this.headers).map(([key, value]) => ({ key, value })),
      ],
      {
        setHeader: (name, value) => this.setHeader(name, value),
        removeHeader: (name) => {
          this.deleteHeader(name);
          this.#disabled = this.#disabledHeaders().filter(({ key }) => !sameName(key, name));
        },
      },
    );
  }

  get name() {
    return this.getName();
  }
  get tags() {
    return this.getTags();
  }
  get pathParams() {
    return this.getPathParams();
  }
  get timeout() {
    return this.getTimeout();
  }
  get body() {
    return this.getBody();
  }
  set body(data: unknown) {
    this.setBody(data);
  }

  getName = () => taskInfo().requestName;
  getTags = () => [...(taskInfo().tags ?? [])];
  getExecutionMode = () => 'cli';
  getUrl = () => this.url;
  getMethod = () => this.method;
  getHeaders = () => this.headers;
  getTimeout = () => this.#settings.timeoutMs;
  getHost = () => URL_PARTS.exec(this.url)?.[1];
  getQueryString = () => URL_PARTS.exec(this.url)?.[3] ?? '';

  getPath(): string {
    const values = new Map(this.getPathParams().map(({ name, value }) => [`:${name}`, value]));
    const path = URL_PARTS.exec(this.url)?.[2] || '/';
    return path.replace(/[^/]+/g, (segment) => values.get(segment) || segment);
  }

  getPathParams() {
    return (this.#unsent().pathVariables ?? []).map(({ key, value }) => ({ name: key, value, type: 'path' }));
  }

  getAuthMode(): string {
    const type = this.#template.auth?.type ?? 'none';
    if (type !== 'none' && type !== 'bearer') return type;
    return /^(Bearer|Basic)/.exec(String(this.getHeader('Authorization')))?.[1]?.toLowerCase() ?? 'none';
  }

  setUrl(url: unknown): void {
    this.url = String(url);
  }

  setMethod(method: unknown): void {
    this.method = String(method);
  }

  getHeader(name: unknown): unknown {
    return this.headers[this.#nameOf(name) ?? ''];
  }

  setHeader(name: unknown, value: unknown): void {
    this.#put(String(name), value);
    this.#settings.omitHeaders &&= this.#settings.omitHeaders.filter((omitted) => !sameName(omitted, name));
  }

  setHeaders(headers: object): void {
    this.headers = { ...headers };
  }

  /** A default header of that name is left out too. */
  deleteHeader(name: unknown): void {
    Reflect.deleteProperty(this.headers, this.#nameOf(name) ?? '');
    this.#settings.omitHeaders = [...(this.#settings.omitHeaders ?? []), String(name).toLowerCase()];
  }

  deleteHeaders(names: unknown[]): void {
    for (const name of names) this.deleteHeader(name);
  }

  getBody({ raw = false } = {}): unknown {
    const { value } = this.#body();
    return !raw && typeof value === 'string' && /json/i.test(this.#contentType()) ? jsonOrText(value) : value;
  }

  setBody(data: unknown): void {
    const isJson = typeof data === 'object' && data && !ArrayBuffer.isView(data) && /json/i.test(this.#contentType());
    this.#body().value = isJson && this.#template.body?.mode !== 'graphql' ? stringify(data) : data;
  }

  setTimeout(ms: unknown): void {
    this.#settings.timeoutMs = Number(ms) || undefined;
  }

  setMaxRedirects(count: unknown): void {
    this.#settings.maxRedirects = Number(count) || 0;
    if (!count) this.#settings.followRedirects = false;
  }

  disableParsingResponseJson(): void {
    unparsedResponseOf = taskInfo().requestId;
  }

  /** No script runs after a request has failed, so the handler is never called. */
  onFail(): void {}

  static changed(request: BrunoRequest): RequestTemplate | undefined {
    const data = request.#data;
    const hasNewBody = data !== undefined && stringify(data.value) !== data.original;
    if (!hasNewBody && request.#state() === request.#original && !request.#disabled) return undefined;

    const template = request.#template;
    const body = hasNewBody ? request.#newBody(data.value) : template.body;
    const credential = authHeader(template.auth);
    const keepsAuth = !credential || request.getHeader(credential.key) === credential.value;
    const headers = Object.entries(request.headers)
      .filter(([, value]) => value !== undefined && value !== null)
      .map(([key, value]) => ({ key, value: String(value) }))
      // The body and the auth write these themselves: a multipart type, for one, lacks its boundary here.
      .filter(({ key, value }) => !(key === 'content-type' && value === impliedType(body)))
      .filter(({ key }) => !(keepsAuth && credential && sameName(key, credential.key)));
    return {
      ...template,
      url: request.url,
      method: request.method,
      headers: [...request.#disabledHeaders(), ...headers],
      body,
      auth: keepsAuth ? template.auth : { type: 'none' },
      settings: request.#settings,
    };
  }

  #newBody(data: unknown): Body | undefined {
    const { query, variables = {} } = Object(data);
    if (this.#template.body?.mode !== 'graphql' || typeof query !== 'string') return toBody(data, this.#contentType());
    return { mode: 'graphql', query, variables: typeof variables === 'string' ? variables : stringify(variables) };
  }

  #body() {
    if (!this.#data) {
      const value = toData(this.#template.body, this.#isSent);
      this.#data = { value, original: stringify(value) };
    }
    return this.#data;
  }

  #state(): string {
    return this.#isSent ? '' : stringify([this.url, this.method, this.headers, this.#settings]);
  }

  /** What was sent has neither disabled headers nor path variables. */
  #unsent(): RequestTemplate {
    return this.#isSent ? current.phase.get(BrunoRequest, () => call('template')) : this.#template;
  }

  #disabledHeaders(): Row[] {
    return this.#disabled ?? (this.#unsent().headers ?? []).filter(({ disabled }) => disabled);
  }

  #contentType(): string {
    return String(this.getHeader('content-type') ?? '');
  }

  #nameOf(name: unknown): string | undefined {
    return Object.keys(this.headers).findLast((key) => sameName(key, name));
  }

  #put(name: string, value: unknown): void {
    const old = this.#nameOf(name);
    if (old !== undefined && old !== name) Reflect.deleteProperty(this.headers, old);
    this.headers[name] = value;
  }
}

/** `req`. */
export function currentRequest(): BrunoRequest {
  return current.phase.get(currentRequest, () => new BrunoRequest());
}

export function changedRequest(): RequestTemplate | undefined {
  return current.phase.has(currentRequest) ? BrunoRequest.changed(currentRequest()) : undefined;
}
