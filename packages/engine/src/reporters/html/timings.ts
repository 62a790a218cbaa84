import { type Markup, markup } from '../../show/escape';
import { duration, figure } from '../wording';

const MAX_COLUMNS = 150;

/** How long each request took, in the order of the run. */
export class Timings {
  readonly #durations: number[] = [];
  readonly #failed = new Set<number>();

  add(durationMs: number, passed: boolean): void {
    if (!passed) this.#failed.add(this.#durations.length);
    this.#durations.push(durationMs);
  }

  /** By nearest rank. */
  percentiles(): { median: number; p95: number; longest: number } {
    const sorted = Float64Array.from(this.#durations).sort();
    const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
    return { median: at(0.5), p95: at(0.95), longest: at(1) };
  }

  /** A column for each request or, in a long run, for the slowest of each group. */
  chart(): Markup | false {
    const count = this.#durations.length;
    const group = Math.ceil(count / MAX_COLUMNS);
    const columns = [];
    for (let start = 0; start < count; start += group) {
      const durations = this.#durations.slice(start, start + group);
      const slowest = durations.reduce((a, b) => Math.max(a, b));
      const state = durations.some((_, offset) => this.#failed.has(start + offset)) ? 'failed' : 'passed';
      columns.push(
        markup`<i class="${state}" style="--ms:${slowest}" title="${figure(start + 1)}: ${duration(slowest)}"></i>`,
      );
    }
    const caption = group > 1 ? `The slowest of every ${figure(group)} requests` : 'Each request';
    return (
      count > 1 &&
      markup`<h2>Timings</h2>
<figure class="card">
<figcaption class="axis"><span>${duration(this.percentiles().longest)}</span><span>${caption}, in order. Failures are red.</span></figcaption>
<div class="chart" role="img" aria-label="Response times">${columns}</div>
<div class="axis"><span>1</span><span>${figure(count)}</span></div>
</figure>`
    );
  }
}
