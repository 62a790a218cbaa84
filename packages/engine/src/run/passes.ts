import { type RunOptions, resolveDataRow } from '@postern/runner';
import type { DataRow } from '@postern/runner/model';
import type { RunSettings } from './options';

type Pass = Pick<RunOptions, 'collection' | 'data' | 'onlyIteration'>;

/** The runner takes one collection at a time. These are its runs, in order. */
export function* passes<Spec extends Pass>(
  specs: Spec[],
  iterations: number,
  { iterateTogether, cycleData }: RunSettings,
): Generator<Spec> {
  if (!iterateTogether || specs.length < 2) return yield* specs;
  for (let iteration = 0; iteration < iterations; iteration++) {
    // Drawn here, so that the collections of an iteration share the dynamic values in its row.
    const drawn = new Map<DataRow[] | undefined, DataRow>();
    for (const spec of specs) {
      const { data, collection } = spec;
      const saved = data?.[cycleData ? iteration % data.length : Math.min(iteration, data.length - 1)];
      const row = drawn.get(data) ?? resolveDataRow(saved ?? {}, collection.dialect);
      drawn.set(data, row);
      yield { ...spec, data: [row], onlyIteration: iteration };
    }
  }
}
