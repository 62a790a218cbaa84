import { type Destination, Spool } from '../output';
import type { Reporter, RunPlan } from '../reporter';
import { executionOf, failuresOf, type Place } from './execution';
import { Stats } from './stats';

/** An array of a report that may be too long for memory. */
class List {
  readonly #spool = new Spool();
  #separator = '';

  add(item: object): void {
    this.#spool.append(`${this.#separator}\n      ${json(item, 6)}`);
    this.#separator = ',';
  }

  text(name: string) {
    return this.#spool.between(`\n    "${name}": [`, `${this.#separator && '\n    '}],`);
  }
}

/** Indented as newman does, since pipelines search the text. The bytes of a body stay on one line. */
function json(value: unknown, indent: number): string {
  let bytes = '';
  const text = JSON.stringify(
    value,
    (key, item) => {
      if (key !== 'stream') return item;
      bytes = Buffer.from(item).join(',');
      return { type: 'Buffer', data: [] };
    },
    2,
  );
  return text.replaceAll('\n', `\n${' '.repeat(indent)}`).replace('"data": []', () => `"data": [${bytes}]`);
}

/** The summary that newman's `json` reporter writes, without the saved scripts and variables. */
export function newmanReporter(plan: RunPlan, destination: Destination): Reporter {
  const stats = new Stats();
  const executions = new List();
  const failures = new List();
  const positions = new Map<number, number>();

  return {
    wantsBodies: true,
    add(outcome) {
      const iteration = outcome.entry.iteration - 1;
      const position = positions.get(iteration) ?? 0;
      positions.set(iteration, position + 1);
      const cursor: Place = { position, iteration, length: plan.requests / plan.iterations, cycles: plan.iterations };
      const execution = executionOf(outcome, cursor);
      stats.add(outcome, execution);
      if (execution.request) executions.add(execution);
      for (const failure of failuresOf(outcome, execution)) failures.add(failure);
    },
    end({ report }) {
      const { counts, timings, transfers } = stats.summary(report.iterations);
      const error = report.error === undefined ? null : { name: 'Error', message: report.error };
      async function* chunks() {
        yield `{
  "collection": ${json({ item: [], info: { name: plan.collections.join(', ') } }, 2)},
  "environment": ${json({ name: plan.environment, values: [] }, 2)},
  "globals": ${json({ values: [] }, 2)},
  "run": {
    "stats": ${json(counts, 4)},
    "timings": ${json(timings, 4)},`;
        yield* executions.text('executions');
        yield `\n    "transfers": ${json(transfers, 4)},`;
        yield* failures.text('failures');
        yield `\n    "error": ${json(error, 4)}\n  }\n}\n`;
      }
      return destination(chunks());
    },
  };
}
