import { PosternError } from '@postern/runner/model';
import type { Redactor } from '@postern/runner/redact';
import type { ApiStore } from '@postern/store';
import type { Services } from '../services';
import type { ApiFinding } from './api';
import { Catalogue } from './catalogue';
import type { Documents } from './documents';
import { type Filters, unusedPatterns } from './filters';

/** The catalogue as it is now, and the secrets that go with it. */
export class ApiState {
  /** Why the store cannot be read, for as long as its last good content is served. */
  #fault?: ApiFinding;
  #logged = new Set<string>();
  #catalogue: Catalogue;
  #taught?: Catalogue;
  #announce?: () => void;
  readonly #redactor: Redactor;

  private constructor(
    readonly store: ApiStore | undefined,
    catalogue: Catalogue,
    private readonly filters: Filters,
    private readonly services: Services,
  ) {
    this.#catalogue = catalogue;
    this.#redactor = services.redactor();
  }

  /** Fails if the store cannot be read. */
  static async open(
    store: ApiStore | undefined,
    documents: Documents,
    filters: Filters,
    services: Services,
  ): Promise<ApiState> {
    const state = new ApiState(store, new Catalogue(documents, await store?.read(), filters), filters, services);
    state.#logFindings();
    return state;
  }

  /** The catalogue as it was last read. */
  get latest(): Catalogue {
    return this.#catalogue;
  }

  get findings(): ApiFinding[] {
    const { findings, unfiltered } = this.#catalogue;
    return [...(this.#fault ? [this.#fault] : []), ...findings, ...unusedPatterns(unfiltered, this.filters)];
  }

  async current(): Promise<Catalogue> {
    try {
      const contents = await this.store?.read();
      this.#fault = undefined;
      if (contents === this.#catalogue.contents) return this.#catalogue;
      this.#catalogue = new Catalogue(this.#catalogue.documents, contents, this.filters);
      this.#announce?.();
    } catch (error) {
      if (!(error instanceof PosternError)) throw error;
      const message = `${error.message} Until then its last good content is served, and changes are refused.`;
      if (message === this.#fault?.message) return this.#catalogue;
      this.#fault = { severity: 'error', code: error.code, message };
    }
    this.#logFindings();
    return this.#catalogue;
  }

  /** Knows the saved secrets. Each call has a child of it, so that no response can change what another call shows. */
  get redactor(): Redactor {
    if (this.#taught === this.#catalogue) return this.#redactor;
    this.#taught = this.#catalogue;
    const { documents, contents } = this.#catalogue;
    for (const secret of [...documents.secrets, ...(contents?.secrets ?? [])]) {
      this.#redactor.addSecret(secret);
      // A secret that is made part of a host name comes back in lower case.
      if (/^[\w.-]{8,}$/.test(secret)) this.#redactor.addSecret(secret.toLowerCase());
    }
    return this.#redactor;
  }

  /** A copy in which no text holds a known secret. */
  readonly hide = <Value>(value: Value): Value => mapTexts(value, (text) => this.redactor.label(text));

  /** The same for a schema or a description, in which an example such as `?token=YOURS` must stay. */
  readonly hideKnown = <Value>(value: Value): Value => mapTexts(value, (text) => this.redactor.known(text));

  watch(announce: () => void): () => void {
    this.#announce = announce;
    return this.store?.watch(() => this.current().catch((error) => this.services.toToolError(error))) ?? (() => {});
  }

  #logFindings(): void {
    const messages = new Set(this.findings.map(({ message }) => message));
    for (const message of messages) if (!this.#logged.has(message)) this.services.log.write('warn', message);
    this.#logged = messages;
  }
}

function mapTexts<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === 'string') return change(value) as Value;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change)) as Value;
  if (typeof value !== 'object' || !value) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapTexts(item, change)])) as Value;
}
