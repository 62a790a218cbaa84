import { percentDecode } from '../encoding/percent';
import { originOf, splitUrl } from '../http/target';
import type { Collection } from '../model/collection';
import type { Dialect } from '../model/dialect';
import type { RequestTemplate } from '../model/request';
import { locateRequests } from '../model/tree';
import { basicPassword } from '../redact/saved';
import { isOrdinary } from '../redact/values';
import { inherit } from '../request/inherit';
import { partsOf } from '../request/url';
import { placeholders } from '../variables/template';
import { textsOf } from './caller-values';

/** A request goes to its URL, and the credentials of its OAuth 2 settings to their token URL. */
export type Target = 'request' | 'token';

/** What all the saved requests that start their URL alike carry. */
interface Route {
  /** Their texts, as they are saved. */
  written: Set<string>;
  /** Their placeholders, and the headers and auth fields that hold one. */
  templates: Set<string>;
}

interface RouteIndex {
  /** By the start of the URL, up to its path. */
  routes: Record<Target, Map<string, Route>>;
  /** The placeholders in those starts. */
  hostTemplates: string[];
  /** The origins that scripts spell out. */
  scriptOrigins: Set<string | undefined>;
}

const indexes = new WeakMap<Collection, RouteIndex>();

export function urlsOf({ url, auth }: RequestTemplate, target: Target): string[] {
  if (target === 'request') return [url];
  return auth?.type === 'oauth2' ? textsOf([auth.parameters.accessTokenUrl, auth.parameters.refreshTokenUrl]) : [];
}

export function originsIn(text: string): (string | undefined)[] {
  return (text.match(/(http|ws)s?:\/\/[^\s/?#"'`]+/gi) ?? []).map((url) => originOf(splitUrl(url)));
}

/** Whether a saved text holds a secret: plainly, or encoded as a URL, JSON or Basic credentials require. */
export function holdsSecret(text: string, secret: string): boolean {
  if (text.includes(secret) || basicPassword(text) === secret) return true;
  return (
    (text.includes('%') && percentDecode(text).includes(secret)) ||
    (text.includes('\\') && text.replaceAll('\\/', '/').includes(JSON.stringify(secret).slice(1, -1)))
  );
}

const startOf = (url: string) => /^(?:\{\{[^{}]*\}\}|\/\/+|[^/?#])*/.exec(url)?.[0] ?? url;

function indexOf(collection: Collection, dialect: Dialect): RouteIndex {
  const templatesIn = (text: string) => placeholders(text, dialect).map((name) => `{{${name}}}`);
  const routes: RouteIndex['routes'] = { request: new Map(), token: new Map() };
  const scripts = new Set<string>();
  for (const located of locateRequests(collection)) {
    for (const owner of [...located.parents, located.request])
      for (const source of textsOf(owner.scripts)) scripts.add(source);
    const saved = inherit(located);
    for (const target of ['request', 'token'] as const) {
      for (const start of urlsOf(saved, target).map(startOf)) {
        const route = routes[target].get(start) ?? { written: new Set(), templates: new Set() };
        routes[target].set(start, route);
        for (const text of textsOf(saved)) {
          route.written.add(text);
          for (const template of templatesIn(text)) route.templates.add(template);
        }
        for (const text of textsOf([saved.headers, saved.auth])) if (text.includes('{{')) route.templates.add(text);
      }
    }
  }
  const starts = [...routes.request.keys(), ...routes.token.keys()];
  const scriptOrigins = new Set([...scripts].flatMap(originsIn));
  return { routes, hostTemplates: [...new Set(starts.flatMap(templatesIn))], scriptOrigins };
}

/** Where the saved requests of a collection send what. An answer does not cost more in a larger collection. */
export class SavedRoutes {
  #byOrigin = new Map<string, Route[]>();
  /** The values that `#byOrigin` was worked out from. */
  #hosts: string | undefined;
  readonly #isWritten = new WeakMap<Route, Map<string, boolean>>();

  /** `resolve` fills in a template as if no caller had supplied anything. */
  constructor(
    private readonly collection: Collection,
    private readonly dialect: Dialect,
    private readonly resolve: (template: string) => string,
  ) {}

  /** Whether some saved request sends that secret to that origin. */
  send(secret: string, origin: string, target: Target): boolean {
    const holds = (text: string) =>
      isOrdinary(secret) ? [text.split(' ').at(-1), basicPassword(text)].includes(secret) : holdsSecret(text, secret);
    return this.#routesTo(origin, target).some((route) => {
      if ([...route.templates].some((template) => holds(this.resolve(template)))) return true;
      const answers = this.#isWritten.get(route) ?? new Map<string, boolean>();
      if (!answers.has(secret)) this.#isWritten.set(route, answers.set(secret, [...route.written].some(holds)));
      return answers.get(secret);
    });
  }

  isInScripts(origin: string): boolean {
    return this.#index.scriptOrigins.has(origin);
  }

  get #index(): RouteIndex {
    const index = indexes.get(this.collection) ?? indexOf(this.collection, this.dialect);
    indexes.set(this.collection, index);
    return index;
  }

  #routesTo(origin: string, target: Target): Route[] {
    const { routes, hostTemplates } = this.#index;
    const hosts = JSON.stringify(hostTemplates.map(this.resolve));
    if (hosts !== this.#hosts) {
      this.#hosts = hosts;
      this.#byOrigin = new Map();
      for (const [each, starts] of Object.entries(routes)) {
        for (const [start, route] of starts) {
          const key = `${each} ${originOf(partsOf(this.resolve(start), this.dialect))}`;
          this.#byOrigin.set(key, [...(this.#byOrigin.get(key) ?? []), route]);
        }
      }
    }
    return this.#byOrigin.get(`${target} ${origin}`) ?? [];
  }
}
