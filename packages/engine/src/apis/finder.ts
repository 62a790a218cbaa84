import type { SearchApisInput, SearchApisResult, SearchHit } from '@postern/protocol';
import { type ApiSignature, PosternError } from '@postern/runner/model';
import { OperationIndex } from '../search/operations';
import type { Operation } from '../search/profile';
import { type Api, hasTag, headline } from './api';
import { inputsOf, requiredArguments } from './signatures';

const MAX_TAGS = 300;

type Searched = Operation & { api: Api };

/** A faulty API is still found. Its fault is told when it is read or called. */
async function signatureOf(api: Api): Promise<ApiSignature> {
  try {
    return await api.signature();
  } catch (error) {
    if (!(error instanceof PosternError)) throw error;
    return { method: api.method, path: api.path, parameters: [], bodies: [] };
  }
}

function searched(api: Api): Searched {
  const { savedName: name, method, path, description, tags, deprecated } = api;
  const inputs = async () => inputsOf(await signatureOf(api));
  return { api, name, method, path, summary: headline(api), description, tags, deprecated, inputs };
}

async function hitOf(api: Api): Promise<SearchHit> {
  const required = requiredArguments(await signatureOf(api));
  const { name, method, path } = api;
  return { name, method, path, description: headline(api), ...(required.length > 0 && { required }) };
}

/** Searches the enabled APIs of one catalogue. */
export class Finder {
  readonly #apis: Api[];
  #index?: Promise<OperationIndex<Searched>>;

  constructor(apis: Api[]) {
    this.#apis = apis.filter((api) => api.status === 'enabled');
  }

  async search({ query, otherWordings = [], tag, method, limit }: SearchApisInput): Promise<SearchApisResult> {
    if (!query && !tag && !method) return this.#tags();
    const keeps = (api: Api) => (!tag || hasTag(api, tag)) && (!method || api.method === method);
    const wordings = query ? [query, ...otherWordings] : [];
    const found = query ? await this.rank(wordings, keeps, method === 'DELETE') : this.#apis.filter(keeps);
    return { matched: found.length, apis: await Promise.all(found.slice(0, limit).map(hitOf)) };
  }

  /** An API whose name, route or summary is quoted comes first. */
  async rank(wordings: string[], keeps: (api: Api) => boolean = () => true, mayDelete = false): Promise<Api[]> {
    this.#index ??= OperationIndex.of(this.#apis, searched);
    const ranked = await (await this.#index).search(wordings, ({ api }) => keeps(api), mayDelete);
    const quoted = new Set(wordings.map(comparable));
    const isNamed = (api: Api) =>
      [api.name, api.savedName, api.path, `${api.method} ${api.path}`].some((text) => wordings.includes(text));
    const named = this.#apis.filter((api) => isNamed(api) && keeps(api));
    // A path alone names all of its methods.
    named.sort((a, b) => Number(a.method === 'DELETE') - Number(b.method === 'DELETE'));
    const summarised = ranked.filter(({ summary }) => quoted.has(comparable(summary)));
    return [...new Set([...named, ...[...summarised, ...ranked].map(({ api }) => api)])];
  }

  #tags(): SearchApisResult {
    const counts = new Map<string, number>();
    for (const name of this.#apis.flatMap((api) => api.tags)) counts.set(name, (counts.get(name) ?? 0) + 1);
    const tags = Array.from(counts, ([name, count]) => ({ name, count })).sort((a, b) => b.count - a.count);
    return { matched: this.#apis.length, tags: tags.slice(0, MAX_TAGS) };
  }
}

const comparable = (text: string) => text.toLowerCase().replace(/\.$/, '');
