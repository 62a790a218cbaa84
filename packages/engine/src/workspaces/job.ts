import type { Progress } from '@postern/protocol';
import { type Execution, PosternError, type RunSummary, type RunTotals, ZERO_TOTALS } from '@postern/runner/model';
import type { LimitFunction } from 'p-limit';
import type { Call } from '../call/call';
import { Collector } from '../results/collector';
import { listed } from '../results/lists';
import { listening } from '../results/messages';
import { type Safe, words } from '../show/shown';
import type { Plan } from './plan';

/** One run, from its place in the queue to its end. It can outlive the call that started it. */
export class Job {
  readonly collector: Collector;
  readonly done: Promise<void>;
  state: RunTotals | RunSummary = ZERO_TOTALS;
  isQueued: boolean;
  progress: Safe<Progress>;
  onProgress?: () => void;
  /** The last step of the run. */
  saveSession = () => this.call.saveSession();
  readonly #controller = new AbortController();

  constructor(
    readonly plan: Plan,
    /** What the audit log calls it. */
    private readonly subject: string,
    readonly call: Call,
    queue: LimitFunction,
  ) {
    const { signal } = this.#controller;
    this.collector = new Collector(call);
    this.isQueued = queue.activeCount + queue.pendingCount >= queue.concurrency;
    this.progress = {
      progress: 0,
      message: this.isQueued ? words`Waiting for an earlier run to finish` : words`Running`,
    };
    this.done = new Promise((resolve, reject) => {
      // A job that is cancelled in the queue ends at once, and does nothing when its turn comes.
      signal.addEventListener('abort', () => {
        if (!this.isQueued) return;
        const stopped = { code: 'aborted', message: 'The run was cancelled before it started.' };
        this.state = { ...ZERO_TOTALS, passed: false, stopped, variablesSet: [], warnings: [] };
        resolve();
      });
      queue(() => (signal.aborted && this.isQueued ? undefined : this.#run(signal)))
        // Outside the queue, so that no other run waits for the state server.
        .then(async (summary) => {
          if (!summary) return;
          await this.saveSession();
          this.state = summary;
        })
        .then(resolve, reject);
    });
    // A failure is reported to whoever waits. Until then it must not count as unhandled.
    this.done.catch(() => {});
  }

  get isDone(): boolean {
    return 'passed' in this.state;
  }

  cancel(): void {
    this.#controller.abort();
  }

  async #run(signal: AbortSignal): Promise<RunSummary | undefined> {
    this.isQueued = false;
    const { call } = this;
    let planned = 0;
    let firstStop: Execution['error'];
    let summary: RunSummary | undefined;
    const onStreamProgress = (received: number) => {
      this.progress = {
        progress: this.collector.count,
        total: Math.max(planned, this.collector.count + 1),
        message: listening(received),
      };
      this.onProgress?.();
    };
    for await (const event of await call.run({ signal, onStreamProgress, ...this.plan.spec }, this.subject)) {
      if (event.type === 'start') planned = event.planned;
      else if (event.type === 'end') summary = event.summary;
      else if (event.type === 'execution') {
        const { execution } = event;
        if (execution.error?.refused || execution.error?.code === 'invalid_edit') firstStop ??= execution.error;
        await this.collector.add(execution);
        this.state = event.totals;
        this.#report(execution, planned);
      }
    }
    // Once something has been sent, its result must come back, and a refusal is one failed entry among the others.
    if (firstStop && !call.hasSent) throw new PosternError(firstStop.code, firstStop.message);
    return summary;
  }

  #report({ passed, path, console }: Execution, planned: number): void {
    const { show, runtime } = this.call;
    const { count } = this.collector;
    const message = words`${passed ? words`Passed` : words`Failed`}: ${listed(show.label(path))}`;
    this.progress = { progress: count, total: Math.max(planned, count), message };
    this.onProgress?.();
    if (!runtime.log.shows('debug')) return;
    for (const { level, text } of console)
      runtime.log.write('debug', words`console.${show.label(level)}: ${show.text(text)}`);
    runtime.log.write('debug', message);
  }
}
