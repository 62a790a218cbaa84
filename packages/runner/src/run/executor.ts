import { PosternError, toFailure } from '../model/error';
import type { Execution, ScriptPhase } from '../model/execution';
import type { HttpResponse } from '../model/message';
import type { RequestTemplate } from '../model/request';
import { type LocatedRequest, problemFailure, requestMethod, requestName, requestPath } from '../model/tree';
import { scriptsOf } from '../request/inherit';
import type { ScriptContext, ScriptContexts, ScriptOutcome } from '../sandbox/contract';
import { asSent } from './as-sent';
import { Captures } from './captures';
import type { RunContext } from './context';
import { dispatch } from './dispatch';
import { findInnerRequest, watchChanges } from './inner-request';
import type { RunOptions } from './options';
import { createScriptHost, ScriptActivity } from './script-host';
import { testedResponses } from './tested-responses';

export interface Step {
  execution: Execution;
  /** What `setNextRequest` last said. */
  nextRequest?: string | null;
  /** A script has ended the run. */
  stopRun?: boolean;
}

const ERROR_PREFIX: Record<ScriptPhase, string> = { prerequest: 'PreScript', test: 'PostScript' };

/** Runs saved requests one at a time, each with its scripts. */
export class Executor {
  readonly #scripts: ScriptContext;
  readonly #captures: Captures;
  #activity = new ScriptActivity();
  /** The request whose scripts are running, and the saved requests that they have started, which go one at a time. */
  #scripted!: { located: LocatedRequest; step: Step; inner?: Promise<unknown> };

