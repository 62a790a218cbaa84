import { overlap, Pace, type Session } from '@postern/runner';
import type { RunEvent } from '@postern/runner/model';
import type { Call, RunSpec } from '../call/call';
import type { RunSettings } from './options';
import { passes } from './passes';

type Spec = RunSpec & { session: Session; signal: AbortSignal };

/** The events of the collections' runs, one run after the other, however they overlap. */
export function runCollections(
  specs: Spec[],
  iterations: number,
  settings: RunSettings,
  call: Call,
): AsyncGenerator<RunEvent> {
  const { parallel = 1, parallelBy, rate } = settings;
  const pace = new Pace({ rate });
  if (parallel > 1 && parallelBy === 'folder' && specs.length > 1) return inLanes(specs, parallel, pace, call);
  const withLanes = specs.map((spec) => ({ ...spec, parallel, parallelBy }));
  return inTurn(passes(withLanes, iterations, settings), pace, call);
}

async function* inTurn(specs: Iterable<Spec>, pace: Pace, call: Call): AsyncGenerator<RunEvent> {
  for (const spec of specs) {
    for await (const event of await call.run({ ...spec, pace }, spec.collection.name)) {
      yield event;
      if (event.type === 'end' && (event.summary.stopped || pace.halted.aborted)) return;
    }
  }
}

async function* inLanes(specs: Spec[], lanes: number, pace: Pace, call: Call): AsyncGenerator<RunEvent> {
  const forks = specs.map((spec) => ({ spec, session: spec.session.fork() }));
  function* tasks(abandoned: AbortSignal) {
    for (const { spec, session } of forks) {
      if (pace.halted.aborted) return;
      yield inTurn([{ ...spec, session, signal: AbortSignal.any([spec.signal, abandoned]) }], pace, call);
    }
  }
  yield* overlap(tasks, { lanes, holdSecrets: () => call.holdSecrets() });
  for (const { spec, session } of forks) spec.session.join([session]);
}
