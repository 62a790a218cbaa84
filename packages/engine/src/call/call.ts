import { type CallContext, type Progress, ToolError } from '@postern/protocol';
import type {
  BeforeSend,
  OutgoingRequest,
  Preview,
  RunOptions,
  SendOptions,
  SendRequestOptions,
} from '@postern/runner';
import {
  type Execution,
  type LocatedRequest,
  PosternError,
  type ResolvedRequest,
  type RunEvent,
} from '@postern/runner/model';
import { Redactor } from '@postern/runner/redact';
import { isSafeMethod, type Permissions } from '../policy/policy';
import { Display } from '../show/display';
import { type Safe, type Shown, words } from '../show/shown';
import { type OpenSession, openSession, saveSession } from '../state/sessions';
import { StateError, type StateStore } from '../state/store';
import { audit } from './audit';
import type { Runtime } from './runtime';

/** What a call's result and the audit log call a request that is not a saved one. */
export type Subject = Pick<Execution, 'requestId' | 'name' | 'path'>;

/** What to run. The call adds the policy, the redactor, the operator's secrets and its session. */
export type RunSpec = Omit<RunOptions, 'beforeSend' | 'redactor' | 'secrets'>;

/** What one request adds to the options of its call. */
type OwnOptions = Pick<SendRequestOptions, 'captures' | 'stream' | 'onStreamProgress'>;

const NO_BUDGET = 2 ** 40;
const LAST_WRITES = 3;

/**
 * One tool call, or one `postern run`. Every request leaves through it, under the policy, and every text that is shown
 * comes from its `show`.
 */
export class Call {
  readonly signal: AbortSignal;
  /** Whose sessions, responses and runs it sees. */
  readonly owner: string;
  /** Whether any request but a token fetch has left. */
  hasSent = false;
  /** The requests and changes that could have altered something, with the last few of them. */
  readonly writes: { count: number; last: Shown[] };
  readonly #permissions: Permissions;
  #budget: number;
  #redactor: Redactor;
  #show: Display;
  #session?: OpenSession;

  /** A call with a `parent` is a step of its code. It shares the parent's session, secrets and consent, and has no budget. */
  constructor(
    readonly runtime: Runtime,
    readonly context: CallContext,
    private readonly parent?: Call,
  ) {
    this.signal = context.signal;
    this.owner = context.caller?.id ?? '';
    this.writes = parent?.writes ?? { count: 0, last: [] };
    this.#budget = parent ? NO_BUDGET : runtime.budget;
    this.#permissions = parent
      ? parent.#permissions
      : { isReadOnlyCaller: context.caller?.readOnly ?? false, isConfirmed: false };
    this.#redactor = parent ? parent.#redactor : new Redactor({ parent: runtime.redactor });
    this.#show = parent ? parent.#show : new Display(this.#redactor, runtime.settings.spell);
  }

  get show(): Display {
    return this.#show;
  }

  /** Body bytes in its result. */
  get budget(): number {
    return this.#budget;
  }

  lowerBudget(bytes = this.#budget): void {
    this.#budget = Math.min(this.#budget, bytes);
  }

  get session(): OpenSession | undefined {
    return this.#session ?? this.parent?.session;
  }

