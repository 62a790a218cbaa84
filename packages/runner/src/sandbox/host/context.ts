import { getRandomValues } from 'node:crypto';
import type { Failure } from '../../model/execution';
import type { Limits } from '../../model/limits';
import type { ScriptContext, ScriptHost, ScriptOutcome, ScriptTask } from '../contract';
import { answerKey, type GuestOutcome, type GuestTask, type RunResult } from '../messages';
import { PhaseCalls, summarize } from './calls';
import type { Placement, ThreadGroup } from './group';
import { Programs } from './programs';

/** A body up to this size travels to the worker with the task, which is cheaper than being asked for it. */
const SMALL_BODY_BYTES = 256 * 1024;
const REPLACEABLE_SCOPES = ['data', 'folder', 'request'] as const;

/** An engine, and what it has been given. */
interface Lease extends Placement {
  code: Set<string>;
  scopes?: Partial<Record<(typeof REPLACEABLE_SCOPES)[number], Map<string, unknown>>>;
}

export class Context implements ScriptContext {
  readonly #programs: Programs;
  #lease?: Lease;

  constructor(
    private readonly host: ScriptHost,
    private readonly threads: ThreadGroup,
    private readonly limits: Limits,
  ) {
    this.#programs = new Programs(host);
  }

  async run(task: ScriptTask, signal?: AbortSignal): Promise<ScriptOutcome> {
    const programs = await this.#programs.prepare(task);
    signal?.throwIfAborted();
    if (!this.#lease?.thread.contexts.has(this.#lease.id)) this.close();
    this.#lease ??= { ...this.threads.join(), code: new Set() };
    const lease = this.#lease;

    const { phase, info, request, response } = task;
    const answers: Record<string, unknown> = {};
    for (const { script, text, reads } of programs) {
      if (reads.request) answers[answerKey('request')] ??= request();
      if (reads.headers && response) answers[answerKey('headers', [0])] = response.headers;
      if (reads.body && response && response.body.length <= SMALL_BODY_BYTES) {
        answers[answerKey('text', [0])] ??= response.text();
      }
      if (!lease.code.has(script.code)) answers[answerKey('code', [script.code])] = text;
      lease.code.add(script.code);
    }
    const guestTask: GuestTask = {
      phase,
      bail: task.bail,
      scripts: programs.map(({ script }) => script),
      response: response && summarize(0, response),
      ...this.#variablesFor(lease),
    };

    const calls = new PhaseCalls(this.host, this.limits, this.#programs, task);
    const result = await lease.thread.run(lease.id, {
      task: `${JSON.stringify(guestTask)}\n${JSON.stringify(info)}`,
      answers,
      answer: (call) => calls.answer(call),
      signal,
      alone: this.threads.pool.hasOneUser,
    });
    calls.end();
    signal?.throwIfAborted();

    try {
      return this.#outcome(result, task);
    } catch {
      // Only a script that has rewritten the built-ins can garble its outcome.
      this.close();
      return this.#outcome({ fault: 'its result could not be read' }, task);
    }
  }

  close(): void {
    if (this.#lease) this.threads.leave(this.#lease);
    this.#lease = undefined;
  }

  #variablesFor(lease: Lease): Pick<GuestTask, 'setup' | 'scopes'> {
    const { dialect, composedVariables, environmentName, scopes } = this.host;
    const known = lease.scopes;
    lease.scopes = { data: scopes.values.data, folder: scopes.values.folder, request: scopes.values.request };
    if (!known) {
      const seed = [...getRandomValues(new Int32Array(4))];
      return { setup: { dialect, composedVariables, environmentName, scopes: scopes.snapshot(), seed } };
    }
    const replaced = REPLACEABLE_SCOPES.filter((scope) => known[scope] !== scopes.values[scope]);
    if (replaced.length === 0) return {};
    return { scopes: Object.fromEntries(replaced.map((scope) => [scope, [...scopes.values[scope]]])) };
  }

  #outcome(result: RunResult, task: ScriptTask): ScriptOutcome {
    const outcome: GuestOutcome = JSON.parse(result.outcome ?? '{"tests":[],"console":[]}');
    const { touched, error, console, request, nextRequest, skipRequest, stopRun } = outcome;
    if (touched) this.host.touch(...touched);
    // Joining strings takes no memory until they are read, so a string that doubles meets QuickJS's own limit first.
    const limit = result.limit ?? (error?.message === 'InternalError: string too long' ? 'memory' : undefined);
    const failure =
      this.#stoppedBy({ limit, fault: result.fault }) ??
      (error && { code: error.code, message: this.#programs.explain(error) });
    const locate = (stack?: string) => this.#programs.locate(task, stack);
    const located = ({ stack, ...test }: GuestOutcome['tests'][number]) => ({ ...test, location: locate(stack) });
    return {
      tests: outcome.tests.map((test) => (test.passed ? test : located(test))),
      console,
      request,
      nextRequest,
      skipRequest,
      stopRun,
      result: outcome.result,
      error: failure && { ...failure, location: locate(error?.stack) },
    };
  }

  #stoppedBy({ limit, fault }: RunResult): Failure | undefined {
    if (limit === 'time') {
      return {
        code: 'script_timeout',
        message: `The script computed for longer than the limit of ${this.limits.scriptTimeoutMs} ms. Look for an endless loop, or raise ‹timeoutScript›.`,
      };
    }
    if (limit === 'memory') {
      return {
        code: 'script_memory',
        message: `The script needed more memory than the limit of ${this.limits.scriptMemoryBytes / 2 ** 20} MiB. Look for data that grows without end, or raise ‹maxScriptMemory›.`,
      };
    }
    return fault ? { code: 'script_error', message: `The script could not be run to its end: ${fault}.` } : undefined;
  }
}
