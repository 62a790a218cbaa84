import assert from 'node:assert/strict';
import * as z from 'zod';
import type { WorkspaceBackend } from '../backend/workspace';
import type { ContractClient, Fixture } from './contract';
import * as results from './results';

/**
 * Overrides, `bail` and cancelling are tested best when a URL starts with a variable, as `{{base}}/orders` does: the
 * tests then point it at a server of their own. Otherwise, give `variable` and `failing`.
 */
export interface WorkspaceFixture extends Fixture {
  /** Its default workspace needs a collection with two requests or more. They are really run, and must pass. */
  workspaces: WorkspaceBackend;
  /** One that those requests use, whose value shows in a result or in `received`. Unless given, one in their URLs. */
  variable?: string;
  /** The arguments of a `run_collection` in which a request fails. */
  failing?: { collectionId: string; environmentOverrides?: Record<string, string> };
}

export const listRequests = (client: ContractClient, input = {}) =>
  client.call('list_requests', input, z.object({ matched: z.int(), requests: z.array(results.request) }));

export async function firstCollection(client: ContractClient) {
  const [first] = (await listRequests(client)).requests;
  assert.ok(first, 'The fixture has no request');
  const { collectionId } = first;
  return { first, collectionId, ...(await listRequests(client, { collectionId })) };
}
