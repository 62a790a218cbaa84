import type { SearchApisInput, SearchApisResult } from '@postern/protocol';
import { SearchIndex } from '../../search';
import { type Api, hasTag, headline } from './api';

const VERSION = /^v?\d[\w.]*$/i;
const UNSTABLE = /\d(alpha|beta)|\b(alpha|beta|preview|experimental|legacy|test)(?![a-z])/i;
const MAX_TAGS = 300;

const segmentsOf = ({ path }: Api) => path.split('/').filter((segment) => segment && !VERSION.test(segment));
const resourcesOf = (api: Api) => segmentsOf(api).filter((segment) => !segment.includes('{'));

/** What the method does, in the words that a query would use. */
function actionOf(api: Api): string {
  if (api.method === 'GET') return segmentsOf(api).at(-1)?.includes('{') ? 'get' : 'get list';
  if (api.method === 'POST') return segmentsOf(api).at(-1)?.includes('{') ? 'update' : 'create';
  return { PUT: 'update', PATCH: 'update', DELETE: 'delete' }[api.method] ?? '';
}

/** Whether the method suits what the query sets out to do. The terms are stems. */
function fitOf({ method }: Api, asked: ReadonlyMap<string, number>): number {
  const says = (...terms: string[]) => terms.some((term) => (asked.get(term) ?? 0) > 0);
  const [reads, writes, removes] = [
    says('list', 'retriev', 'search'),
    says('creat', 'updat'),
    says('delet', 'remov', 'cancel', 'stop'),
  ];
  if (method === 'DELETE') return removes ? 1.1 : 0.7;
  if (method === 'GET') return reads ? 1 : writes || removes ? 0.65 : 0.8;
  return reads && !writes && !removes ? 0.7 : 1;
}

function priorOf(api: Api): number {
  const isOutdated = api.deprecated || /deprecated/i.test(api.name + api.description.slice(0, 200));
  return (isOutdated ? 0.75 : 1) * (UNSTABLE.test(api.path) ? 0.9 : 1);
}

/** Searches the enabled APIs of one catalogue. */
export class Finder {
  readonly #apis: Api[];
  readonly #index: SearchIndex<Api>;

  constructor(apis: Api[]) {
    this.#apis = apis.filter((api) => api.status === 'enabled');
    this.#index = new SearchIndex(this.#apis, [
      { text: (api) => api.savedName, weight: 1.5, isTitle: true },
      { text: headline, weight: 2, isTitle: true },
      { text: (api) => resourcesOf(api).join(' '), weight: 1.5 },
      { text: (api) => `${actionOf(api)} ${resourcesOf(api).at(-1) ?? ''}`, weight: 2, isTitle: true },
      { text: (api) => api.tags.join(' '), weight: 0.5 },
      { text: (api) => api.description.slice(0, 1000), weight: 0.5 },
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
    const ranked = this.#index.search(query, (api, asked) => keeps(api) && priorOf(api) * fitOf(api, asked));
    // One operation in five versions must not fill the first page.
    const kinds = new Map(
      ranked
        .toReversed()
        .map((api) => [`${api.method} ${headline(api) || api.name} ${segmentsOf(api).slice(-3)}`, api]),
    );
    const firstOfKind = new Set(kinds.values());
    return [...new Set([...named, ...ranked.filter((api) => firstOfKind.has(api)), ...ranked])];
  }

  #tags(): SearchApisResult {
    const counts = new Map<string, number>();
    for (const name of this.#apis.flatMap((api) => api.tags)) counts.set(name, (counts.get(name) ?? 0) + 1);
    const tags = Array.from(counts, ([name, count]) => ({ name, count })).sort((a, b) => b.count - a.count);
    return { matched: this.#apis.length, tags: tags.slice(0, MAX_TAGS) };
  }
}
