import type { SearchApisInput, SearchApisResult } from '@postern/protocol';
import { SearchIndex } from '../search';
import type { Action } from '../search/query';
import { type Api, hasTag, headline } from './api';

const VERSION = /^v?\d[\w.]*$/i;
const UNSTABLE = /\d(alpha|beta)|\b(alpha|beta|preview|experimental|legacy|test)(?![a-z])/i;
const MAX_TAGS = 300;
const MAX_BACKGROUND = 1200;

/** How well a method suits what a query sets out to do. POST is used for anything, so it always stays in reach. */
const FIT: Record<Action, Record<string, number>> = {
  read: { GET: 1, HEAD: 0.7, POST: 0.5 },
  create: { POST: 1, PUT: 0.9, PATCH: 0.8 },
  update: { PUT: 1, PATCH: 1, POST: 0.9 },
  delete: { DELETE: 1, POST: 0.8, PUT: 0.6, PATCH: 0.6 },
  act: { POST: 1, PUT: 1, PATCH: 0.9, DELETE: 0.7, GET: 0.5 },
};
const MISFIT = 0.45;

const segmentsOf = ({ path }: Api) => path.split('/').filter((segment) => segment && !VERSION.test(segment));
const resourcesOf = (api: Api) => segmentsOf(api).filter((segment) => !segment.includes('{'));
const routeOf = (api: Api) => resourcesOf(api).join(' ');

/** What the method does, in the words that a query would use. */
function verbOf(api: Api): string {
  const isItem = segmentsOf(api).at(-1)?.includes('{');
  if (api.method === 'GET') return isItem ? 'get' : 'get list';
  if (api.method === 'POST') return isItem ? 'update' : 'create';
  return { PUT: 'update', PATCH: 'update', DELETE: 'delete' }[api.method] ?? '';
}

/** The verb and the last resource of the path. */
const deedOf = (api: Api) => `${verbOf(api)} ${resourcesOf(api).at(-1) ?? ''}`;

function fitOf({ method }: Api, actions: Action[]): number {
  if (actions.length === 0) return method === 'DELETE' ? 0.7 : 1;
  return Math.max(...actions.map((action) => FIT[action][method] ?? MISFIT));
}

/** Other things being equal, a current operation with a short path is the one meant. */
function priorOf(api: Api): number {
  const isOutdated = api.deprecated || /deprecated/i.test(api.name + api.description.slice(0, 200));
  return (isOutdated ? 0.75 : 1) * (UNSTABLE.test(api.path) ? 0.8 : 1) * (resourcesOf(api).length || 1) ** -0.1;
}

/** Often only one operation on a resource says what the resource is for, so they share their descriptions. */
function backgroundsOf(apis: Api[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const api of apis) {
    const route = routeOf(api);
    texts.set(route, `${texts.get(route) ?? ''} ${api.description.slice(0, 400)}`.slice(0, MAX_BACKGROUND));
  }
  return texts;
}

/** Searches the enabled APIs of one catalogue. */
export class Finder {
  readonly #apis: Api[];
  readonly #index: SearchIndex<Api>;

  constructor(apis: Api[]) {
    this.#apis = apis.filter((api) => api.status === 'enabled');
    const backgrounds = backgroundsOf(this.#apis);
    this.#index = new SearchIndex(this.#apis, [
      { text: (api) => api.savedName, weight: 1.5, isTitle: true },
      { text: headline, weight: 2, isTitle: true },
      { text: routeOf, weight: 1.5 },
      { text: deedOf, weight: 2, isTitle: true },
      { text: (api) => api.tags.join(' '), weight: 0.5 },
      { text: (api) => api.description.slice(0, 1000), weight: 0.5 },
      { text: (api) => backgrounds.get(routeOf(api)) ?? '', weight: 0.3 },
    ]);
  }

  search({ query, tag, method, limit }: SearchApisInput): SearchApisResult {
    if (!query && !tag && !method) return this.#tags();
    const keeps = (api: Api) => (!tag || hasTag(api, tag)) && (!method || api.method === method);
    const found = query ? this.#rank(query, keeps) : this.#apis.filter(keeps);
    const apis = found
      .slice(0, limit)
      .map((api) => ({ name: api.name, method: api.method, path: api.path, description: headline(api) }));
    return { matched: found.length, apis };
  }

  #rank(query: string, keeps: (api: Api) => boolean): Api[] {
    const isNamed = (api: Api) =>
      [api.name, api.savedName, api.path, `${api.method} ${api.path}`].includes(query.trim());
    const named = this.#apis.filter((api) => isNamed(api) && keeps(api));
    const matches = this.#index.matches(query, (api, { actions }) => keeps(api) && priorOf(api) * fitOf(api, actions));
    // One operation in five versions must not fill the first page, and near twins give way a little.
    const seen = new Map<string, number>();
    const repeats = (key: string) => {
      const count = seen.get(key) ?? 0;
      seen.set(key, count + 1);
      return count;
    };
    const varied = matches.map(({ item: api, score }) => {
      const versions = repeats(`${api.method} ${headline(api) || api.name} ${segmentsOf(api).slice(-3)}`);
      return { api, score: score * 0.3 ** versions * 0.95 ** repeats(deedOf(api)) };
    });
    return [...new Set([...named, ...varied.sort((a, b) => b.score - a.score).map(({ api }) => api)])];
  }

  #tags(): SearchApisResult {
    const counts = new Map<string, number>();
    for (const name of this.#apis.flatMap((api) => api.tags)) counts.set(name, (counts.get(name) ?? 0) + 1);
    const tags = Array.from(counts, ([name, count]) => ({ name, count })).sort((a, b) => b.count - a.count);
    return { matched: this.#apis.length, tags: tags.slice(0, MAX_TAGS) };
  }
}
