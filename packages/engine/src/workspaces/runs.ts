import type { RunCollectionInput, RunRequestInput, RunResult } from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Call } from '../call/call';
import type { Runtime } from '../call/runtime';
import { HEARTBEAT_MS, waitFor } from '../call/wait';
import { RANGES } from '../options/ranges';
import { checkEditedHeaders } from '../policy/headers';
import { shapingOf } from '../results/build';
import { identifier, type Safe } from '../show/shown';
import { BackgroundRuns } from './background';
import { Job } from './job';
import { type Plan, planRun } from './plan';
import { previewOf } from './preview';
import { resultOf, type View } from './result';
import { findCollection, requestsInFolder } from './selection';
import type { Workspaces } from './workspaces';
import { describeWrites, possibleWrites } from './writes';

/** Of one caller, in one process: the runs that may outlast their call. */
const MAX_DETACHABLE = 20;

/** The tools that run saved requests. */
export class Runs {
  readonly background = new BackgroundRuns();
  readonly #queue: LimitFunction;
  readonly #jobs = new Map<Job, { isDetachable: boolean }>();

  constructor(
    private readonly workspaces: Workspaces,
    runtime: Runtime,
  ) {
    this.#queue = pLimit(runtime.settings.concurrency ?? RANGES.concurrency.byDefault);
    runtime.onClose(() => {
      const jobs = [...this.#jobs.keys()];
      for (const job of jobs) job.cancel();
      return Promise.allSettled([...jobs.map(({ done }) => done), this.background.close()]);
    });
  }

  async runRequest(input: RunRequestInput, call: Call): Promise<Safe<RunResult>> {
    const shaping = await shapingOf(input, call);
    const { plan, located } = await this.#planRequest(input, call);
    if (shaping.download && Number(plan.spec.data?.length) > 1) {
      throw new PosternError('invalid_save_to', 'saveTo takes one response. Give data one row.');
    }
    return this.#run(plan, located.request.name, { selectionMode: 'MCP_REQUEST', ...shaping }, call);
  }

  async previewRequest(input: RunRequestInput, call: Call) {
    const { plan, located } = await this.#planRequest(input, call);
    return { workspaceId: identifier(plan.workspace.source.id), ...(await previewOf(located, plan, call)) };
  }

  async runCollection(input: RunCollectionInput, call: Call): Promise<Safe<RunResult>> {
    const { folder, iterations, bail, stream, parallel = 1, detail, waitSeconds } = input;
    call.lowerBudget(input.maxBytes);
    const [workspace, collection] = await this.workspaces.find(input.workspaceId, ({ contents }) =>
      findCollection(contents, input.collectionId),
    );
    const requests =
      folder === undefined ? workspace.catalogue.requestsOf(collection) : requestsInFolder([collection], folder);
    const { maxParallel = RANGES.maxParallel.byDefault } = call.runtime.settings;
    const choice = { collection, requests, iterations, bail, stream, parallel: Math.min(parallel, maxParallel) };
    const plan = await planRun(input, workspace, choice, call);
    if (parallel > maxParallel) plan.warnings = [`parallel was lowered to ${maxParallel}, the limit of ‹maxParallel›.`];
    const view: View = { selectionMode: 'MCP_COLLECTION', failuresOnly: detail === 'failures' };
    return this.#run(plan, collection.name, view, call, waitSeconds);
  }

  async #planRequest(input: RunRequestInput, call: Call) {
    const { body, query, pathVariables, headers, stream } = input;
    const send = stream?.send?.length ? stream.send : undefined;
    if (send && !call.runtime.settings.allowEdits) {
      throw new PosternError(
        'edits_not_allowed',
        'stream.send needs ‹allowEdits›. Leave it out, or have the operator add that.',
      );
    }
    checkEditedHeaders(Object.keys(headers ?? {}));
    const [workspace, located] = await this.workspaces.find(input.workspaceId, ({ catalogue }) =>
      catalogue.request(input.requestId),
    );
    const changes = { body, query, pathVariables, headers, send };
    const edit = Object.values(changes).some((change) => change !== undefined) ? changes : undefined;
    const choice = { collection: located.parents[0], requests: [located], edit, stream };
    return { located, plan: await planRun(input, workspace, choice, call) };
  }

  async #run(plan: Plan, subject: string, view: View, call: Call, waitSeconds?: number): Promise<Safe<RunResult>> {
    const isDetachable = waitSeconds !== undefined;
    const writes = call.runtime.settings.confirmWrites ? possibleWrites(plan.spec.requests, plan.spec.edit) : [];
    if (writes.length > 0) {
      // Nobody is asked about a run that would be refused.
      if (isDetachable) this.#checkRoom(call.owner);
      await call.confirm(subject, () => describeWrites(writes, plan.spec, call.show));
    }

    if (isDetachable) this.#checkRoom(call.owner);
    const job = new Job(plan, subject, call, this.#queue);
    const forget = () => this.#jobs.delete(job);
    this.#jobs.set(job, { isDetachable });
    job.done.then(forget, forget);
    try {
      await follow(job, call, waitSeconds === undefined ? undefined : waitSeconds * 1000);
      return await (job.isDone ? resultOf(job, view) : this.background.detach(job, view));
    } catch (error) {
      job.cancel();
      throw error;
    }
  }

  #checkRoom(owner: string): void {
    const own = [...this.#jobs].filter(([{ call }, { isDetachable }]) => isDetachable && call.owner === owner);
    if (own.length < MAX_DETACHABLE) return;
    const message = `The limit of ${MAX_DETACHABLE} unfinished runs is reached. Follow or cancel one with get_run.`;
    throw new PosternError('too_many_runs', message);
  }
}

/** Reports progress to a call until the run ends, the time passes, or the call is cancelled. */
async function follow(job: Job, call: Call, waitMs?: number): Promise<void> {
  const report = () => call.progress(job.progress);
  const heartbeat = setInterval(report, HEARTBEAT_MS);
  job.onProgress = report;
  if (job.isQueued) report();
  try {
    await waitFor(job.done, call, waitMs);
  } finally {
    clearInterval(heartbeat);
    job.onProgress = undefined;
  }
}
