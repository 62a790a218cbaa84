import { PosternError } from '../model/error';
import { type Execution, type RunEvent, type RunTotals, ZERO_TOTALS } from '../model/execution';
import { canRun, type LocatedRequest, locateRequests, requestPath } from '../model/tree';
import type { Sandbox } from '../sandbox/contract';
import type { RunContext } from './context';
import { type Course, type Finished, isOpen, Lane } from './lane';
import { Pace } from './pace';
import { inParallel } from './parallel';
import { prepareScripts } from './script-host';

/** Runs the requests once for each iteration, and counts what came of them. */
export async function* runRequests(run: RunContext, sandbox: Sandbox, maxExecutions: number): AsyncGenerator<RunEvent> {
  const { collection, requests = locateRequests(collection), data = [], overrides = {} } = run.options;
  const { iterations = Math.max(1, data.length), parallel = 1, parallelBy, pace = new Pace() } = run.options;
  for (const [name, count] of Object.entries({ iterations, parallel })) {
    if (Number.isSafeInteger(count) && count >= 1) continue;
    throw new PosternError('invalid_option', `‹${name}› must be a whole number of at least 1.`);
  }
  checkRunnable(requests);
  run.custody.rememberCallerValues();
  const contexts = prepareScripts(sandbox, requests, run.dialect);
  // The transport loads once the worker has been spawned, and while it starts. A failure surfaces when a request needs it.
  setImmediate(() => run.gateway.open().catch(() => {}));

  const { onlyIteration } = run.options;
  const [from, to] = onlyIteration === undefined ? [0, iterations] : [onlyIteration, onlyIteration + 1];
  const course: Course = {
    requests,
    iterations,
    from,
    to,
    contexts,
    pace,
    maxExecutions,
    started: { iterations: 0, executions: 0 },
    end: new AbortController(),
    names: { used: new Set(), written: new Set() },
  };
  const tally = new Tally(course.started);
  yield { type: 'start', planned: requests.length * (to - from), iterations };
  const overlaps = parallel > 1 && (to - from > 1 || parallelBy === 'folder');
  for await (const { execution } of overlaps ? inParallel(run, course, parallel) : inTurn(run, course)) {
    yield { type: 'execution', execution, totals: tally.add(execution) };
  }

  const { stopped, names } = course;
  const totals = tally.snapshot();
  const unused = Object.keys(overrides).filter((name) => !names.used.has(name));
  yield {
    type: 'end',
    summary: {
      ...totals,
      passed: totals.failedRequests === 0 && !stopped,
      ...(stopped && { stopped }),
      variablesSet: [...names.written].sort(),
      warnings: unused.map(
        (name) => `The override "${name}" was not used by any request or script. Check its spelling.`,
      ),
    },
  };
}

async function* inTurn(run: RunContext, course: Course): AsyncGenerator<Finished> {
  const lane = new Lane(run, course);
  try {
    for (let iteration = course.from; iteration < course.to && isOpen(course); iteration++) {
      yield* lane.iterate(iteration, course.requests);
    }
  } finally {
    lane.close();
  }
}

/** Refuses, before anything is sent, a run that could not be done whole. */
export function checkRunnable(requests: readonly LocatedRequest[]): void {
  if (requests.length === 0) {
    throw new PosternError('no_requests', 'No runnable requests found in collection. Choose one that holds requests.');
  }
  const other = requests.find(({ request }) => !canRun(request) && !request.problem);
  if (!other) return;
  throw new PosternError(
    'unsupported_protocol',
    `Postern can run HTTP, SSE and WebSocket requests only; unsupported protocol at ${requestPath(other)}: ${other.request.protocol}. ` +
      'Run the other requests or folders on their own.',
  );
}

class Tally {
  readonly #startedAt = performance.now();
  readonly #totals = { ...ZERO_TOTALS };

  constructor(private readonly started: Course['started']) {}

  add({ passed, skipped, tests }: Execution): RunTotals {
    const totals = this.#totals;
    if (skipped && passed) {
      totals.skippedRequests++;
    } else {
      totals.totalRequests++;
      totals[passed ? 'passedRequests' : 'failedRequests']++;
    }
    for (const test of tests) {
      if (test.skipped) continue;
      totals.totalTests++;
      totals[test.passed ? 'passedTests' : 'failedTests']++;
    }
    return this.snapshot();
  }

  snapshot(): RunTotals {
    const { iterations } = this.started;
    return { ...this.#totals, iterations, elapsedTimeMs: Math.round(performance.now() - this.#startedAt) };
  }
}
