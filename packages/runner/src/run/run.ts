import { setTimeout as sleep } from 'node:timers/promises';
import { PosternError } from '../model/error';
import { type Execution, type Failure, type RunEvent, type RunTotals, ZERO_TOTALS } from '../model/execution';
import { canRun, type LocatedRequest, locateRequests, requestPath } from '../model/tree';
import type { Sandbox } from '../sandbox/contract';
import type { RunContext } from './context';
import { Executor } from './executor';
import { prepareScripts } from './script-host';

const BAILED: Failure = { code: 'bailed', message: 'The run was stopped at the first error.' };

/** Runs the requests in order, once for each iteration, following `setNextRequest`. */
export async function* runRequests(run: RunContext, sandbox: Sandbox, maxExecutions: number): AsyncGenerator<RunEvent> {
  const {
    collection,
    requests = locateRequests(collection),
    data = [],
    overrides = {},
    bail,
    bailOnError,
    cycleData,
    onlyIteration,
    delayMs,
    signal,
  } = run.options;
  const iterations = run.options.iterations ?? Math.max(1, data.length);
  if (!Number.isSafeInteger(iterations) || iterations < 1) {
    throw new PosternError('invalid_option', '‹iterations› must be a whole number of at least 1.');
  }
  checkRunnable(requests);
  run.custody.rememberCallerValues();
  const contexts = prepareScripts(sandbox, requests, run.dialect);
  // The transport loads once the worker has been spawned, and while it starts. A failure surfaces when a request needs it.
  setImmediate(() => run.gateway.open().catch(() => {}));

  const tally = new Tally();
  const executor = new Executor(run, contexts, iterations);
  const positionOf = positionFinder(requests, run.dialect.nextRequestNamesake);
  let stopped: Failure | undefined;
  const [first, end] = onlyIteration === undefined ? [0, iterations] : [onlyIteration, onlyIteration + 1];
  yield { type: 'start', planned: requests.length * (end - first), iterations };
  try {
    everything: for (let iteration = first; iteration < end; iteration++) {
      tally.totals.iterations = iteration + 1;
      run.variables.useRow(data[cycleData ? iteration % data.length : Math.min(iteration, data.length - 1)]);
      for (let position = 0, located = requests[0]; located; located = requests[position]) {
        if (tally.executions >= maxExecutions) {
          stopped = tooManyExecutions(maxExecutions);
          break everything;
        }
        if (delayMs && tally.executions > 0) await sleep(delayMs, undefined, { signal });
        signal?.throwIfAborted();

        const { execution, nextRequest, stopRun } = await executor.execute(located, iteration);
        let next = nextRequest === undefined ? position + 1 : positionOf(nextRequest);
        if (nextRequest && next === undefined) {
          if (run.dialect.unknownNextRequest === 'continue') next = position + 1;
          const result = next === undefined ? 'the iteration ended' : 'the run went on in order';
          execution.warnings.push(`setNextRequest named "${nextRequest}", which is not in this run, so ${result}.`);
        }
        yield { type: 'execution', execution, totals: tally.add(execution) };
        if (bailOnError && execution.error) stopped = BAILED;
        if (stopped || stopRun || (bail && !execution.passed)) break everything;
        position = next ?? requests.length;
      }
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
    stopped = { code: 'aborted', message: 'The run was cancelled. A request in flight may have taken effect.' };
  } finally {
    executor.close();
  }

  const totals = tally.snapshot();
  const unused = Object.keys(overrides).filter((name) => !run.namesUsed.has(name));
  yield {
    type: 'end',
    summary: {
      ...totals,
      passed: totals.failedRequests === 0 && !stopped,
      ...(stopped && { stopped }),
      variablesSet: [...run.variables.written].sort(),
      warnings: unused.map(
        (name) => `The override "${name}" was not used by any request or script. Check its spelling.`,
      ),
    },
  };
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

/** As in Postman, an id beats a name, and of namesakes the last counts unless the dialect says otherwise. */
function positionFinder(requests: readonly LocatedRequest[], namesake = 'last') {
  let positions: Map<string | null, number> | undefined;
  return (idOrName: string | null) => {
    const byName = () => requests.map(({ request }, position) => [request.name, position] as const);
    positions ??= new Map([
      ...(namesake === 'first' ? byName().reverse() : byName()),
      ...requests.map(({ request }, position) => [request.id, position] as const),
    ]);
    return positions.get(idOrName);
  };
}

function tooManyExecutions(limit: number): Failure {
  return {
    code: 'too_many_executions',
    message: `The run was stopped at the limit of ${limit} executions. Look for a loop of setNextRequest, or raise ‹maxExecutions›.`,
  };
}

class Tally {
  readonly #startedAt = performance.now();
  readonly totals = { ...ZERO_TOTALS };

  get executions(): number {
    return this.totals.totalRequests + this.totals.skippedRequests;
  }

  add({ passed, skipped, tests }: Execution): RunTotals {
    const { totals } = this;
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
    return { ...this.totals, elapsedTimeMs: Math.round(performance.now() - this.#startedAt) };
  }
}
