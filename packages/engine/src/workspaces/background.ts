import { randomUUID } from 'node:crypto';
import { type GetRunInput, type RunResult, ToolError } from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import type { Call } from '../call/call';
import { toToolError } from '../call/handler';
import { HEARTBEAT_MS, waitFor } from '../call/wait';
import { identifier, type Safe, words } from '../show/shown';
import { RETENTION, ROUTING_HINT, type RunRecord } from '../state/store';
import type { Job } from './job';
import { resultOf, type View } from './result';

const MAX_RUNNING = 20;
/** How often a run's record is written, and read by a call that waits for it. */
const TICK_MS = 250;
/** A record that has not been written for this long belongs to a process that has ended. */
const LOST_AFTER_MS = 10_000;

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

  checkRoom(): void {
    if (this.#running.size < MAX_RUNNING) return;
    const message = `The limit of ${MAX_RUNNING} unfinished runs is reached. Follow or cancel one with get_run.`;
    throw new PosternError('too_many_runs', message);
  }

  /** Lets a run go on after its call has returned, and gives its result so far. */
  async detach(job: Job, callView: View): Promise<Safe<RunResult>> {
    const { runtime, owner } = job.call;
    const id = randomUUID();
    const view = { ...callView, runId: identifier(id) };
    const state = await runtime.state();
    let last = await snapshot(job, view);

    const write = async (record: RunRecord) => {
      last = record;
      await state.update('run', owner, id, (latest) => {
        if (latest?.isCancelled) job.cancel();
        return latest?.isDone ? latest : { ...record, isCancelled: latest?.isCancelled };
      });
    };
    const publish = async () => job.isDone || write(await snapshot(job, view));
    await job.call.saveSession();
    await write(last);

    // A write that fails is made good by the next.
    const ticks = setInterval(() => publish().catch(() => {}), TICK_MS).unref();
    const published = job.done
      .then(() => snapshot(job, view))
      .catch((cause): RunRecord => {
        const { type, message } = toToolError(cause, runtime, job.call.show);
        return { ...last, error: { type, message }, isDone: true };
      })
      .then(write)
      .catch((error) => toToolError(error, runtime))
      .finally(() => {
        clearInterval(ticks);
        this.#running.delete(id);
      });
    this.#running.set(id, { job, publish, published });
    return last.result;
  }

  async get({ runId, waitSeconds, cancel }: GetRunInput, call: Call): Promise<Safe<RunResult>> {
    const state = await call.runtime.state();
    const read = async () => (await state.get('run', call.owner, runId)) ?? unknownRun();
    let record = await read();
    const local = this.#running.get(runId);
    if (cancel && !record.isDone) {
      await state.update('run', call.owner, runId, (latest) => ({ ...(latest ?? record), isCancelled: true }));
      local?.job.cancel();
    }

    const deadline = Date.now() + (cancel ? LOST_AFTER_MS : waitSeconds * 1000);
    const isLost = () => !local && !record.isDone && Date.now() - record.updatedAt > LOST_AFTER_MS;
    let reported = { progress: record.progress.progress, at: Date.now() };
    while (!record.isDone && !isLost() && Date.now() < deadline && !call.context.closing?.aborted) {
      await waitFor(local?.published, call, Math.min(TICK_MS, deadline - Date.now()));
      record = await read();
      if (record.progress.progress === reported.progress && Date.now() - reported.at < HEARTBEAT_MS) continue;
      reported = { progress: record.progress.progress, at: Date.now() };
      call.progress(record.progress);
    }
    if (local && !record.isDone) {
      await (local.job.isDone ? local.published : local.publish());
      record = await read();
    }
    if (record.error) throw new ToolError(record.error.type, record.error.message);
    return isLost() ? asLost(record.result) : record.result;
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

function unknownRun(): never {
  throw new PosternError(
    'unknown_run',
    `That runId is not known here: a run is kept for ${RETENTION.run.minutes} minutes after its end, and not over a ` +
      `restart. Run the collection again. ${ROUTING_HINT}`,
  );
}
