import { type RunOptions, resolveDataRow } from '@postern/runner';
import type { DataRow } from '@postern/runner/model';
import type { RunSettings } from './options';

type Pass = Pick<RunOptions, 'collection' | 'data' | 'onlyIteration'>;

/** The runner takes one collection at a time. These are its runs, in order. */
export function* passes<Stretch extends Pass>(
  stretches: Stretch[],
  iterations: number,
  { iterateTogether, cycleData }: RunSettings,
): Generator<Stretch> {
  if (!iterateTogether || stretches.length < 2) return yield* stretches;
  for (let iteration = 0; iteration < iterations; iteration++) {
    // Drawn here, so that the collections of an iteration share the dynamic values in its row.
    const drawn = new Map<DataRow[] | undefined, DataRow>();
    for (const stretch of stretches) {
      const { data, collection } = stretch;
      const saved = data?.[cycleData ? iteration % data.length : Math.min(iteration, data.length - 1)];
      const row = drawn.get(data) ?? resolveDataRow(saved ?? {}, collection.dialect);
      drawn.set(data, row);
      yield { ...stretch, data: [row], onlyIteration: iteration };
    }
  }
}
