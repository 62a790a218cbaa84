/// <reference path="../embedded.d.ts" />
import { Worker } from 'node:worker_threads';
import type { Limits } from '../../model/limits';
import type { ScriptApiName } from '../../model/script-apis';
import {
  type Answer,
  type Call,
  type FromWorker,
  now,
  type RunMessage,
  type RunResult,
  type ToWorker,
  type WorkerData,
} from '../messages';

/** QuickJS checks the time between instructions, so one slow built-in can overrun. After this long it is killed. */
const GRACE_MS = 1000;
const WATCH_INTERVAL_MS = 200;

interface Running {
  answer(call: Call): Promise<Answer>;
  finish(result: RunResult): void;
}

/** A worker thread with its engine, which runs one task at a time. */
export class Thread {
  ended = false;
  readonly #doorbell = new Int32Array(new SharedArrayBuffer(4));
  readonly #deadline = new Float64Array(new SharedArrayBuffer(8)).fill(Number.POSITIVE_INFINITY);
  readonly #worker: Promise<Worker | undefined>;
  #running?: Running;
  #bloated = false;

  constructor(
    api: ScriptApiName,
    limits: Limits,
    private readonly onEnd: () => void,
  ) {
    this.#worker = this.#spawn(api, limits).catch((error) => void this.end({ fault: String(error) }));
  }

  run(message: RunMessage, answer: Running['answer']): Promise<RunResult> {
    if (this.ended) return Promise.resolve({ fault: 'the sandbox is closed' });
    return new Promise((resolve) => {
      // This timer is also what keeps the process alive while a script runs.
      const watchdog = setInterval(() => {
        if (now() > (this.#deadline[0] as number) + GRACE_MS) this.end({ limit: 'time' });
      }, WATCH_INTERVAL_MS);
      const finish = (result: RunResult) => {
        clearInterval(watchdog);
        this.#running = undefined;
        resolve(result);
      };
      this.#running = { answer, finish };
      this.#post(message);
    });
  }

  /** Has the engine forget everything, or ends the thread where that is not enough. */
  reset(): void {
    if (this.#running || this.#bloated) this.end();
    else this.#post({ reset: true });
  }

  async end(result: RunResult = { fault: 'the sandbox was closed' }): Promise<void> {
    this.ended = true;
    this.#running?.finish(result);
    this.onEnd();
    await (await this.#worker)?.terminate();
  }

  async #spawn(api: ScriptApiName, limits: Limits): Promise<Worker> {
    const { code, wasm } = (await import('embedded:worker')).default;
    const { default: image } = await (await import('embedded:images')).default[api]();
    const workerData: WorkerData = {
      wasm,
      image,
      timeoutMs: limits.scriptTimeoutMs || Number.POSITIVE_INFINITY,
      memoryBytes: limits.scriptMemoryBytes,
      doorbell: this.#doorbell,
      deadline: this.#deadline,
    };
    const worker = new Worker(code, {
      eval: true,
      workerData,
      env: {},
      execArgv: [],
      // QuickJS's own stack limit must be reached first, and its frames are far larger on the thread's stack.
      resourceLimits: { stackSizeMb: 64, maxYoungGenerationSizeMb: 4 },
    });
    worker.on('message', (message) => this.#receive(message));
    worker.on('error', (error) => this.end({ fault: String(error) }));
    worker.unref();
    return worker;
  }

  async #receive(message: FromWorker): Promise<void> {
    if (!this.#running) return;
    if ('call' in message) return this.#post({ answer: await this.#running.answer(message.call) });
    this.#bloated = Boolean(message.bloated);
    if (message.limit || message.fault) await this.end(message);
    else this.#running.finish(message);
  }

  async #post(message: ToWorker): Promise<void> {
    (await this.#worker)?.postMessage(message);
    Atomics.add(this.#doorbell, 0, 1);
    Atomics.notify(this.#doorbell, 0);
  }
}
