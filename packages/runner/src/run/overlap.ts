import type { Execution } from '../model/execution';
import type { Redactor } from '../redact/redactor';

/** What finished tasks may hold while an earlier one is slow. Past it, few others are started. */
const FINISHED_BYTES = 16 * 1024 * 1024;
/** What one task may hold before it pauses. */
const TASK_BYTES = 32 * 1024 * 1024;
/** About what an execution takes in memory beside its texts, and what each test, line or message does. */
const EXECUTION_BYTES = 4096;
const PART_BYTES = 150;

/** A task that has been started, with the events that wait for their turn. */
interface Started<Event> {
  waiting: { event: Event; bytes: number }[];
  bytes: number;
  isFinished: boolean;
  resume?(): void;
  releaseSecrets(): void;
}

/**
 * Runs tasks `lanes` at a time, and gives their events in the order in which they would come if the tasks ran in turn.
 * Tasks are taken as they are needed. Their signal fires when one of them throws, or the reader leaves.
 */
export async function* overlap<Event extends { type: string; execution?: Execution }>(
  tasksOf: (abandoned: AbortSignal) => Iterator<AsyncIterable<Event>>,
  { lanes, holdSecrets }: { lanes: number; holdSecrets: Redactor['hold'] },
): AsyncGenerator<Event> {
  const abandon = new AbortController();
  const tasks = tasksOf(abandon.signal);
  const open: Started<Event>[] = [];
  let running = 0;
  let finishedBytes = 0;
  let wake: (() => void) | undefined;
  const change = () => new Promise<void>((resolve) => (wake = resolve));

  function startMore(): void {
    while (running < lanes && (open.length < 2 * lanes || finishedBytes < FINISHED_BYTES) && !abandon.signal.aborted) {
      const task = tasks.next();
      if (task.done) return;
      void follow(task.value);
    }
  }

  async function follow(events: AsyncIterable<Event>): Promise<void> {
    // An event is redacted when its turn comes, however many secrets other lanes have met by then.
    const task: Started<Event> = { waiting: [], bytes: 0, isFinished: false, releaseSecrets: holdSecrets() };
    open.push(task);
    running++;
    try {
      for await (const event of events) {
        const bytes = sizeOf(event.execution);
        task.waiting.push({ event, bytes });
        task.bytes += bytes;
        if (task === open[0]) wake?.();
        while (task.bytes > TASK_BYTES && !abandon.signal.aborted) await new Promise<void>((go) => (task.resume = go));
      }
      task.isFinished = true;
      finishedBytes += task.bytes;
    } catch (error) {
      abandon.abort(error);
    }
    running--;
    startMore();
    wake?.();
  }

  try {
    for (startMore(); open[0]; startMore()) {
      abandon.signal.throwIfAborted();
      const [first] = open;
      const next = first.waiting.shift();
      if (next) {
        first.bytes -= next.bytes;
        if (first.isFinished) finishedBytes -= next.bytes;
        first.resume?.();
        yield next.event;
      } else if (first.isFinished) open.shift()?.releaseSecrets();
      else await change();
    }
  } finally {
    abandon.abort();
    for (const task of open) {
      task.resume?.();
      task.releaseSecrets();
    }
    while (running > 0) await change();
  }
}

function sizeOf(execution?: Execution): number {
  if (!execution) return 0;
  const { sent, response, stream, tests, console } = execution;
  // A body is held as bytes and as text.
  let bytes = EXECUTION_BYTES + (sent?.body.length ?? 0) + 2 * (response?.body.length ?? 0);
  for (const { message = '', expected = '', actual = '' } of tests)
    bytes += message.length + expected.length + actual.length;
  for (const { text } of console) bytes += text.length;
  return bytes + PART_BYTES * (tests.length + console.length + (stream?.messages.length ?? 0));
}
