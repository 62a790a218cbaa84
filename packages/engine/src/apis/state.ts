import { PosternError } from '@postern/runner/model';
import type { ApiStore } from '@postern/store';
import { toToolError } from '../call/handler';
import type { Runtime } from '../call/runtime';
import type { Display } from '../show/display';
import type { ApiFinding } from './api';
import { Catalogue } from './catalogue';
import type { Documents } from './documents';
import { unusedPatterns } from './filters';

/** The catalogue as it is now, and the secrets that go with it. */
export class ApiState {
  /** Why the store cannot be read, for as long as its last good content is served. */
  #fault?: ApiFinding;
  #logged = new Set<string>();
  #catalogue: Catalogue;
  #registered?: Catalogue;
  readonly #listeners = new Set<() => void>();

  private constructor(
    readonly store: ApiStore | undefined,
    catalogue: Catalogue,
    private readonly runtime: Runtime,
  ) {
    this.#catalogue = catalogue;
    runtime.addSource(() => this.current());
  }

  /** Fails if the store cannot be read. */
  static async open(store: ApiStore | undefined, documents: Documents, runtime: Runtime): Promise<ApiState> {
    const state = new ApiState(store, new Catalogue(documents, await store?.read(), runtime.settings), runtime);
    state.#logFindings();
    return state;
  }

  /** The catalogue as it was last read. */
  get latest(): Catalogue {
    return this.#catalogue;
  }

  get findings(): ApiFinding[] {
    const { findings, unfiltered } = this.#catalogue;
    return [...(this.#fault ? [this.#fault] : []), ...findings, ...unusedPatterns(unfiltered, this.runtime.settings)];
  }

  /** The catalogue as the files are now. The engine's redactor knows its secrets. */
  async current(): Promise<Catalogue> {
    await this.read();
    this.#registerSecrets();
    return this.#catalogue;
  }

  /** `current` without gathering the secrets, which for a large store takes longer than listing it. */
  async read(): Promise<Catalogue> {
    try {
      const contents = await this.store?.read();
      this.#fault = undefined;
      if (contents === this.#catalogue.contents) return this.#catalogue;
      this.#catalogue = new Catalogue(this.#catalogue.documents, contents, this.runtime.settings);
      for (const announce of this.#listeners) announce();
    } catch (error) {
      if (!(error instanceof PosternError)) throw error;
      const message = `${error.message} Until then its last good content is served, and changes are refused.`;
      if (message === this.#fault?.message) return this.#catalogue;
      this.#fault = { severity: 'error', code: error.code, message };
    }
    this.#logFindings();
    return this.#catalogue;
  }

  /** For text that is shown outside a call. */
  get show(): Display {
    this.#registerSecrets();
    return this.runtime.show;
  }

  #registerSecrets(): void {
    if (this.#registered === this.#catalogue) return;
    this.#registered = this.#catalogue;
    const { redactor, bindings } = this.runtime;
    const { documents, contents } = this.#catalogue;
    for (const [value, origins] of documents.secrets)
      bindings.bind(value, { name: 'the credential of an API', origins });
    for (const [value, origins] of contents?.secretOrigins() ?? []) {
      bindings.bind(value, { name: 'a secret of the API store', origins });
    }
    for (const secret of [...documents.secrets.map(([value]) => value), ...(contents?.secrets ?? [])]) {
      redactor.addSecret(secret);
      // A secret that is made part of a host name comes back in lower case.
      if (/^[\w.-]{8,}$/.test(secret)) redactor.addSecret(secret.toLowerCase());
    }
  }

  /** Gives the way to stop. Several servers may be watching. */
  watch(announce: () => void): () => void {
    this.#listeners.add(announce);
    const stop = this.store?.watch(() => this.read().catch((error) => toToolError(error, this.runtime)));
    return () => {
      this.#listeners.delete(announce);
      stop?.();
    };
  }

  #logFindings(): void {
    const messages = new Set(this.findings.map(({ message }) => message));
    for (const message of messages) if (!this.#logged.has(message)) this.runtime.warn(message);
    this.#logged = messages;
  }
}
