import assert from 'node:assert/strict';
import * as z from 'zod';
import type { Awaitable } from '../backend/call';
import type { WorkspaceBackend } from '../backend/workspace';
import {
  assertUnique,
  type Checks,
  type ContractClient,
  type ContractTest,
  contract,
  type Fixture,
  UNKNOWN,
} from './contract';
import * as results from './results';

export interface WorkspaceFixture extends Fixture {
  /** Its default workspace needs a collection with two requests or more. They are really run, and must pass. */
  workspaces: WorkspaceBackend;
}

const listRequests = (client: ContractClient, input = {}) =>
  client.call('list_requests', input, z.object({ matched: z.int(), requests: z.array(results.request) }));

async function firstRequest(client: ContractClient) {
  const [first] = (await listRequests(client)).requests;
  assert.ok(first, 'The fixture has no request');
  return first;
}

const checks: Checks<WorkspaceFixture> = {
  async 'every available workspace can be opened by its id'(client) {
    const { workspaces } = await client.call(
      'list_workspaces',
      {},
      z.object({ workspaces: z.array(results.workspace) }),
    );
    const available = workspaces.filter((workspace) => workspace.available);
    assert.ok(available.length, 'No workspace is available');
    for (const { id } of available) {
      const workspaceId = z.literal(id);
      const [collections, environments] = [z.array(results.collection), z.array(results.environment)];
      await client.call('list_collections', { workspaceId: id }, z.object({ workspaceId, collections }));
      await client.call('list_environments', { workspaceId: id }, z.object({ workspaceId, environments }));
    }
  },

  async 'request ids are unique and stable'(client) {
    const { requests } = await listRequests(client);
    assertUnique(
      requests.map(({ id }) => id),
      'Request ids',
    );
    assert.deepEqual((await listRequests(client)).requests, requests);
  },

  async 'requests come a page at a time'(client) {
    const { requests, matched } = await listRequests(client);
    assert.ok(requests.length >= 2, 'The fixture needs two requests');
    assert.deepEqual(await listRequests(client, { limit: 1, offset: 1 }), { matched, requests: [requests[1]] });
  },

  async 'requests are found by name in any letter case, and by collection'(client) {
    const { id, name, collectionId } = await firstRequest(client);
    const { requests } = await listRequests(client, { query: name.toUpperCase(), collectionId });
    assert.ok(
      requests.some((request) => request.id === id),
      `"${name}" was not found`,
    );
    assert.equal((await listRequests(client, { query: 'zqxjzqxj' })).matched, 0);
    assert.equal((await listRequests(client, { collectionId: UNKNOWN })).matched, 0);
  },

  async 'an unknown id is a tool error'(client) {
    const { id } = await firstRequest(client);
    await client.refused('list_collections', { workspaceId: UNKNOWN });
    await client.refused('run_request', { requestId: UNKNOWN });
    await client.refused('run_request', { requestId: id, environmentId: UNKNOWN });
    await client.refused('run_collection', { collectionId: UNKNOWN });
  },

  async 'a request runs, and only the names of overrides come back'(client) {
    const { id } = await firstRequest(client);
    const input = { requestId: id, environmentOverrides: { unusedB: '1', unusedA: '2' } };
    const { run, responses, environmentOverridesApplied } = await client.call('run_request', input, results.run);
    assert.deepEqual([run.status, run.totalRequests, run.passedRequests], ['SUCCESS', 1, 1]);
    assert.deepEqual(
      responses.map(({ requestId }) => requestId),
      [id],
    );
    assert.deepEqual(environmentOverridesApplied, ['unusedA', 'unusedB']);
  },

  async 'a collection runs every request in every iteration'(client) {
    const { collectionId } = await firstRequest(client);
    const { matched } = await listRequests(client, { collectionId });
    const input = { collectionId, iterations: 2 };
    const { run, omittedRequestDetails } = await client.call('run_collection', input, results.run);
    assert.deepEqual([run.iterations, run.totalRequests, run.passedRequests], [2, 2 * matched, 2 * matched]);
    assert.equal(run.requests.length + omittedRequestDetails, run.totalRequests);
  },

  async 'a cancelled call does not pass'(client) {
    const { id } = await firstRequest(client);
    const { isError, structuredContent } = await client.attempt('run_request', { requestId: id }, AbortSignal.abort());
    assert.ok(isError || !results.run.parse(structuredContent).run.passedRequests, 'The signal was ignored');
  },
};

/**
 * The tests that every `WorkspaceBackend` passes. `setUp` is called for each.
 *
 * @example for (const { name, run } of workspaceContract(() => ({ workspaces: myBackend() }))) test(name, run);
 */
export function workspaceContract(setUp: () => Awaitable<WorkspaceFixture>): ContractTest[] {
  return contract(checks, setUp);
}
