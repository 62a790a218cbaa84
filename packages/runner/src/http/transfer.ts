import { MAX_TIMER_MS } from '../model/limits';

/** One exchange in flight, over all its hops. It hangs up when the time is up or the caller cancels. */
export class Transfer {
  readonly startedAt = performance.now();
  /** Some of it has reached a server, and may have taken effect. */
  sent = false;
  timedOut = false;
  #hangUp: (() => void) | undefined;
  #timer: NodeJS.Timeout | undefined;
  readonly #stop = () => this.#hangUp?.();

  /** A `timeoutMs` of 0 is none. */
  constructor(
    readonly timeoutMs: number,
    private readonly signal?: AbortSignal,
  ) {
    signal?.addEventListener('abort', this.#stop);
    if (timeoutMs > 0) this.stopAfter(timeoutMs);
  }

  get isStopped(): boolean {
    return this.timedOut || Boolean(this.signal?.aborted);
  }

  get elapsedMs(): number {
    return Math.round(performance.now() - this.startedAt);
  }

  /** Says how to end the current step, in place of the one before. */
  onStop(hangUp: () => void): void {
    this.#hangUp = hangUp;
    if (this.isStopped) hangUp();
  }

  /** Replaces the time limit. */
  stopAfter(ms: number): void {
    clearTimeout(this.#timer);
    const expire = () => {
      this.timedOut = true;
      this.#stop();
    };
    this.#timer = setTimeout(expire, Math.min(ms, MAX_TIMER_MS));
  }

  finish(): void {
    clearTimeout(this.#timer);
    this.signal?.removeEventListener('abort', this.#stop);
  }
}

/** What a step fails with when its transfer is stopped. */
export const stopped = () => new Error('The transfer was stopped');
