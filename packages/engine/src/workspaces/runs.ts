import { randomUUID } from 'node:crypto';
import type { CallContext, GetRunInput, RunCollectionInput, RunRequestInput, RunResult } from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import { compileSelection } from '../../results/select';
import { ROUTING_HINT } from '../../results/wording';
import type { Services } from '../services';
import { Job } from './job';
import { type Plan, planRun } from './plan';
import { previewOf } from './preview';
import { resultOf, type View } from './result';
import { findCollection, requestsInFolder } from './selection';
import { Sessions } from './sessions';
import type { Workspaces } from './workspaces';
import { describeWrites, mayWrite } from './writes';

const MAX_BACKGROUND_RUNS = 20;
const KEEP_MINUTES = 30;

/** The tools that run saved requests. */
export class Runs {
  readonly #sessions = new Sessions();
  readonly #queue: LimitFunction;
  /** The runs that outlasted their call. One that has ended is only its result, which holds no large body. */
  readonly #running = new Map<string, { job: Job; view: View }>();
  readonly #ended = new LRUCache<string, Promise<RunResult>>({
    max: 100,
    ttl: KEEP_MINUTES * 60_000,
    ttlAutopurge: true,
  });

  constructor(
    private readonly workspaces: Workspaces,
    private readonly services: Services,
  ) {
    this.#queue = pLimit(services.options.concurrency ?? 1);
  }

  async runRequest(input: RunRequestInput, context: CallContext): Promise<RunResult> {
    const selection = await compileSelection(input.select);
    const { plan, located } = await this.#planRequest(input);
    return this.#run(plan, located.request.name, { selectionMode: 'MCP_REQUEST', selection }, context);
  }

  async previewRequest(input: RunRequestInput) {
    const { plan, located } = await this.#planRequest(input);
    return { workspaceId: plan.workspace.source.id, ...(await previewOf(located, plan, this.services)) };
  }

  async runCollection(input: RunCollectionInput, context: CallContext): Promise<RunResult> {
    const { folder, iterations, bail, detail, waitSeconds } = input;
    const workspace = await this.workspaces.open(input.workspaceId);
    const { contents, catalogue } = workspace;
    const collection = catalogue.choosing(() => findCollection(contents, input.collectionId));
    const requests = catalogue.choosing(() =>
      folder === undefined ? catalogue.requestsOf(collection) : requestsInFolder([collection], folder),
    );
    const shared = { services: this.services, sessions: this.#sessions };
    const plan = await planRun(input, workspace, { collection, requests, iterations, bail }, shared);
    const view: View = { selectionMode: 'MCP_COLLECTION', failuresOnly: detail === 'failures' };
    return this.#run(plan, collection.name, view, context, waitSeconds);
  }

  async getRun({ runId, waitSeconds, cancel }: GetRunInput, context: CallContext): Promise<RunResult> {
    const running = this.#running.get(runId);
    if (running) {
      if (cancel) running.job.cancel();
      await running.job.follow(context, cancel ? undefined : waitSeconds * 1000);
    }
    const result = this.#ended.get(runId) ?? (running && resultOf(running.job, running.view, this.services));
    if (result) return result;
    throw new PosternError(
      'unknown_run',
      `That runId is not known here: a run is kept for ${KEEP_MINUTES} minutes after its end, and not over a restart. ` +
        `Run the collection again. ${ROUTING_HINT}`,
    );
  }

  async #planRequest(input: RunRequestInput) {
    const { body, query, pathVariables } = input;
    const workspace = await this.workspaces.open(input.workspaceId);
    const located = workspace.catalogue.choosing(() => workspace.catalogue.request(input.requestId));
    const edit = (body ?? query ?? pathVariables) === undefined ? undefined : { body, query, pathVariables };
    const shared = { services: this.services, sessions: this.#sessions };
    return {
      located,
      plan: await planRun(input, workspace, { collection: located.parents[0], requests: [located], edit }, shared),
    };
  }

  async #run(plan: Plan, subject: string, view: View, context: CallContext, waitSeconds?: number): Promise<RunResult> {
    const { services } = this;
    const { redactor, options, session } = plan;
    if (waitSeconds !== undefined && this.#running.size >= MAX_BACKGROUND_RUNS) {
      const message = `The limit of ${MAX_BACKGROUND_RUNS} unfinished runs is reached. Follow or cancel one with get_run.`;
      throw new PosternError('too_many_runs', message);
    }
    const call = { subject, redactor };
    const writes = services.options.confirmWrites ? options.requests.filter(mayWrite) : [];
    const confirmed =
      writes.length > 0 &&
      (await services.policy.confirmWrite(context, call, () => describeWrites(writes, options, redactor)));

    const job = new Job(plan, services.policy.gate({ ...call, confirmed }), services, this.#queue);
    try {
      await job.follow(context, waitSeconds === undefined ? undefined : waitSeconds * 1000);
    } catch (error) {
      job.cancel();
      throw error;
    }
    if (session) this.#sessions.keep(session);
    return resultOf(job, job.isDone ? view : this.#detach(job, view), services);
  }

  /** Lets a run go on after its call has returned. */
  #detach(job: Job, callView: View): View {
    const runId = randomUUID();
    const view = { ...callView, runId };
    this.#running.set(runId, { job, view });
    const result = job.done.then(() => resultOf(job, view, this.services));
    const retire = () => {
      this.#ended.set(runId, result);
      this.#running.delete(runId);
    };
    result.then(retire, retire);
    return view;
  }
}
