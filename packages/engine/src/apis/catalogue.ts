import { type ApiSelector, toolNames } from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import type { StoreContents } from '@postern/store';
import type { Filters } from '../options/options';
import type { Api, ApiFinding } from './api';
import type { Documents } from './documents';
import { applyFilters } from './filters';
import type { Finder } from './finder';
import { StoreApi } from './store-api';

/** A name in the store may be as long as any client takes. */
const MAX_STORED_NAME = 64;

/** Every API that is served, at one moment. */
export class Catalogue {
  /** Also those that the filters leave out. */
  readonly unfiltered: Api[];
  /** Those of the store, which tools can change, and those of the documents. `apis` is both. */
  readonly stored: StoreApi[];
  readonly operations: Api[];
  readonly apis: Api[];
  #byName?: Map<string, Api>;
  #storedById?: Map<string, StoreApi>;
  #finder?: Promise<Finder>;

  constructor(
    readonly documents: Documents,
    readonly contents: StoreContents | undefined,
    filters: Filters,
  ) {
    const wanted = contents?.apis.map(({ name }) => name) ?? [];
    const names = toolNames(
      wanted,
      documents.apis.map(({ name }) => name),
      { maxLength: MAX_STORED_NAME },
    );
    const stored = contents?.apis.map((api, index) => new StoreApi(names[index] as string, api, contents)) ?? [];
    this.unfiltered = [...stored, ...documents.apis];
    this.stored = applyFilters(stored, filters);
    this.operations = applyFilters(documents.apis, filters);
    this.apis = [...this.stored, ...this.operations];
  }

  /** What was left out or renamed. */
  get findings(): ApiFinding[] {
    const renamed = this.stored.filter((api) => api.name !== api.savedName);
    return [
      ...(this.contents?.problems ?? []).map(
        (message): ApiFinding => ({ severity: 'error', code: 'invalid_api', message }),
      ),
      ...renamed.map(
        ({ savedName, name }): ApiFinding => ({
          severity: 'warning',
          code: 'renamed_api',
          message: `"${savedName}" is served as ${name}, because its name is taken or clients would refuse it.`,
        }),
      ),
      ...this.documents.findings,
    ];
  }

  named(name: string): Api | undefined {
    this.#byName ??= new Map(this.apis.map((api) => [api.name, api]));
    return this.#byName.get(name);
  }

  /** The served entry of the store that has this id. */
  storedWithId(id: string): StoreApi | undefined {
    this.#storedById ??= new Map(this.stored.map((api) => [api.id, api]));
    return this.#storedById.get(id);
  }

  /** The id counts first, as in mcp-openapi. The name may also be the one in the file. */
  find({ id, name = '' }: ApiSelector): Api | undefined {
    if (id !== undefined) return this.apis.find((api) => api.id === id);
    return this.named(name) ?? this.apis.find((api) => api.savedName === name);
  }

  async get(selector: ApiSelector): Promise<Api> {
    const api = this.find(selector);
    if (api) return api;
    const wanted = (selector.id ?? selector.name ?? '').slice(0, 200);
    const near = (await (await this.finder()).rank([wanted])).slice(0, 5).map(({ name }) => name);
    const advice = near.length ? `The nearest are: ${near.join(', ')}.` : 'list_apis shows them all.';
    throw new PosternError('unknown_api', `No API "${wanted}" is served. ${advice}`);
  }

  finder(): Promise<Finder> {
    this.#finder ??= import('./finder').then(({ Finder }) => new Finder(this.apis));
    return this.#finder;
  }
}
