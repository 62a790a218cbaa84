import { setTimeout as sleep } from 'node:timers/promises';
import type { Execution, Failure } from '../model/execution';
import type { LocatedRequest } from '../model/tree';
import type { ScriptContexts } from '../sandbox/contract';
import type { RunContext } from './context';
import { Executor } from './executor';
import type { Pace } from './pace';

/** What the lanes of one run share. */
export interface Course {
  requests: readonly LocatedRequest[];
  iterations: number;
  /** The iterations to run now, without `to`. */
  from: number;
  to: number;
  contexts: ScriptContexts;
  pace: Pace;
  maxExecutions: number;
  /** How many of each have been started. */
  started: { iterations: number; executions: number };
  /** Once aborted, no request of this run is started. */
  end: AbortController;
  stopped?: Failure;
  /** The names that requests and scripts have asked for, and those that scripts have written. */
  names: { used: Set<string>; written: Set<string> };
}

export interface Finished {
  type: 'execution';
  execution: Execution;
}

/** How far a request has come. One that is `withheld` was still waiting to leave when the run ended. */
type State = 'preparing' | 'sent' | 'withheld';

/** Runs requests one after another, with variables, cookies and a script context that are its own. */
export class Lane {
  readonly #executor: Executor;
  /** Fires when nothing new may start. */
  readonly #over: AbortSignal;
  #hasRun = false;
  #state: State = 'preparing';

  constructor(
    readonly run: RunContext,
    private readonly course: Course,
  ) {
    const { signal } = run.options;
    this.#executor = new Executor(run, course.contexts, course.iterations);
    this.#over = AbortSignal.any([course.end.signal, course.pace.halted, ...(signal ? [signal] : [])]);
    run.awaitTurn = (own) => this.#awaitTurn(own);
  }

  /** One iteration of the requests, following `setNextRequest`. An abort ends it quietly. */
  async *iterate(iteration: number, requests: readonly LocatedRequest[]): AsyncGenerator<Finished> {
    const { run, course } = this;
    const { data = [], cycleData, bail, bailOnError, delayMs, signal, onFinished } = run.options;
    course.started.iterations = Math.max(course.started.iterations, iteration + 1);
    run.variables.useRow(data[cycleData ? iteration % data.length : Math.min(iteration, data.length - 1)]);
    try {
      for (let position = 0, located = requests[0]; located; located = requests[position]) {
        if (delayMs && this.#hasRun) await sleep(delayMs, undefined, { signal: this.#over });
        this.#over.throwIfAborted();
        if (course.started.executions++ >= course.maxExecutions) {
          course.stopped ??= tooManyExecutions(course.maxExecutions);
          return;
        }
        this.#hasRun = true;
        const step = await this.#execute(located, iteration);
        if (!step) throw this.#over.reason;

        const { execution, nextRequest, stopRun } = step;
        if (bailOnError && execution.error) course.stopped ??= BAILED;
        const bails = (bail && !execution.passed) || (bailOnError && execution.error);
        if (bails) course.pace.halt();
        if (stopRun) course.end.abort();
        position = nextRequest === undefined ? position + 1 : this.#jump(nextRequest, position, requests, execution);
        onFinished?.(execution);
        yield { type: 'execution', execution };
        if (stopRun || bails) return;
      }
    } catch (error) {
      if (signal?.aborted) course.stopped = ABORTED;
      else if (!this.#over.aborted || (error as Error).name !== 'AbortError') throw error;
    }
  }

  /** Gives up its script context. A later iteration gets a new one. */
  close(): void {
    const { used, written } = this.course.names;
    this.#executor.close();
    for (const name of this.run.namesUsed) used.add(name);
    for (const name of this.run.variables.written) written.add(name);
  }

  async #execute(located: LocatedRequest, iteration: number) {
    this.#state = 'preparing' as State;
    const step = await this.#executor.execute(located, iteration);
    return this.#state === 'withheld' ? undefined : step;
  }

  async #awaitTurn(signal?: AbortSignal): Promise<void> {
    const { pace } = this.course;
    if (this.#state === 'sent') return pace.turn(signal, true);
    try {
      await pace.turn(this.#over, false);
      this.#state = 'sent';
    } catch (error) {
      if (this.#state === 'preparing') this.#state = 'withheld';
      throw error;
    }
  }

  #jump(name: string | null, position: number, requests: readonly LocatedRequest[], { warnings }: Execution): number {
    const { nextRequestNamesake, unknownNextRequest } = this.run.dialect;
    const found = positionsIn(requests, nextRequestNamesake).get(name);
    if (!name || found !== undefined) return found ?? requests.length;
    const goesOn = unknownNextRequest === 'continue';
    const [scope, ended] = requests === this.course.requests ? ['run', 'iteration'] : ["folder's lane", 'folder'];
    const result = goesOn ? 'the run went on in order' : `the ${ended} ended`;
    warnings.push(`setNextRequest named "${name}", which is not in this ${scope}, so ${result}.`);
    return goesOn ? position + 1 : requests.length;
  }
}

/** Whether an iteration may still be started. After an abort, one is, to find that out and say so. */
export const isOpen = ({ end, pace, stopped }: Course) => !end.signal.aborted && !pace.halted.aborted && !stopped;

const knownPositions = new WeakMap<readonly LocatedRequest[], Map<string | null, number>>();

/** As in Postman, an id beats a name, and of namesakes the last counts unless the dialect says otherwise. */
function positionsIn(requests: readonly LocatedRequest[], namesake = 'last') {
  const byName = () => requests.map(({ request }, position) => [request.name, position] as const);
  const positions =
    knownPositions.get(requests) ??
    new Map<string | null, number>([
      ...(namesake === 'first' ? byName().reverse() : byName()),
      ...requests.map(({ request }, position) => [request.id, position] as const),
    ]);
  knownPositions.set(requests, positions);
  return positions;
}

const BAILED: Failure = { code: 'bailed', message: 'The run was stopped at the first error.' };

const ABORTED: Failure = {
  code: 'aborted',
  message: 'The run was cancelled. A request in flight may have taken effect.',
};

function tooManyExecutions(limit: number): Failure {
  return {
    code: 'too_many_executions',
    message: `The run was stopped at the limit of ${limit} executions. Look for a loop of setNextRequest, or raise ‹maxExecutions›.`,
  };
}
