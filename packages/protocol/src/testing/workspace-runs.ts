import assert from 'node:assert/strict';
import * as z from 'zod';
import type { RequestSummary } from '../backend/workspace';
import { assertSent, type Checks, type ContractClient, isWrite, MARKER, READER, soon } from './contract';
import * as results from './results';
import { cancelWhileWaiting, echo, hangUp, hasBaseVariable, withStandIn } from './stand-in';
import { firstCollection, listRequests, type WorkspaceFixture } from './workspace-fixture';

type Attempt = Awaited<ReturnType<ContractClient['attempt']>>;

const reportOf = ({ isError, structuredContent }: Attempt) =>
  isError ? undefined : results.run.parse(structuredContent).run;

/** The value of such a variable is hidden, so a result cannot show that it was used. */
const SECRET_NAME = /token|key|secret|pass|pwd|auth|session|sig|cred|cookie|jwt|bearer/i;

const plainVariableOf = ({ url }: RequestSummary) =>
  [...url.matchAll(/\{\{\s*([^\s{}$]+)\s*\}\}/g)]
    .filter(({ index }) => /[^:/][/?]/.test(url.slice(0, index)))
    .map(([, name = '']) => name)
    .find((name) => !SECRET_NAME.test(name));

/** The two ways to run a request. A backend may well get only one of them right. */
const callsOf = ({ id, collectionId }: RequestSummary) =>
  Object.entries({ run_request: { requestId: id }, run_collection: { collectionId } });

async function assertBails(client: ContractClient, input: Record<string, unknown>) {
  const run = async (bail: boolean) =>
    (await client.call('run_collection', { ...input, iterations: 2, bail }, results.run)).run;
  const [whole, bailed] = [await run(false), await run(true)];
  assert.equal(whole.status, 'FAILED', 'A run with a failed request was called a success');
  assert.ok(whole.failedRequests > 1, 'Without bail, the run stopped at its first failure');
  const outcome = [bailed.status, bailed.failedRequests, bailed.requests.at(-1)?.passed];
  assert.deepEqual(outcome, ['FAILED', 1, false], 'bail was ignored');
}

