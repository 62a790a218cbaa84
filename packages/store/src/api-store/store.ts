import { randomUUID } from 'node:crypto';
import { MAX_SOURCE_BYTES, PosternError } from '@postern/runner/model';
import { cached, fileStamp } from '../files/cache';
import { type ReadOptions, sourceTooLarge } from '../files/limits';
import { asText, isRecord } from '../files/values';
import { type SecretRules, StoreContents } from './contents';
import { parseStore, readStoreText } from './file-reader';
import { completeStore, readApi, type StoredApi, type StoreJson } from './format';
import { keepInPlace } from './origins';
import { restoreMasked } from './restore';
import { literalsOf, sentTexts } from './secrets';

/** An entry matches if it has all that is given. */
export interface StoredApiSelector {
  id?: string;
  name?: string;
}

/** An entry as a caller writes it, in the words of the file. It is checked before it is saved. */
export interface StoredApiDefinition {
  name: string;
  description?: string;
  base_url: string;
  path?: string;
  method: string;
  parameters?: (Partial<StoredApi['parameters'][number]> & { name: string })[];
  request_body?: Partial<StoredApi['request_body']>;
  authentication?: Partial<StoredApi['authentication']>;
  headers?: Record<string, string>;
  tags?: string[];
}

export type StoredApiChanges = Partial<StoredApiDefinition & Pick<StoredApi, 'status'>>;

/** Hides what the store cannot know to be secret. It must be what the caller's view of the store went through. */
type Hide = <Value>(value: Value) => Value;
type Entry = Record<string, unknown>;

/** One change in the making. */
interface Draft {
  json: StoreJson;
  entries: unknown[];
  before: StoreContents;
  /** The values that the caller wrote out in this change, which are the caller's to send. */
  given: Set<string>;
}

const EMPTY = JSON.stringify({ version: '1.0.0', info: { title: 'API store', version: '1.0.0' }, apis: [] }, null, 2);
const POLL_MS = 250;
/** How long the value of `setVariable` waits for an API to use it. */
const GIVEN_MS = 30 * 60_000;

/** mcp-openapi's file of API definitions, which other processes and people may change at any time. */
export class ApiStore {
  /** The file as it is now. It is parsed again only after it has changed. */
  readonly read: () => Promise<StoreContents>;
  /** Values from `setVariable` that may still go to one new place, and until when. */
  readonly #given = new Map<string, number>();
  #hasHadContent = false;
  #changes: Promise<unknown> = Promise.resolve();

  constructor(
    readonly path: string,
    private readonly options: SecretRules & ReadOptions,
  ) {
    this.read = cached(
      () => fileStamp(path),
      async () => new StoreContents(await parseStore(await this.#readText(), path), path, options),
    );
  }

  /** Polls, because change events do not cross network file systems and Docker mounts. Returns the way to stop. */
  watch(onChange: () => void): () => void {
    let last: string | undefined;
    const timer = setInterval(() => {
      const stamp = fileStamp(this.path);
      if (stamp !== last) onChange();
      last = stamp;
    }, POLL_MS).unref();
    return () => clearInterval(timer);
  }

  add(definition: StoredApiDefinition): Promise<StoredApi> {
    return this.#change((draft) => {
      const fields = { ...definition, status: 'enabled' as const, created_at: new Date().toISOString() };
      const entry = { id: randomUUID() };
      draft.entries.push(entry);
      return this.#assign(draft, entry, fields);
    });
  }

