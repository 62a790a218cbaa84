import { now } from '../signals';

/** The computing time left to a script. The deadline is in shared memory, where the main thread watches it too. */
export class Clock {
  constructor(
    private readonly deadline: Float64Array,
    private readonly timeoutMs: number,
  ) {}

  get remaining(): number {
    return (this.deadline[0] as number) - now();
  }

  set remaining(ms: number) {
    this.deadline[0] = now() + ms;
  }

  restart(): void {
    this.remaining = this.timeoutMs;
  }

  stop(): void {
    this.remaining = Number.POSITIVE_INFINITY;
  }

  /** Does work that does not count, as long as it takes no more than `allowanceMs`. */
  paused<T>(work: () => T, allowanceMs = Number.POSITIVE_INFINITY): T {
    const { remaining } = this;
    this.remaining += allowanceMs;
    try {
      return work();
    } finally {
      this.remaining = Math.min(remaining, this.remaining);
    }
  }
}