  get needsConfirmation(): boolean {
    return this.runtime.policy.needsConfirmation(this.#permissions);
  }

  /**
   * Continues the session of that id, or begins one for `new` or if one `isNeeded`. Do it first: the session brings what
   * it has learned.
   */
  async joinSession(id: string | undefined, { isNeeded = false } = {}): Promise<OpenSession | undefined> {
    const open = (wanted: string) => this.useState((store) => openSession(store, this.owner, wanted));
    if (id === undefined || id === this.session?.id) {
      if (this.session || !isNeeded) return this.session;
      const [holder, begun] = [this.parent ?? this, await open('new')];
      holder.#session ??= begun;
      return holder.#session;
    }
    this.#session = await open(id);
    this.#redactor = new Redactor({
      parent: this.parent ? this.#redactor : this.runtime.redactor,
      data: this.#session.secrets,
    });
    this.#show = new Display(this.#redactor, this.runtime.settings.spell);
    return this.#session;
  }

  /** Stores this call's changes to its session. A new session takes up no place before this. */
  async saveSession(): Promise<void> {
    const session = this.#session;
    if (session) await this.useState((store) => saveSession(store, this.owner, session, this.#redactor));
  }

  /** For work on the state that fails the call if it fails. The error says whether the call can safely be repeated. */
  async useState<Result>(work: (store: StateStore) => Promise<Result>): Promise<Result> {
    try {
      return await work(await this.runtime.state());
    } catch (error) {
      throw this.#withEffects(error);
    }
  }

  #withEffects(error: unknown): unknown {
    if (!(error instanceof StateError)) return error;
    const effects =
      this.writes.count > 0
        ? 'A request had already been sent and may have changed data, so check before you repeat it.'
        : this.hasSent
          ? 'A request had already been sent, but none that writes.'
          : 'No request was sent.';
    return new StateError(error.code, `${error.message} ${effects}`);
  }

  /** Keeps in the session what `select` picks from a body. It can pick a secret, but neither test nor change one. */
  async capture(
    name: string,
    { url, body, longIntegers }: { url: string; body: string; longIntegers?: ReadonlySet<string> },
    select: (json: string) => unknown,
  ): Promise<void> {
    const { value, secret } = await this.#redactor.capture(body, select);
    const isSecretByName = typeof value === 'string' && this.#redactor.isSensitive(name);
    if (isSecretByName) this.#redactor.addSecret(value);
    this.session?.state.capture(name, value, { url, longIntegers, secret: secret || isSecretByName });
  }

  /** Hides secrets wherever they stand in what this call shows, however short they are. */
  hideEverywhere(secrets: readonly string[]): void {
    for (const secret of secrets) this.#redactor.addSecret(secret, { everywhere: true });
  }

  /** Until the result is called, no secret is forgotten that is learned from now on, or was lately. */
  holdSecrets(): () => void {
    return this.#redactor.hold();
  }

  progress(update: Safe<Progress>): void {
    this.context.progress(update);
  }

  /** Asks the person to allow this call's writes, if the operator wants that. Do it before any side effect. */
  async confirm(subject: string, action: () => Shown): Promise<void> {
    if (!this.needsConfirmation) return;
    const advice =
      'The rule is ‹confirmWrites›: use a client that supports elicitation, or have the operator remove it.';
    try {
      await this.context.confirm(words`Allow this? It could change data. ${action()}`, this.show.label(advice));
    } catch (error) {
      if (error instanceof ToolError) audit(this, subject, error.type);
      throw this.#withEffects(error);
    }
    this.#permissions.isConfirmed = true;
  }

  /** Fails unless this call may make a change that is no request, such as one to the API store. */
  async permitChange(subject: string, action: () => Shown): Promise<void> {
    const refusal = this.runtime.policy.refusalOfChange(this.#permissions);
    if (refusal) {
      audit(this, subject, refusal.code);
      throw refusal;
    }
    await this.confirm(subject, action);
    this.#noteWrite(() => this.show.label(subject));
  }

  /** Why a request would be refused, even if the person agreed to it. */
  refusalOf(request: OutgoingRequest): PosternError | undefined {
    return this.runtime.policy.refusalOf(request, { ...this.#permissions, isConfirmed: true });
  }

  /** Sends a request that has no variables or scripts. A refusal before anything left is thrown. */
  async send(request: ResolvedRequest, subject: Subject, own: OwnOptions = {}): Promise<Execution> {
    const runner = await this.runtime.runners.for();
    const options = { ...own, ...this.#sendOptions, beforeSend: this.#gate(subject.name), fromCaller: true };
    const exchange = await runner.send(request, options);
    const { error, sent, response } = exchange;
    if (error?.refused && !sent) throw new PosternError(error.code, error.message);
    const passed = !error && (response?.status ?? 0) < 400;
    const { method } = request;
    return {
      iteration: 1,
      method,
      passed,
      skipped: false,
      tests: [],
      console: [],
      scriptRequests: [],
      ...exchange,
      ...subject,
    };
  }

  /** What `send` would send. */
  async rehearse(request: ResolvedRequest, own: OwnOptions = {}): Promise<OutgoingRequest> {
    return (await this.runtime.runners.for()).rehearse(request, { ...own, ...this.#sendOptions });
  }

  /** Runs saved requests. `subject` names them in the audit log. */
  async run(spec: RunSpec, subject: string): Promise<AsyncGenerator<RunEvent>> {
    const runner = await this.runtime.runners.for(spec.collection);
    return runner.run({ beforeSend: this.#gate(subject), ...this.#runOptions(spec) });
  }

  /** What `run` would send for one request, without its scripts. */
  async preview(located: LocatedRequest, spec: RunSpec): Promise<Preview> {
    return (await this.runtime.runners.for(spec.collection)).preview(located, this.#runOptions(spec));
  }

  get #sendOptions(): SendOptions {
    const { bindings, logins } = this.runtime;
    return {
      signal: this.signal,
      session: this.session?.state,
      redactor: this.#redactor,
      logins: logins.for(),
      bindings,
    };
  }

  #runOptions(spec: RunSpec): RunOptions {
    const { secrets } = this.runtime;
    return { ...this.#sendOptions, secrets, passEnv: this.runtime.settings.passEnv, ...spec };
  }

  #gate(subject: string): BeforeSend {
    return (request) => {
      const refusal = this.runtime.policy.refusalOf(request, this.#permissions);
      audit(this, subject, refusal?.code, request);
      if (refusal) throw refusal;
      const { purpose, method, headers, url, redirected } = request;
      if (purpose === 'token') return;
      this.hasSent = true;
      if (this.parent) this.parent.hasSent = true;
      if (!redirected && !isSafeMethod(method, headers, url))
        this.#noteWrite(() => words`${this.show.label(method)} ${this.show.url(url)}`);
    };
  }

  #noteWrite(describe: () => Shown): void {
    this.writes.count++;
    if (this.parent) this.writes.last = [...this.writes.last, describe()].slice(-LAST_WRITES);
  }
}