  /** Each field of `changes` is replaced whole. A masked value that is sent back keeps the stored one. */
  update(selector: StoredApiSelector, changes: StoredApiChanges, hide: Hide = (value) => value): Promise<StoredApi> {
    return this.#change((draft) => {
      const entry = findEntry(draft, selector);
      const stored = readApi(entry);
      return this.#assign(draft, entry, changes, stored, isRecord(stored) && hide(draft.before.conceal(stored)));
    });
  }

  /** An invalid entry can be removed too. */
  remove(selector: StoredApiSelector): Promise<{ id: string; name: string }> {
    return this.#change((draft) => {
      const entry = findEntry(draft, selector);
      draft.entries.splice(draft.entries.indexOf(entry), 1);
      return { id: idOf(entry), name: asText(entry.name) ?? '' };
    });
  }

  async setVariable(name: string, text: string, hide: Hide = (value) => value): Promise<void> {
    const awaitingUse = await this.#change(({ json, before, given }) => {
      this.#refuseOutside(name);
      const shown = hide(before.concealVariable(name));
      const value = restoreMasked(text, shown, before.variables.get(name), this.options.mask, 'value');
      json.variables = { ...(json.variables as Entry), [name]: value };
      if (value === text) this.#noteGiven({ base_url: text }, given);
      const isAwaited =
        !before.variables.has(name) && before.apis.some((api) => before.variablesOf(api).includes(name));
      return isAwaited ? [] : [...given];
    });
    for (const value of awaitingUse) this.#given.set(value, Date.now() + GIVEN_MS);
  }

  deleteVariable(name: string): Promise<void> {
    return this.#change(({ json, before }) => {
      this.#refuseOutside(name);
      if (!before.variables.has(name)) {
        throw new PosternError('unknown_variable', `There is no variable "${name}". list_vars shows them all.`);
      }
      delete (json.variables as Entry)[name];
    });
  }

  #refuseOutside(name: string): void {
    if (!this.options.secrets?.has(name)) return;
    throw new PosternError('read_only', `"${name}" comes from ‹secrets›, which only the operator can change.`);
  }

  #noteGiven(fields: object, given: Set<string>): void {
    for (const { text } of sentTexts(fields, this.options.isSensitive)) {
      if (!text.includes(this.options.mask)) for (const literal of literalsOf(text)) given.add(literal);
    }
  }

  #assign(
    { entries, given }: Draft,
    entry: Entry,
    changes: StoredApiChanges,
    stored?: unknown,
    shown?: unknown,
  ): StoredApi {
    const { name } = changes;
    if (name !== undefined && name !== entry.name && entries.some((other) => isRecord(other) && other.name === name)) {
      throw new PosternError(
        'name_taken',
        `An API named "${name}" exists already. Choose another name, or use update_api.`,
      );
    }
    // An id that was derived from the name must outlive a new name.
    entry.id ??= entry.name;
    Object.assign(entry, restoreMasked(changes, shown, stored, this.options.mask, ''), {
      updated_at: new Date().toISOString(),
    });
    const api = readApi(entry);
    if (typeof api === 'string')
      throw new PosternError('invalid_arguments', `The API would not be valid (${api}). Correct that field.`);
    this.#noteGiven(changes, given);
    return api;
  }

  /** Applies `edit` to the file as it is now, one change at a time. */
  #change<Result>(edit: (draft: Draft) => Result): Promise<Result> {
    const change = this.#changes.then(async () => {
      const [{ rewriteFile }, { trackEdits }] = await Promise.all([import('../files/rewrite'), import('./json-edit')]);
      const { path, options } = this;
      let outcome!: { result: Result; widened: Set<string> };
      await rewriteFile(path, async () => {
        const text = await this.#readText();
        const json = (await parseStore(text, path)) as StoreJson;
        const before = await this.read();
        const print = trackEdits(text, json);
        json.apis ??= [];
        const given = new Set<string>();
        const result = edit({ json, entries: json.apis as unknown[], before, given });
        completeStore(json);
        const wasGiven = (value: string) => given.has(value) || (this.#given.get(value) ?? 0) > Date.now();
        const { records, widened } = keepInPlace(before, new StoreContents(json, path, options), wasGiven);
        Object.assign(json, records);
        outcome = { result, widened };
        const changed = print();
        const limit = options.maxSourceBytes ?? MAX_SOURCE_BYTES;
        if (Buffer.byteLength(changed) > limit) throw sourceTooLarge(`With this change, ${path}`, limit);
        return changed;
      });
      for (const value of outcome.widened) this.#given.delete(value);
      return outcome.result;
    });
    this.#changes = change.catch(() => {});
    return change;
  }

  /** A missing file is an empty store. So is a blank one, unless it was emptied by an editor that is still saving. */
  async #readText(): Promise<string> {
    const text = await readStoreText(this.path, this.options);
    this.#hasHadContent ||= /\S/.test(text ?? '');
    return text !== undefined && this.#hasHadContent ? text : EMPTY;
  }
}

const idOf = (entry: Entry) => asText(entry.id ?? entry.name) ?? '';

function findEntry({ entries }: Draft, { id, name }: StoredApiSelector): Entry {
  const found = entries
    .filter(isRecord)
    .find((entry) => (id ?? idOf(entry)) === idOf(entry) && (name ?? entry.name) === entry.name);
  if (found && (id ?? name) !== undefined) return found;
  throw new PosternError('unknown_api', `The store has no API "${name ?? id}". list_apis shows them all.`);
}
