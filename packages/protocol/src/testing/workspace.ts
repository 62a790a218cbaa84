import assert from 'node:assert/strict';
import * as z from 'zod';
import type { Awaitable } from '../backend/call';
import { assertUnique, type Checks, type ContractTest, contract, UNKNOWN } from './contract';
import * as results from './results';
import { firstCollection, listRequests, type WorkspaceFixture } from './workspace-fixture';
import { runChecks } from './workspace-runs';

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
    const { id, name, collectionId } = (await firstCollection(client)).first;
    const { requests } = await listRequests(client, { query: name.toUpperCase(), collectionId });
    assert.ok(
      requests.some((request) => request.id === id),
      `"${name}" was not found`,
    );
    assert.equal((await listRequests(client, { query: 'zqxjzqxj' })).matched, 0);
    assert.equal((await listRequests(client, { collectionId: UNKNOWN })).matched, 0);
  },

  async 'an unknown id is a tool error'(client) {
    const { id } = (await firstCollection(client)).first;
    await client.refused('list_collections', { workspaceId: UNKNOWN });
    await client.refused('run_request', { requestId: UNKNOWN });
    await client.refused('run_request', { requestId: id, environmentId: UNKNOWN });
    await client.refused('run_collection', { collectionId: UNKNOWN });
  },
};

/**
 * The tests that every `WorkspaceBackend` passes. `setUp` is called for each.
 *
 * @example for (const { name, run } of workspaceContract(() => ({ workspaces: myBackend() }))) test(name, run);
 */
export function workspaceContract(setUp: () => Awaitable<WorkspaceFixture>): ContractTest[] {
  return contract({ ...checks, ...runChecks }, setUp);
}