export const runChecks: Checks<WorkspaceFixture> = {
  async 'the request that is named runs, and only the names of overrides come back'(client) {
    for (const { id } of (await firstCollection(client)).requests.slice(0, 2)) {
      const input = { requestId: id, environmentOverrides: { unusedB: MARKER, unusedA: '2' } };
      const { run, responses, environmentOverridesApplied } = await client.call('run_request', input, results.run);
      assert.deepEqual([run.status, run.totalRequests, run.passedRequests], ['SUCCESS', 1, 1]);
      assert.deepEqual(
        responses.map(({ requestId }) => requestId),
        [id],
        'Another request ran',
      );
      assert.deepEqual(environmentOverridesApplied, ['unusedA', 'unusedB']);
    }
  },

  async 'a collection runs every request in every iteration'(client) {
    const { collectionId, matched } = await firstCollection(client);
    const input = { collectionId, iterations: 2 };
    const { run, omittedRequestDetails } = await client.call('run_collection', input, results.run);
    const totals = [run.iterations, run.totalRequests, run.passedRequests];
    assert.deepEqual(totals, [2, 2 * matched, 2 * matched], 'Not every request ran twice and passed');
    assert.equal(run.requests.length + omittedRequestDetails, run.totalRequests);
  },

  async 'an override replaces a saved value, for that call only'(client, { variable, received }) {
    const { collectionId, requests } = await firstCollection(client);
    const name = variable ?? requests.map(plainVariableOf).find(Boolean);
    if (!name) return;
    const user = requests.find(({ url }) => url.includes(`{{${name}}}`));
    for (const [tool, input] of user ? callsOf(user) : Object.entries({ run_collection: { collectionId } })) {
      const traceOf = async (environmentOverrides?: object) => {
        const [sent, result] = await client.watch(received, tool, { ...input, environmentOverrides });
        return sent + JSON.stringify(result.structuredContent);
      };
      assertSent(await traceOf({ [name]: MARKER }), MARKER, `The override of ${name}`);
      assert.ok(!(await traceOf()).includes(MARKER), 'An override was kept for the next call');
    }
  },

  async 'an override of the base URL is followed or refused, and what comes back shows no secret'(client) {
    const request = (await firstCollection(client)).requests.find(hasBaseVariable);
    if (!request) return;
    for (const [tool, input] of callsOf(request)) {
      await withStandIn(request, echo, async ({ overrides, wasReached }) => {
        const run = reportOf(await client.attempt(tool, { ...input, environmentOverrides: overrides }));
        const isShown = Object.values(overrides).some((base) => run?.requests.some(({ url }) => url.includes(base)));
        assert.ok(wasReached() || isShown || run?.status !== 'SUCCESS', 'The override of the base URL was ignored');
      });
    }
  },

  async 'bail stops a run at its first failure'(client, { failing }) {
    if (failing) return assertBails(client, failing);
    const { collectionId, requests } = await firstCollection(client);
    const request = requests.find(hasBaseVariable);
    if (!request) return;
    await withStandIn(request, hangUp, async ({ overrides, wasReached }) => {
      const input = { collectionId, environmentOverrides: overrides };
      const run = reportOf(await client.attempt('run_collection', input));
      if (run && (wasReached() || run.failedRequests)) await assertBails(client, input);
    });
  },

  async 'a call that is cancelled at once sends nothing, and is no success'(client, { received }) {
    for (const [tool, input] of callsOf((await firstCollection(client)).first)) {
      const [sent, result] = await client.watch(received, tool, input, AbortSignal.abort());
      const run = reportOf(result);
      assert.ok(!sent && !run?.passedRequests, `The signal was ignored by ${tool}`);
      assert.notEqual(run?.status, 'SUCCESS', `${tool} called a cancelled run a success`);
    }
  },

  async 'a run that is cancelled half-way is no success'(client) {
    const { collectionId, matched } = await firstCollection(client);
    const controller = new AbortController();
    const running = client.attempt('run_collection', { collectionId, iterations: 3 }, controller.signal);
    setImmediate(() => controller.abort());
    const run = reportOf(await running);
    assert.ok(run?.status !== 'SUCCESS' || run.totalRequests === 3 * matched, 'A cancelled run was called a success');
  },

  async 'cancelling ends a request that is waiting for its response'(client) {
    const request = (await firstCollection(client)).requests.find(hasBaseVariable);
    if (!request) return;
    for (const [tool, input] of callsOf(request)) {
      await cancelWhileWaiting(request, async (environmentOverrides, signal) => {
        const run = reportOf(await soon(client.attempt(tool, { ...input, environmentOverrides }, signal), signal));
        assert.ok(!signal.aborted || run?.status !== 'SUCCESS', 'A cancelled run was called a success');
      });
    }
  },

  async 'with readOnlyCallers, such a caller cannot send a write'(client, { workspaces, received }) {
    const write = (await listRequests(client)).requests.find(isWrite);
    if (!write || !workspaces.features?.readOnlyCallers) return;
    client.caller = READER;
    const [sent, result] = await client.watch(received, 'run_request', { requestId: write.id });
    assert.ok(!sent && !reportOf(result)?.passedRequests, 'A read-only caller sent a write');
  },

  async 'a preview sends nothing, and shows no secret'(client, { workspaces, received }) {
    if (!workspaces.previewRequest) return;
    for (const { id } of (await firstCollection(client)).requests) {
      const [sent] = await client.watch(received, 'preview_request', { requestId: id });
      assert.equal(sent, '', 'A preview sent a request');
      await client.call('preview_request', { requestId: id }, z.object({ method: z.string(), url: z.string() }));
    }
  },
};
