import { ToolError } from '@postern/protocol';
import { DEFAULT_BUDGET } from '@postern/protocol/results';
import { Redactor, SecretBindings } from '@postern/runner/redact';
import { readSecretsFile, resolveDataRoot } from '@postern/store';
import { LoginStore } from '../login/store';
import { runnerOptions } from '../options/network';
import type { Plugin, Settings } from '../options/options';
import { Policy } from '../policy/policy';
import { Display } from '../show/display';
import { Log } from '../show/log';
import { loadFormats } from '../sources/plugins';
import type { StateStore } from '../state/store';
import { Runners } from './runners';

const closedError = () => new ToolError('cancelled', 'The call was cancelled, because the engine has been closed.');

/** What the calls of one engine share. Whatever is heavy in it loads on first use. */
export class Runtime {
  readonly log: Log;
  readonly policy: Policy;
  /** Knows the saved secrets of every source. Each call has a child of it, so that no call changes what another shows. */
  readonly redactor: Redactor;
  /** Where the secrets of the APIs may go. Those of saved requests follow from the saved files. */
  readonly bindings: SecretBindings;
  /** For text that belongs to no call. */
  readonly show: Display;
  readonly runners: Runners;
  readonly logins: LoginStore;
  /** The files that each served workspace is saved in, by its id. No upload or `data` of any source may read them. */
  readonly workspaceFiles = new Map<string, readonly string[]>();
  readonly dataRoot: string;
  /** Body bytes in one result. */
  readonly budget: number;
  readonly #sourceLoaders: (() => Promise<unknown>)[] = [];
  readonly #closers: (() => Promise<unknown>)[] = [];
  readonly #openCalls = new Set<(error: unknown) => void>();
  #isClosed = false;
  #sourcesLoaded?: Promise<unknown>;
  #state?: Promise<StateStore>;

  private constructor(
    readonly settings: Settings,
    /** The operator's secret variables. */
    readonly secrets: Record<string, string>,
    /** Those of the plugins. */
    readonly formats: Plugin['formats'],
    private readonly sending: Awaited<ReturnType<typeof runnerOptions>>,
  ) {
    this.redactor = new Redactor({ redact: settings.redact, reveal: settings.reveal });
    this.bindings = new SecretBindings(this.redactor);
    for (const secret of Object.values(secrets)) this.redactor.addSecret(secret);
    this.show = new Display(this.redactor, settings.spell);
    this.log = new Log(settings.logLevel, settings.onLog);
    this.policy = new Policy(settings);
    this.dataRoot = resolveDataRoot(settings.dataDir);
    this.budget = settings.maxResponseBytes ?? DEFAULT_BUDGET;
    this.logins = new LoginStore(this.redactor, settings.trustHost);
    this.runners = new Runners(sending, (warning) => this.warn(warning));
  }

  /** Fails with a `PosternError` if an option names a file that cannot be used. */
  static async open(settings: Settings): Promise<Runtime> {
    const secrets = settings.secrets === undefined ? {} : await readSecretsFile(settings.secrets);
    return new Runtime(settings, secrets, await loadFormats(settings.plugin), await runnerOptions(settings));
  }

  state(): Promise<StateStore> {
    this.#state ??= this.#openState();
    return this.#state;
  }

  async #openState(): Promise<StateStore> {
    const { state: url, stateKey: key } = this.settings;
    if (!url) return (await import('../state/memory')).memoryState();
    return (await import('../state/valkey/open')).openValkeyState({
      url,
      key,
      network: this.sending.network,
      hide: (secret) => this.redactor.addSecret(secret),
      warn: (message) => this.warn(message),
    });
  }

  /** `load` teaches the redactor a source's secrets. It runs before the first call: any response may repeat them. */
  addSource(load: () => Promise<unknown>): void {
    this.#sourceLoaders.push(load);
    this.#sourcesLoaded = undefined;
  }

  loadSources(): Promise<unknown> {
    // A source that cannot be loaded says so to the calls that need it.
    this.#sourcesLoaded ??= Promise.allSettled(this.#sourceLoaders.map((load) => load()));
    // Someone may sign in at any time, and another process may renew a token.
    return Promise.allSettled([this.#sourcesLoaded, this.logins.read()]);
  }

  warn(message: string): void {
    this.log.write('warn', this.show.label(message));
  }

  /** Until the result is called, closing the engine calls `fail`. Throws if the engine is closed already. */
  trackCall(fail: (error: unknown) => void): () => void {
    if (this.#isClosed) throw closedError();
    this.#openCalls.add(fail);
    return () => this.#openCalls.delete(fail);
  }

  /** `close` ends work that is still going. It runs before the connections are closed. */
  onClose(close: () => Promise<unknown>): void {
    this.#closers.push(close);
  }

  /** For the work of opening: if it fails, nothing stays open. */
  async closingOnError<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const fail of this.#openCalls) fail(closedError());
    await Promise.all(this.#closers.map((close) => close()));
    await this.logins.settled();
    await this.runners.close();
    await (await this.#state?.catch(() => undefined))?.close();
  }
}
