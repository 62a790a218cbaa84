/// <reference path="../embedded.d.ts" />
import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import type { Limits } from '../../model/limits';
import type { ScriptApiName } from '../../model/script-apis';
import { Mailbox } from '../mailbox';
import type { Answer, Call, FromWorker, RunMessage, RunResult, ToWorker, WorkerData } from '../messages';
import { createSignals, now } from '../signals';

/** QuickJS checks the time between instructions, so one slow built-in can overrun. After this long it is killed. */
const GRACE_MS = 1000;
const WATCH_INTERVAL_MS = 200;
const START_MS = 30_000;
/** How long the main thread may stand still for one result, and for how many in a row. */
const BRIEF_WAIT_MS = 1;
const BRIEF_WAITS = 16;

export interface Task extends RunMessage {
  answer(call: Call): Promise<Answer>;
  signal?: AbortSignal;
  /** Nothing else needs the main thread, which may therefore wait briefly for the result. */
  alone: boolean;
}

interface Running {
  answer: Task['answer'];
  finish(result: RunResult): void;
}

/**
 * A worker thread with an engine for each open context. One script computes at a time; one that waits for a timer or a
 * request lets the others run. Every task gets a result: the worker works under a deadline, and is killed past it.
 */
export class Thread {
  ended = false;
  readonly contexts = new Set<number>();
  readonly #signals = createSignals();
  readonly #port: MessagePort;
  readonly #inbox: Mailbox<FromWorker>;
  readonly #outbox: Mailbox<ToWorker>;
  readonly #worker: Promise<Worker | undefined>;
  readonly #running = new Map<number, Running>();
  #lastContext = 0;
  #watchdog?: NodeJS.Timeout;
  #briefWaits = 0;
  #isListening = false;
  /** It has grown, or may still be running an abandoned script. */
  #unfitForReuse = false;

  constructor(
    api: ScriptApiName,
    limits: Limits,
    private readonly onEnd: () => void,
  ) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#inbox = new Mailbox(this.#signals.toHost, port1);
    this.#outbox = new Mailbox(this.#signals.toWorker, port1);
    this.#signals.deadline[0] = now() + START_MS;
    this.#worker = this.#spawn(api, limits, port2).catch((error) => void this.end(String(error)));
  }

  open(): number {
    this.contexts.add(++this.#lastContext);
    return this.#lastContext;
  }

  /** Has the context's engine forget everything. The last one ends the thread where that is not enough. */
  close(context: number): void {
    if (!this.contexts.delete(context)) return;
    const running = this.#running.get(context);
    running?.finish({ fault: 'its run has ended' });
    this.#unfitForReuse ||= running !== undefined;
    if (this.#unfitForReuse && this.contexts.size === 0) this.end();
    else this.#outbox.send({ context, close: true });
  }

  /** An abort, a limit or a fault closes the context. */
  run(context: number, { task, answers, answer, signal, alone }: Task): RunResult | Promise<RunResult> {
    if (this.ended) return { fault: 'the sandbox is closed' };
    this.#outbox.send({ context, task, answers });
    const early = alone ? this.#waitBriefly() : undefined;
    if (early && 'result' in early && early.context === context) return this.#accept(early);

    return new Promise((resolve) => {
      const abort = () => this.close(context);
      const finish = (result: RunResult) => {
        signal?.removeEventListener('abort', abort);
        this.#running.delete(context);
        if (this.#running.size === 0) this.#watchdog?.unref();
        resolve(result);
      };
      signal?.addEventListener('abort', abort);
      this.#running.set(context, { answer, finish });
      // This timer is also what keeps the process alive while a script runs.
      this.#watchdog = this.#watchdog?.ref() ?? setInterval(() => this.#watch(), WATCH_INTERVAL_MS);
      if (early) this.#receive(early);
      this.#listen();
    });
  }

  async end(fault = 'the sandbox was closed'): Promise<void> {
    this.ended = true;
    this.contexts.clear();
    for (const running of this.#running.values()) running.finish({ fault });
    clearInterval(this.#watchdog);
    this.#port.close();
    this.#inbox.wake();
    this.onEnd();
    await (await this.#worker)?.terminate();
  }

  /** Most scripts end in less time than a turn of the event loop costs. It gets one now and then all the same. */
  #waitBriefly(): FromWorker | undefined {
    this.#briefWaits = (this.#briefWaits + 1) % BRIEF_WAITS;
    return this.#briefWaits === 0 ? undefined : this.#inbox.take(BRIEF_WAIT_MS);
  }

  /** Takes the worker's messages for as long as a script runs, be it an abandoned one. */
  async #listen(): Promise<void> {
    if (this.#isListening) return;
    this.#isListening = true;
    while (!this.ended && (this.#running.size > 0 || this.#unfitForReuse)) {
      const message = this.#inbox.take();
      if (message) this.#receive(message);
      else await this.#inbox.arrival();
    }
    this.#isListening = false;
  }

  #watch(): void {
    const { deadline, activeContext } = this.#signals;
    if (now() > (deadline[0] as number) + GRACE_MS) {
      const stuck = activeContext[0] as number;
      this.#running.get(stuck)?.finish({ limit: 'time' });
      this.end(stuck ? 'another script of this run had to be stopped by force' : 'the sandbox did not answer');
    } else if (this.#running.size === 0) {
      clearInterval(this.#watchdog);
      this.#watchdog = undefined;
    }
  }

  async #spawn(api: ScriptApiName, limits: Limits, port: MessagePort): Promise<Worker> {
    const { code, wasm } = (await import('embedded:worker')).default;
    const { default: image } = await (await import('embedded:images')).default[api]();
    const workerData: WorkerData = {
      wasm,
      image,
      port,
      signals: this.#signals,
      timeoutMs: limits.scriptTimeoutMs || Number.POSITIVE_INFINITY,
      memoryBytes: limits.scriptMemoryBytes,
    };
    const worker = new Worker(code, {
      eval: true,
      workerData,
      transferList: [port],
      env: {},
      execArgv: [],
      // QuickJS's own stack limit must be reached first, and its frames are far larger on the thread's stack.
      resourceLimits: { stackSizeMb: 64, maxYoungGenerationSizeMb: 12 },
    });
    worker.on('error', (error) => this.end(String(error)));
    worker.on('exit', () => this.end('the sandbox ended'));
    worker.unref();
    return worker;
  }

  async #receive(message: FromWorker): Promise<void> {
    const { context } = message;
    const running = this.#running.get(context);
    if ('call' in message) {
      // The worker may be blocked on this answer, also if its script has been abandoned.
      const abandoned = { error: { code: 'script_error', message: 'The run has ended.' } };
      const answer = running ? await running.answer(message.call) : abandoned;
      if (message.call[0] !== 'invoke') this.#outbox.send({ context, answer });
    } else {
      running?.finish(message.result);
      this.#accept(message);
    }
  }

  #accept({ context, result, oversized }: Extract<FromWorker, { result: RunResult }>): RunResult {
    this.#unfitForReuse ||= oversized;
    if (result.limit || result.fault) {
      this.#unfitForReuse = true;
      this.close(context);
    }
    return result;
  }
}
