import { PosternError } from '../model/error';
import { MAX_TIMER_MS } from '../model/limits';

/** A timer is always a little late. So much of that is made up for, or a high rate could not be reached. */
const TIMER_SLACK_MS = 2;

/**
 * Runs that are given the same pace share one limit on requests a second, and with `bail` they stop together.
 *
 * @example
 * const pace = new Pace({ rate: 20 });
 * for await (const event of runner.run({ collection, data, parallel: 8, pace })) show(event);
 */
export class Pace {
  readonly #intervalMs: number;
  readonly #halt = new AbortController();
  readonly #underWay = new Set<() => void>();
  readonly #starting = new Set<() => void>();
  #nextAt = 0;
  #timer?: NodeJS.Timeout;

  /** `rate` counts all that is sent: also redirects, token fetches and the requests of scripts. */
  constructor({ rate = Number.POSITIVE_INFINITY }: { rate?: number } = {}) {
    if (!(rate > 0)) throw new PosternError('invalid_option', '‹rate› must be a number that is more than 0.');
    this.#intervalMs = 1000 / rate;
  }

  get halted(): AbortSignal {
    return this.#halt.signal;
  }

  /** Lets the requests that are under way finish, and starts no other. */
  halt(): void {
    this.#halt.abort();
  }

  /** Waits until a request may leave. One that continues another goes first, because a time-out may be running. */
  turn(signal: AbortSignal | undefined, continues: boolean): Promise<void> | undefined {
    signal?.throwIfAborted();
    if (this.#intervalMs === 0) return undefined;
    const queue = continues ? this.#underWay : this.#starting;
    return new Promise((resolve, reject) => {
      const go = () => {
        queue.delete(go);
        signal?.removeEventListener('abort', leave);
        resolve();
      };
      const leave = () => {
        queue.delete(go);
        reject(signal?.reason);
        this.#admit();
      };
      signal?.addEventListener('abort', leave, { once: true });
      queue.add(go);
      this.#admit();
    });
  }

  #admit(): void {
    clearTimeout(this.#timer);
    const now = performance.now();
    for (const queue of [this.#underWay, this.#starting]) {
      for (const go of queue) {
        if (now < this.#nextAt) {
          this.#timer = setTimeout(() => this.#admit(), Math.min(this.#nextAt - now, MAX_TIMER_MS));
          return;
        }
        this.#nextAt = Math.max(this.#nextAt, now - TIMER_SLACK_MS) + this.#intervalMs;
        go();
      }
    }
  }
}
