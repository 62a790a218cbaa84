import { availableParallelism } from 'node:os';
import type { ThreadPool } from './pool';
import type { Thread } from './thread';

/** One core is left to the main thread. */
const maxThreads = () => Math.min(Math.max(availableParallelism() - 1, 1), 8);

/** A context's place on a thread. */
export interface Placement {
  thread: Thread;
  id: number;
}

/** The threads that some contexts share with each other, and with nobody else. */
export class ThreadGroup {
  readonly #threads = new Set<Thread>();

  constructor(readonly pool: ThreadPool) {}

  join(): Placement {
    for (const thread of this.#threads) if (thread.ended) this.#threads.delete(thread);
    const [quietest] = [...this.#threads].sort((a, b) => a.contexts.size - b.contexts.size);
    const thread = quietest && this.#threads.size >= maxThreads() ? quietest : this.pool.take();
    this.#threads.add(thread);
    return { thread, id: thread.open() };
  }

  leave({ thread, id }: Placement): void {
    thread.close(id);
    if (thread.contexts.size === 0 && this.#threads.delete(thread)) this.pool.giveBack(thread);
  }
}