  constructor(
    private readonly run: RunContext,
    private readonly contexts: ScriptContexts,
    private readonly iterationCount: number,
    private readonly depth = 0,
  ) {
    this.#captures = new Captures(run);
    this.#scripts = contexts.open(
      createScriptHost(
        run,
        () => this.#activity,
        (path) => this.#runForScript(path),
      ),
    );
  }

  /** Only an abort rejects. */
  execute(located: LocatedRequest, iteration: number): Promise<Step> {
    return this.#execute(located, iteration, this.run.options.edit);
  }

  async #execute(located: LocatedRequest, iteration: number, edit?: RunOptions['edit']): Promise<Step> {
    const { request } = located;
    const activity = new ScriptActivity();
    this.#activity = activity;
    const execution: Execution = {
      iteration: iteration + 1,
      requestId: request.id,
      name: requestName(request),
      path: requestPath(located),
      method: requestMethod(request),
      url: request.url,
      passed: false,
      skipped: false,
      durationMs: 0,
      tests: [],
      console: [],
      scriptRequests: activity.requests,
      warnings: [],
    };
    if (request.disabled) return { execution: { ...execution, passed: true, skipped: true } };
    if (request.problem) return { execution: { ...execution, error: problemFailure(request) } };
    const step: Step = { execution };
    try {
      await this.#perform(located, step, edit);
    } catch (error) {
      this.run.options.signal?.throwIfAborted();
      execution.error ??= toFailure(error);
    }
    if (activity.refusal) execution.error = activity.refusal;
    execution.warnings.push(...new Set(activity.warnings));
    execution.passed = !execution.error && execution.tests.every((test) => test.passed);
    return step;
  }

  close(): void {
    this.#scripts.close();
  }

  /** Runs another saved request, without the caller's edit, on behalf of the current one, whose entry records it. */
  async #executeInside(
    other: LocatedRequest,
    current: LocatedRequest,
    step: Step,
    by: Executor = this,
  ): Promise<Execution> {
    const activity = this.#activity;
    const { execution } = await by.#execute(other, step.execution.iteration - 1);
    this.#activity = activity;
    await this.run.enter(current);
    const { method, url, response, error, scriptRequests } = execution;
    activity.requests.push(...scriptRequests, {
      method,
      url,
      ...(response ? { status: response.status } : { error: error?.message }),
    });
    return execution;
  }

  /** The script that asks is waiting in this executor's context, so the other request gets its own. */
  #runForScript(path: string) {
    const { run, contexts, iterationCount, depth } = this;
    const scripted = this.#scripted;
    const perform = async () => {
      const other = findInnerRequest(run.options.collection, path, depth);
      const changes = watchChanges(run.variables.scopes);
      const inner = new Executor(run, contexts, iterationCount, depth + 1);
      const { name, response, error, passed, warnings } = await this.#executeInside(
        other,
        scripted.located,
        scripted.step,
        inner,
      ).finally(() => inner.close());
      if (error?.refused) this.#activity.refusal ??= error;
      if (error && !response) throw new PosternError(error.code, error.message);
      this.#activity.warnings.push(...warnings, ...(passed ? [] : [`"${name}", which a script ran, did not pass.`]));
      return { response, changes: changes() };
    };
    const result = Promise.resolve(scripted.inner).then(perform);
    scripted.inner = result.catch(() => {});
    return result;
  }

  async #perform(located: LocatedRequest, step: Step, edit: RunOptions['edit']): Promise<void> {
    const { run } = this;
    const { execution } = step;
    const { saved, edited } = await run.enter(located, edit);
    const unanswered = located.request.prompts?.find((name) => !run.variables.scopes.scopeOf(name));
    if (unanswered) {
      execution.skipped = true;
      this.#activity.warnings.push(
        `Skipped, because it asks for {{${unanswered}}}. Pass "${unanswered}" as an override.`,
      );
      return;
    }
    await this.#captures.prepare(located, edited, async (other) => {
      const first = await this.#executeInside(other, located, step);
      const outcome = `status ${first.response?.status}${first.passed ? '' : ', and it did not pass'}`;
      if (first.response) this.#activity.warnings.push(`"${first.name}" was sent first (${outcome}).`);
      return first;
    });
    run.tainted ||= edited !== saved;

    const before = await this.#runScripts('prerequest', located, step, () => edited);
    execution.skipped = before?.skipRequest ?? false;
    const isStopped = before?.error
      ? run.dialect.prerequestErrorStops || run.options.bail || before.error.code !== 'script_error'
      : run.options.bail && before?.tests.some((test) => !test.passed);
    if (execution.skipped || isStopped || this.#activity.refusal) return;

    // Scripts see neither the protocol nor the messages, so the request that they hand back has none.
    const template = before?.request
      ? { ...before.request, protocol: edited.protocol, messages: edited.messages }
      : edited;
    const trustedTemplate = run.tainted ? saved : template;
    const { exchange, resolved } = await dispatch(run, { template, trustedTemplate, signal: run.options.signal });
    Object.assign(execution, exchange, { error: execution.error ?? exchange.error });
    if (exchange.error?.refused) execution.error = exchange.error;
    await this.#captures.take(located, execution);
    const { sent } = exchange;
    if (!resolved || !sent) return;
    const request = () => asSent(template, resolved, sent, run.variables);
    for (const response of testedResponses(exchange, resolved, run.dialect)) {
      const outcome = await this.#runScripts('test', located, step, request, response, template);
      if (!outcome || outcome.error) break;
    }
  }

  async #runScripts(
    phase: ScriptPhase,
    located: LocatedRequest,
    step: Step,
    request: () => RequestTemplate,
    response?: HttpResponse,
    template?: RequestTemplate,
  ): Promise<ScriptOutcome | undefined> {
    const scripts = scriptsOf(located, phase, this.run.dialect);
    if (scripts.length === 0) return undefined;
    const { execution } = step;
    execution.scriptsRun ??= {};
    execution.scriptsRun[phase] = scripts.length;
    const info = {
      requestId: execution.requestId,
      requestName: execution.name,
      location: [...located.parents.map((parent) => parent.name), execution.name],
      iteration: execution.iteration - 1,
      iterationCount: this.iterationCount,
      tags: located.request.tags,
    };
    const task = {
      phase,
      scripts,
      info,
      description: located.request.description,
      request,
      template,
      response,
      lastUrl: response && execution.url,
      bail: this.run.options.bail,
    };
    this.#scripted = { located, step };
    const outcome = await this.#scripts.run(task, this.run.options.signal);
    // A script that was stopped may have left one running.
    if (this.#scripted.inner) await this.#scripted.inner;

    for (const test of outcome.tests) execution.tests.push(test);
    for (const line of outcome.console) execution.console.push(line);
    if (outcome.nextRequest !== undefined) step.nextRequest = outcome.nextRequest;
    if (outcome.stopRun) step.stopRun = true;
    if (outcome.error) {
      execution.error ??= {
        ...outcome.error,
        message: `${ERROR_PREFIX[phase]} execution failed: ${outcome.error.message}`,
      };
    }
    return outcome;
  }
}
