/** The memory that the main thread and a worker share. Each member holds one number. */
export interface Signals {
  /** Bells, which count the messages in each direction. The receiver can sleep on one. */
  toWorker: Int32Array;
  toHost: Int32Array;
  /** The context whose script is running, or 0. */
  activeContext: Int32Array;
  /** When the worker must be done with what it is doing, by `now`. */
  deadline: Float64Array;
}

export function createSignals(): Signals {
  const integer = () => new Int32Array(new SharedArrayBuffer(4));
  const deadline = new Float64Array(new SharedArrayBuffer(8));
  return { toWorker: integer(), toHost: integer(), activeContext: integer(), deadline };
}

export function ring(bell: Int32Array): void {
  Atomics.add(bell, 0, 1);
  Atomics.notify(bell, 0);
}

/** Milliseconds on a clock that all threads share. */
export const now = () => process.uptime() * 1000;
