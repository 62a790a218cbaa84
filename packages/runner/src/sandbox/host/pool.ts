import type { Limits } from '../../model/limits';
import type { ScriptApiName } from '../../model/script-apis';
import { Thread } from './thread';

/** How long a thread stays after its run, unless it is the only one that is free. */
const SPARE_THREAD_MS = 10_000;

export class ThreadPool {
  readonly #all = new Set<Thread>();
  readonly #free: Thread[] = [];
  #trimmer?: NodeJS.Timeout;

  constructor(
    private readonly api: ScriptApiName,
    private readonly limits: Limits,
  ) {}

  /** Whether just one context is open. */
  get hasOneUser(): boolean {
    let open = 0;
    for (const thread of this.#all) open += thread.contexts.size;
    return open === 1;
  }

  warm(): void {
    if (this.#all.size === 0) this.#free.push(this.#start());
  }

  take(): Thread {
    const thread = this.#free.pop() ?? this.#start();
    return thread.ended ? this.take() : thread;
  }

  giveBack(thread: Thread): void {
    if (thread.ended || this.#free.push(thread) === 1) return;
    clearTimeout(this.#trimmer);
    this.#trimmer = setTimeout(() => {
      for (const spare of this.#free.splice(0, this.#free.length - 1)) spare.end();
    }, SPARE_THREAD_MS).unref();
  }

  async close(): Promise<void> {
    clearTimeout(this.#trimmer);
    await Promise.all([...this.#all].map((thread) => thread.end()));
  }

  #start(): Thread {
    const thread = new Thread(this.api, this.limits, () => this.#all.delete(thread));
    this.#all.add(thread);
    return thread;
  }
}
