import { type Markup, markup } from '../../show/escape';
import type { RunEnd } from '../reporter';
import { Durations } from '../times';
import { duration, figure, timingRows } from '../wording';

const MAX_COLUMNS = 200;

interface Column {
  slowest: number;
  passed: boolean;
}

const merged = (a: Column, b = a): Column => ({
  slowest: Math.max(a.slowest, b.slowest),
  passed: a.passed && b.passed,
});

/** How long each request took, in the order of the run. */
export class Timings {
  readonly durations = new Durations();
  #columns: Column[] = [];
  /** The requests in a column. It doubles whenever the chart is full. */
  #group = 1;
  #count = 0;

  add(durationMs: number, passed: boolean): void {
    this.durations.add(durationMs);
    if (this.#count === this.#group * MAX_COLUMNS) {
      this.#columns = this.#columns.flatMap((column, at, all) => (at % 2 === 0 ? merged(column, all[at + 1]) : []));
      this.#group *= 2;
    }
    const at = Math.floor(this.#count++ / this.#group);
    this.#columns[at] = merged({ slowest: durationMs, passed }, this.#columns[at]);
  }

  /** A column for each request or, in a long run, for the slowest of each group. */
  chart(): Markup | false {
    const [count, group] = [this.#count, this.#group];
    const columns = this.#columns.map(
      ({ slowest, passed }, at) =>
        markup`<i class="${passed ? 'passed' : 'failed'}" style="--ms:${slowest}" title="${figure(at * group + 1)}: ${duration(slowest)}"></i>`,
    );
    const caption = group > 1 ? `The slowest of every ${figure(group)} requests` : 'Each request';
    return (
      count > 1 &&
      markup`<h2>Timings</h2>
<figure class="card">
<figcaption class="axis"><span>${duration(this.durations.figures().maxMs)}</span><span>${caption}, in order. Failures are red.</span></figcaption>
<div class="chart" role="img" aria-label="Response times">${columns}</div>
<div class="axis"><span>1</span><span>${figure(count)}</span></div>
</figure>`
    );
  }
}

export function timingTable(end: RunEnd): Markup | false {
  const [head, ...rows] = timingRows(end);
  return (
    head !== undefined &&
    markup`<table class="card times">
<thead><tr>${head.map((cell) => markup`<th>${cell}</th>`)}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</tbody>
</table>`
  );
}
