import type { Execution } from '@postern/runner/model';
import type { RequestTiming } from './reporter';

/** Durations in whole milliseconds, kept as a count of each, so that a longer run takes no more room. */
export class Durations {
  readonly #counts = new Map<number, number>();
  #count = 0;

  add(ms: number): void {
    this.#count++;
    this.#counts.set(ms, (this.#counts.get(ms) ?? 0) + 1);
  }

  /** By nearest rank. */
  figures(): Omit<RequestTiming, 'path'> {
    const sorted = [...this.#counts].sort(([a], [b]) => a - b);
    const at = (percent: number) => {
      let rank = Math.ceil((percent * this.#count) / 100);
      for (const [ms, count] of sorted) {
        rank -= count;
        if (rank <= 0) return ms;
      }
      return 0;
    };
    return { count: this.#count, medianMs: at(50), p95Ms: at(95), maxMs: at(100) };
  }
}

/** The times of each saved request that was answered, in the order in which they first were. */
export class RequestTimes {
  readonly #requests = new Map<string, { path: string; durations: Durations }>();

  add({ requestId, path, response, durationMs }: Execution): void {
    if (!response) return;
    const key = `${requestId}\n${path}`;
    const request = this.#requests.get(key) ?? { path, durations: new Durations() };
    this.#requests.set(key, request);
    request.durations.add(durationMs);
  }

  list(): RequestTiming[] {
    return [...this.#requests.values()].map(({ path, durations }) => ({ path, ...durations.figures() }));
  }
}
