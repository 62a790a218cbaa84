import type { Folder } from '../model/collection';
import type { LocatedRequest } from '../model/tree';
import { RunContext } from './context';
import { type Course, type Finished, isOpen, Lane } from './lane';
import { overlap } from './overlap';

type Task = AsyncGenerator<Finished>;

/** Runs iterations or top-level folders `parallel` at a time. The executions come in the order of a run in turn. */
export async function* inParallel(run: RunContext, course: Course, parallel: number): Task {
  const { options, redactor } = run;
  /** In the order of their latest tasks. */
  const lanes = new Set<Lane>();
  let tasksStarted = 0;

  function openLane(abandoned: AbortSignal): Lane {
    const signal = AbortSignal.any([abandoned, ...(options.signal ? [options.signal] : [])]);
    const session = options.session?.fork();
    return new Lane(new RunContext({ ...options, redactor, signal, session }, run.gateway), course);
  }

  function iterate(lane: Lane, rank: number, iteration: number, requests: readonly LocatedRequest[]): Task {
    lanes.delete(lane);
    lanes.add(lane);
    lane.run.session.rank = rank;
    return lane.iterate(iteration, requests);
  }

  /** Whichever lane is free takes the next iteration. */
  function* iterations(abandoned: AbortSignal): Generator<Task> {
    const free: Lane[] = [];
    async function* task(iteration: number): Task {
      const lane = free.pop() ?? openLane(abandoned);
      yield* iterate(lane, iteration, iteration, course.requests);
      free.push(lane);
    }
    for (let iteration = course.from; iteration < course.to && isOpen(course); iteration++) yield task(iteration);
  }

  /** A folder has one lane for all its iterations, so it never meets another's variables, nor overlaps itself. */
  function* folders(abandoned: AbortSignal): Generator<Task> {
    const parts = byTopFolder(course.requests);
    const latest = new Map<Folder | undefined, Promise<Lane>>();
    async function* task(iteration: number, { folder, requests }: Part, rank: number): Task {
      const earlier = latest.get(folder);
      let handOn!: (lane: Lane) => void;
      latest.set(folder, new Promise((resolve) => (handOn = resolve)));
      const lane = earlier ? await earlier : openLane(abandoned);
      try {
        yield* iterate(lane, rank, iteration, requests);
      } finally {
        // So that there are never more script contexts than lanes at work.
        if (parts.length > parallel) lane.close();
        handOn(lane);
      }
    }
    for (let iteration = course.from; iteration < course.to; iteration++) {
      for (const part of parts) {
        if (!isOpen(course)) return;
        yield task(iteration, part, tasksStarted++);
      }
    }
  }

  try {
    const tasks = options.parallelBy === 'folder' ? folders : iterations;
    yield* overlap(tasks, { lanes: parallel, holdSecrets: () => redactor.hold() });
  } finally {
    for (const lane of lanes) lane.close();
    run.session.join([...lanes].map((lane) => lane.run.session));
  }
}

/** Requests that follow each other in one top-level folder, or outside any. */
interface Part {
  folder?: Folder;
  requests: LocatedRequest[];
}

function byTopFolder(requests: readonly LocatedRequest[]): Part[] {
  const parts: Part[] = [];
  for (const located of requests) {
    const [last, folder] = [parts.at(-1), located.parents[1]];
    if (last && last.folder === folder) last.requests.push(located);
    else parts.push({ folder, requests: [located] });
  }
  return parts;
}
