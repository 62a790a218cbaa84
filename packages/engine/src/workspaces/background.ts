import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { type GetRunInput, type RunResult, ToolError } from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import type { Call } from '../call/call';
import { toToolError } from '../call/handler';
import { HEARTBEAT_MS, waitFor } from '../call/wait';
import { identifier, type Safe, words } from '../show/shown';
import { isOutage, RETENTION, type RunRecord, type StateStore } from '../state/store';
import type { Job } from './job';
import { Liveness, LOST_AFTER_MS, SECOND_LOOK_MS } from './liveness';
import { resultOf, type View } from './result';

/** How often a run's record is written, and read by a call that waits for it. */
const TICK_MS = 250;

interface Running {
  job: Job;
  /** Writes the record as it is now. */
  publish(): Promise<unknown>;
  /** Settles once the last record is written. */
  published: Promise<unknown>;
}

/** The runs that outlast their call. All that `get_run` knows of one is its record, so any process can answer. */
export class BackgroundRuns {
  readonly #running = new Map<string, Running>();
  #isClosing = false;

  /** Lets a run go on after its call has returned, and gives its result so far. */
  async detach(job: Job, callView: View): Promise<Safe<RunResult>> {
    const { call } = job;
    const { runtime, owner } = call;
    const id = randomUUID();
    const view = { ...callView, runId: identifier(id) };
    let last = await snapshot(job, view);

    const write = async (record: RunRecord) => {
      last = record;
      await (await runtime.state()).update('run', owner, id, (latest) => {
        if (latest?.isCancelled) job.cancel();
        return latest?.isDone ? latest : { ...record, isCancelled: latest?.isCancelled };
      });
    };
    const publish = async () => job.isDone || write(await snapshot(job, view));
    await call.saveSession();
    await call.useState(() => write(last));
    job.saveSession = () => this.#outlastOutage(() => call.saveSession());

    let tick: Promise<unknown> | undefined;
    const ticks = setInterval(() => {
      // A write that fails is made good by the next.
      tick ??= Promise.allSettled([publish()]).then(() => (tick = undefined));
    }, TICK_MS).unref();
    const published = job.done
      .then(() => snapshot(job, view))
      .catch((cause): RunRecord => {
        const { type, message } = toToolError(cause, runtime, call.show);
        return { ...last, error: { type, message }, isDone: true };
      })
      .finally(() => clearInterval(ticks))
      .then((record) => this.#outlastOutage(() => write(record)))
      .catch((error) => toToolError(error, runtime))
      .finally(() => this.#running.delete(id));
    this.#running.set(id, { job, publish, published });
    return last.result;
  }

  async get({ runId, waitSeconds, cancel }: GetRunInput, call: Call): Promise<Safe<RunResult>> {
    const state = await call.runtime.state();
    const read = async () => (await state.get('run', call.owner, runId)) ?? unknownRun(state);
    let record = await read();
    const local = this.#running.get(runId);
    if (cancel && !record.isDone) {
      await state.update('run', call.owner, runId, (latest) => ({ ...(latest ?? record), isCancelled: true }));
      local?.job.cancel();
    }

    const deadline = Date.now() + (cancel ? LOST_AFTER_MS : waitSeconds * 1000);
    const remote = local ? undefined : new Liveness(record);
    const isLost = () => !record.isDone && remote?.isLost;
    const mayWait = () => (Date.now() < deadline || remote?.isInDoubt) && !call.context.closing?.aborted;
    let reported = { progress: record.progress.progress, at: Date.now() };
    while (!record.isDone && !isLost() && mayWait()) {
      await waitFor(local?.published, call, remote?.isInDoubt ? TICK_MS : Math.min(TICK_MS, deadline - Date.now()));
      record = await read();
      remote?.note(record);
      if (record.progress.progress === reported.progress && Date.now() - reported.at < HEARTBEAT_MS) continue;
      reported = { progress: record.progress.progress, at: Date.now() };
      call.progress(record.progress);
    }
    if (local && !record.isDone) {
      await (local.job.isDone ? waitFor(local.published, call, SECOND_LOOK_MS) : local.publish());
      record = await read();
    }
    if (record.error) throw new ToolError(record.error.type, record.error.message);
    return isLost() ? asLost(record.result) : record.result;
  }

  /** Waits for the last records of the runs, which have been cancelled. */
  async close(): Promise<void> {
    this.#isClosing = true;
    await Promise.all([...this.#running.values()].map(({ published }) => published));
  }

  /** Nobody could repeat what a run writes at its end, so it waits for the state server as long as its record would last. */
  async #outlastOutage(write: () => Promise<void>): Promise<void> {
    const deadline = Date.now() + RETENTION.run.minutes * 60_000;
    for (;;) {
      try {
        return await write();
      } catch (error) {
        if (!isOutage(error) || this.#isClosing || Date.now() > deadline) throw error;
        await setTimeout(TICK_MS);
      }
    }
  }
}

async function snapshot(job: Job, view: View): Promise<RunRecord> {
  const { isDone, progress } = job;
  return { result: await resultOf(job, view), progress, isDone, updatedAt: Date.now() };
}

function asLost(result: Safe<RunResult>): Safe<RunResult> {
  const error = words`The server process that ran this ended before the run did. These are its last known totals; a request in flight may have taken effect.`;
  return { ...result, run: { ...result.run, status: 'FAILED', error } };
}

function unknownRun({ lossHint }: StateStore): never {
  throw new PosternError(
    'unknown_run',
    `That runId is not known here: a run is kept for ${RETENTION.run.minutes} minutes after its end. ` +
      `Run the collection again. ${lossHint}`,
  );
}
