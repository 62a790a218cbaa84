import type { CallContext, Progress } from '@postern/protocol';
import type { BeforeSend, RunOptions } from '@postern/runner';
import { type Execution, PosternError, type RunSummary, type RunTotals, ZERO_TOTALS } from '@postern/runner/model';
import type { LimitFunction } from 'p-limit';
import { Collector } from '../../results/collector';
import type { Services } from '../services';
import type { Plan } from './plan';

/** Often enough to keep a client from giving up on a call that is quietly waiting. */
const HEARTBEAT_MS = 10_000;

/** One run, from its place in the queue to its end. It can outlive the call that started it. */
export class Job {
  readonly collector: Collector;
  state: RunTotals | RunSummary = ZERO_TOTALS;
  isQueued: boolean;
  readonly #controller = new AbortController();
  readonly #listeners = new Set<CallContext>();
  readonly done: Promise<void>;
  #progress: Progress = { progress: 0, message: 'Waiting for an earlier run to finish' };

  constructor(
    readonly plan: Plan,
    beforeSend: RunOptions['beforeSend'],
    private readonly services: Services,
    queue: LimitFunction,
  ) {
    const { signal } = this.#controller;
    this.collector = new Collector(plan.redactor, services.budget);
    this.isQueued = queue.activeCount + queue.pendingCount >= queue.concurrency;
    if (!this.isQueued) this.#progress = { progress: 0, message: 'Running' };
    this.done = new Promise((resolve, reject) => {
      // A job that is cancelled in the queue ends at once, and does nothing when its turn comes.
      signal.addEventListener('abort', () => {
        if (!this.isQueued) return;
        const stopped = { code: 'aborted', message: 'The run was cancelled before it started.' };
        this.state = { ...ZERO_TOTALS, passed: false, stopped, variablesSet: [], warnings: [] };
        resolve();
      });
      queue(() =>
        signal.aborted && this.isQueued ? undefined : this.#run({ ...plan.options, beforeSend, signal }),
      ).then(resolve, reject);
    });
    // `follow` reports a failure to whoever asks. Until then it must not count as unhandled.
    this.done.catch(() => {});
  }

  get isDone(): boolean {
    return 'passed' in this.state;
  }

  cancel(): void {
    this.#controller.abort();
  }

  /** Reports progress to a call until the run ends, the time passes, or the call is cancelled. */
  async follow(context: CallContext, waitMs?: number): Promise<void> {
    const { signal } = context;
    signal.throwIfAborted();
    const heartbeat = setInterval(() => context.progress(this.#progress), HEARTBEAT_MS);
    let timer: NodeJS.Timeout | undefined;
    let stop = () => {};
    this.#listeners.add(context);
    if (this.isQueued) context.progress(this.#progress);
    try {
      await new Promise<void>((resolve, reject) => {
        stop = () => reject(signal.reason);
        signal.addEventListener('abort', stop);
        if (waitMs !== undefined) timer = setTimeout(resolve, waitMs);
        this.done.then(resolve, reject);
      });
    } finally {
      clearInterval(heartbeat);
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
      this.#listeners.delete(context);
    }
  }

  async #run(options: RunOptions): Promise<void> {
    this.isQueued = false;
    let planned = 0;
    let anyLeft = false;
    let firstStop: Execution['error'];
    const beforeSend: BeforeSend = async (request) => {
      await options.beforeSend?.(request);
      anyLeft ||= request.purpose !== 'token';
    };
    for await (const event of (await this.services.runner(options.collection)).run({ ...options, beforeSend })) {
      if (event.type === 'start') planned = event.planned;
      else if (event.type === 'end') this.state = event.summary;
      else {
        const { execution } = event;
        if (execution.error?.refused || execution.error?.code === 'invalid_edit') firstStop ??= execution.error;
        this.state = event.totals;
        this.#note(execution, planned);
      }
    }
    // Once something has been sent, its result must come back, and a refusal is one failed entry among the others.
    if (firstStop && !anyLeft) throw new PosternError(firstStop.code, this.plan.redactor.label(firstStop.message));
  }

  #note(execution: Execution, planned: number): void {
    const { redactor } = this.plan;
    const { log } = this.services;
    this.collector.add(execution);
    const { count } = this.collector;
    const message = `${execution.passed ? 'Passed' : 'Failed'}: ${redactor.label(execution.path)}`;
    this.#progress = { progress: count, total: Math.max(planned, count), message };
    for (const listener of this.#listeners) listener.progress(this.#progress);
    if (!log.shows('debug')) return;
    for (const { level, text } of execution.console) log.write('debug', `console.${level}: ${redactor.text(text)}`);
    log.write('debug', message);
  }
}
