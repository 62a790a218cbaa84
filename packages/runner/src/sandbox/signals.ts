import { mailboxMemory } from './mailbox';

/** The memory that the main thread and a worker share. */
export interface Signals {
  /** For a `Mailbox` in each direction. */
  toWorker: SharedArrayBuffer;
  toHost: SharedArrayBuffer;
  /** The context whose script is running, or 0. */
  activeContext: Int32Array;
  /** When the worker must be done with what it is doing, by `now`. */
  deadline: Float64Array;
}

export function createSignals(): Signals {
  return {
    toWorker: mailboxMemory(),
    toHost: mailboxMemory(),
    activeContext: new Int32Array(new SharedArrayBuffer(4)),
    deadline: new Float64Array(new SharedArrayBuffer(8)),
  };
}

/** Milliseconds on a clock that all threads share. */
export const now = () => process.uptime() * 1000;
