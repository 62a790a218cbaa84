import type { ListRequestsInput, RequestSummary } from '@postern/protocol';
import {
  type Collection,
  type LocatedRequest,
  locateRequests,
  requestMethod,
  requestName,
  requestPath,
  type Workspace,
} from '@postern/runner/model';
import type { Runtime } from '../call/runtime';
import { listed } from '../results/lists';
import type { SearchIndex } from '../search';
import type { Display } from '../show/display';
import { identifier, type Safe } from '../show/shown';
import { findRequest } from './selection';

/** A summary is redacted when it is first read, since a page shows few of them. */
class Listed {
  #summary: Safe<RequestSummary> | undefined;

  constructor(
    readonly located: LocatedRequest,
    private readonly show: Display,
  ) {}

  get summary(): Safe<RequestSummary> {
    this.#summary ??= summarise(this.located, this.show);
    return this.#summary;
  }
}

interface Matches {
  matches: Listed[];
  /** None holds the query's exact text. */
  areNearest: boolean;
}

/** The look-ups over one loaded workspace. Each is built once, so that a call costs the same at any size. */
export class Catalogue {
  readonly requests: LocatedRequest[];
  readonly #show: Display;
  readonly #byId: Map<string, LocatedRequest>;
  readonly #byCollection: Map<Collection, LocatedRequest[]>;
  #listed: Listed[] | undefined;
  #index: SearchIndex<Listed> | undefined;

  /** Teaches the engine's redactor the workspace's secrets. */
  constructor(
    readonly workspace: Workspace,
    { redactor, show }: Runtime,
  ) {
    const { collections } = workspace;
    this.#byCollection = new Map(collections.map((collection) => [collection, locateRequests(collection)]));
    this.requests = [...this.#byCollection.values()].flat();
    this.#byId = new Map(this.requests.map((located) => [located.request.id, located]));
    this.#show = show;
    redactor.addWorkspace(workspace);
  }

  requestsOf(collection: Collection): LocatedRequest[] {
    return this.#byCollection.get(collection) ?? [];
  }

  /** By its id, or by a name or a path that no other has. */
  request(selector: string): LocatedRequest {
    return this.#byId.get(selector) ?? findRequest(this.requests, selector, 'Call list_requests for the ids.');
  }

  /** Searches only what may be shown, so that a query cannot probe a secret. */
  async list({ collectionId, query }: ListRequestsInput): Promise<Matches> {
    this.#listed ??= this.requests.map((located) => new Listed(located, this.#show));
    const inCollection = ({ located: { parents } }: Listed) =>
      collectionId === undefined || parents[0].id === collectionId || parents[0].name === collectionId;
    const wanted = query?.toLowerCase() ?? '';
    const holdsQuery = ({ summary: { path, url, method } }: Listed) =>
      [path, url, method].some((text) => text.toLowerCase().includes(wanted));
    const matches = this.#listed.filter((each) => inCollection(each) && (!query || holdsQuery(each)));
    if (matches.length > 0 || !query) return { matches, areNearest: false };

    const { SearchIndex } = await import('../search');
    this.#index ??= new SearchIndex(this.#listed, [
      { text: ({ summary }) => summary.name, weight: 3, isTitle: true },
      { text: ({ summary }) => summary.path, weight: 1.5 },
      { text: ({ summary }) => `${summary.method} ${summary.url}`, weight: 1.5 },
      { text: ({ located }) => this.#show.text(located.request.description ?? ''), weight: 1 },
    ]);
    const ranked = this.#index.search(query, inCollection);
    return { matches: ranked, areNearest: ranked.length > 0 };
  }
}

function summarise(located: LocatedRequest, show: Display): Safe<RequestSummary> {
  const { request, parents } = located;
  const { label, url } = show;
  return {
    id: identifier(request.id),
    name: listed(label(requestName(request))),
    path: listed(label(requestPath(located))),
    collectionId: identifier(parents[0].id),
    collectionName: listed(label(parents[0].name)),
    method: listed(label(requestMethod(request))),
    url: listed(url(request.url)),
    protocol: listed(label(request.protocol ?? 'HTTP')),
  };
}
