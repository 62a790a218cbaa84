import * as z from 'zod';
import type { WorkspaceBackend } from '../backend/workspace';
import { offset, text } from './arguments';
import { pageTotals } from './page-totals';
import { READS, toolsOf } from './tool';

const defineTool = toolsOf<WorkspaceBackend>();

export const workspaceId = () =>
  text()
    .optional()
    .describe('An id or name from list_workspaces. Without it: the only workspace, or else the current one');

const listWorkspaces = defineTool({
  name: 'list_workspaces',
  title: 'List workspaces',
  description: 'List the workspaces of saved HTTP requests that this server may use, with their ids and sizes.',
  hints: READS,
  input: () => z.strictObject({}),
  async handle(input, backend, context) {
    const { workspaces } = await backend.listWorkspaces(input, context);
    const selection = 'Pass an id as workspaceId. Without it, tools use the only workspace, or else the current one.';
    return { data: { ...pageTotals(workspaces), selection, workspaces } };
  },
});

const listCollections = defineTool({
  name: 'list_collections',
  title: 'List collections',
  description: 'List the top-level collections of a workspace, with the number of requests in each.',
  hints: READS,
  input: () => z.strictObject({ workspaceId: workspaceId() }),
  async handle(input, backend, context) {
    const list = await backend.listCollections(input, context);
    return { data: { ...pageTotals(list.collections), ...list } };
  },
});

const listEnvironments = defineTool({
  name: 'list_environments',
  title: 'List environments',
  description: 'List the environments of a workspace with their variable names. Values are never returned.',
  hints: READS,
  input: () => z.strictObject({ workspaceId: workspaceId() }),
  async handle(input, backend, context) {
    const list = await backend.listEnvironments(input, context);
    return { data: { ...pageTotals(list.environments), note: 'Variable values are withheld.', ...list } };
  },
});

const listRequests = defineTool({
  name: 'list_requests',
  title: 'Find saved requests',
  description: 'Find saved requests and their ids. Narrow a large workspace with query or collectionId.',
  hints: READS,
  input: () =>
    z.strictObject({
      workspaceId: workspaceId(),
      collectionId: text().optional().describe('The id or exact name of a top-level collection'),
      query: text().optional().describe('Text to look for in the name, path, URL or method, in any letter case'),
      limit: z.int().min(1).max(500).optional().describe('100 unless given'),
      offset: offset(),
    }),
  async handle({ limit = 100, offset = 0, ...input }, backend, context) {
    const { requests, ...list } = await backend.listRequests({ ...input, limit, offset }, context);
    return { data: { ...list, ...pageTotals(requests, list.matched, offset), requests } };
  },
});

export const workspaceListTools = [listWorkspaces, listCollections, listEnvironments, listRequests];
