import { ToolError } from '@postern/protocol';
import type { Runner, RunnerOptions } from '@postern/runner';
import { type Collection, EASYPOSTMAN, PosternError } from '@postern/runner/model';
import { Redactor } from '@postern/runner/redact';
import { readAppSettings, readSecretsFile, resolveDataRoot } from '@postern/store';
import { Log } from '../cli/log';
import { runnerOptions, withSavedSettings } from '../cli/network';
import { type CommonOptions, DEFAULT_RESPONSE_BYTES, type ToolOptions } from '../cli/options';
import { Policy } from '../policy/policy';
import { KeptResponses } from '../results/kept';

/** What every backend and command shares. Whatever is heavy in it loads on first use. */
export class Services {
  readonly log: Log;
  readonly policy: Policy;
  readonly responses: KeptResponses;
  /** Body bytes in one result. */
  readonly budget: number;
  readonly #runners = new Map<boolean, Promise<Runner>>();

  private constructor(
    readonly options: CommonOptions & ToolOptions,
    readonly dataRoot: string,
    /** The variables of `--secrets`. */
    readonly secrets: Record<string, string>,
    private readonly fromFlags: RunnerOptions,
  ) {
    this.log = new Log(options.logLevel ?? 'warn', this.redactor());
    this.policy = new Policy(options, this.log);
    this.budget = options.maxResponseBytes ?? DEFAULT_RESPONSE_BYTES;
    this.responses = new KeptResponses(this.budget);
  }

  /** Fails with a `PosternError` if a flag names a file that cannot be used. */
  static async open(options: CommonOptions & ToolOptions): Promise<Services> {
    const secrets = options.secrets === undefined ? {} : await readSecretsFile(options.secrets);
    return new Services(options, resolveDataRoot(options.dataDir), secrets, await runnerOptions(options));
  }

  /** EasyPostman's settings bind only its own collections: that it skips TLS checks must not weaken other sources. */
  runner(collection?: Collection): Promise<Runner> {
    const usesAppSettings = collection?.dialect === EASYPOSTMAN;
    const runner = this.#runners.get(usesAppSettings) ?? this.#openRunner(usesAppSettings);
    this.#runners.set(usesAppSettings, runner);
    return runner;
  }

  async #openRunner(usesAppSettings: boolean): Promise<Runner> {
    const [{ createRunner }, { warnings, ...saved }] = await Promise.all([
      import('@postern/runner'),
      usesAppSettings ? readAppSettings(this.dataRoot) : { warnings: [] },
    ]);
    for (const warning of warnings) this.log.write('warn', warning);
    return createRunner(withSavedSettings(this.fromFlags, saved));
  }

  /** A new one, which knows the operator's secrets. */
  redactor(): Redactor {
    const redactor = new Redactor(this.options);
    for (const secret of Object.values(this.secrets)) redactor.addSecret(secret);
    return redactor;
  }

  /** What a client is told of a throw. A fault of ours is only logged, because its message could hold anything. */
  toToolError(error: unknown): ToolError | undefined {
    if (error instanceof PosternError) return new ToolError(error.code, this.redactor().label(error.message));
    const fault = error instanceof Error && this.log.shows('debug') ? error.stack : error;
    this.log.write('error', this.redactor().text(String(fault)));
    return undefined;
  }
}
