import type { ListRequestsInput, RequestSummary } from '@postern/protocol';
import {
  type Collection,
  type LocatedRequest,
  locateRequests,
  PosternError,
  requestMethod,
  requestName,
  requestPath,
  type Workspace,
} from '@postern/runner/model';
import type { Redactor } from '@postern/runner/redact';
import type { SearchIndex } from '../../search';
import { notFound, requestCandidate } from './selection';

interface Listed {
  summary: RequestSummary;
  located: LocatedRequest;
}

/** The look-ups over one loaded workspace. Each is built once, so that a call costs the same at any size. */
export class Catalogue {
  readonly requests: LocatedRequest[];
  /** Knows the saved secrets. Lists use it, and it is the parent of each run's own. */
  readonly redactor: Redactor;
  readonly #byId: Map<string, LocatedRequest>;
  readonly #byCollection: Map<Collection, LocatedRequest[]>;
  #listed: Listed[] | undefined;
  #index: SearchIndex<Listed> | undefined;

  constructor(
    readonly workspace: Workspace,
    redactor: Redactor,
  ) {
    const { collections } = workspace;
    this.#byCollection = new Map(collections.map((collection) => [collection, locateRequests(collection)]));
    this.requests = [...this.#byCollection.values()].flat();
    this.#byId = new Map(this.requests.map((located) => [located.request.id, located]));
    this.redactor = redactor;
    redactor.addWorkspace(workspace);
  }

  /** An error about a selector lists names, which may hold secrets. */
  choosing<Choice>(choose: () => Choice): Choice {
    try {
      return choose();
    } catch (error) {
      throw error instanceof PosternError ? new PosternError(error.code, this.redactor.label(error.message)) : error;
    }
  }

  requestsOf(collection: Collection): LocatedRequest[] {
    return this.#byCollection.get(collection) ?? [];
  }

  request(id: string): LocatedRequest {
    const located = this.#byId.get(id);
    if (located) return located;
    throw notFound('Request', id, this.requests.map(requestCandidate), 'Call list_requests for the ids.');
  }

  /** Searches only what may be shown, so that a query cannot probe a secret. */
  async list({ collectionId, query }: ListRequestsInput): Promise<{ requests: RequestSummary[]; note?: string }> {
    this.#listed ??= this.requests.map((located) => ({ located, summary: this.#summarise(located) }));
    const inCollection = ({ located: { parents } }: Listed) =>
      collectionId === undefined || parents[0].id === collectionId || parents[0].name === collectionId;
    const wanted = query?.toLowerCase() ?? '';
    const requests = this.#listed
      .filter(inCollection)
      .map(({ summary }) => summary)
      .filter(({ path, url, method }) => [path, url, method].some((text) => text.toLowerCase().includes(wanted)));
    if (requests.length > 0 || !query) return { requests };

    const { SearchIndex } = await import('../../search');
    this.#index ??= new SearchIndex(this.#listed, [
      { text: ({ summary }) => summary.name, weight: 3, isTitle: true },
      { text: ({ summary }) => summary.path, weight: 1.5 },
      { text: ({ summary }) => `${summary.method} ${summary.url}`, weight: 1.5 },
      { text: ({ located }) => this.redactor.text(located.request.description ?? ''), weight: 1 },
    ]);
    const ranked = this.#index.search(query, inCollection).map(({ summary }) => summary);
    return {
      requests: ranked,
      ...(ranked.length > 0 && { note: 'No request holds that exact text. These are the nearest, best first.' }),
    };
  }

  #summarise(located: LocatedRequest): RequestSummary {
    const { request, parents } = located;
    const { redactor } = this;
    return {
      id: request.id,
      name: redactor.label(requestName(request)),
      path: redactor.label(requestPath(located)),
      collectionId: parents[0].id,
      collectionName: redactor.label(parents[0].name),
      method: requestMethod(request),
      url: redactor.url(request.url),
      protocol: request.protocol ?? 'HTTP',
    };
  }
}
