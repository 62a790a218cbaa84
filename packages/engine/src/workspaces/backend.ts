import type { WorkspaceBackend, WorkspaceSummary } from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import type { WorkspaceSource } from '@postern/store';
import { cutText } from '../../results/cut';
import type { Services } from '../services';
import type { Runs } from './runs';
import type { Workspaces } from './workspaces';

const MAX_DESCRIPTION = 4096;

/** Joins the store's workspaces to the runner. All that runs requests loads with the first call that does. */
export function createWorkspaceBackend(workspaces: Workspaces, services: Services): WorkspaceBackend {
  let loading: Promise<Runs> | undefined;
  const runs = () => (loading ??= import('./runs').then(({ Runs }) => new Runs(workspaces, services)));

  async function summarise({ id, name, description, type, current }: WorkspaceSource): Promise<WorkspaceSummary> {
    const summary = { id, name, description, type, current };
    try {
      const { contents, catalogue } = await workspaces.open(id);
      return {
        ...summary,
        available: true,
        collectionCount: contents.collections.length,
        requestCount: catalogue.requests.length,
        environmentCount: contents.environments.length,
        ...(contents.warnings.length > 0 && { warnings: contents.warnings }),
      };
    } catch (error) {
      if (!(error instanceof PosternError)) throw error;
      return { ...summary, available: false, error: error.message };
    }
  }

  const { allowEdits: edits, readOnly } = services.options;
  return {
    features: { session: true, data: true, select: true, folder: true, detail: true, edits, readOnly },

    listWorkspaces: async () => ({ workspaces: await Promise.all(workspaces.sources.map(summarise)) }),

    async listCollections({ workspaceId }) {
      const { source, contents, catalogue } = await workspaces.open(workspaceId);
      const collections = contents.collections.map((collection) => ({
        id: collection.id,
        name: catalogue.redactor.label(collection.name),
        description: cutText(catalogue.redactor.text(collection.description ?? ''), MAX_DESCRIPTION),
        requestCount: catalogue.requestsOf(collection).length,
      }));
      return { workspaceId: source.id, collections };
    },

    async listEnvironments({ workspaceId }) {
      const { source, contents } = await workspaces.open(workspaceId);
      const environments = contents.environments.map(({ id, name, active = false, variables }) => ({
        id: id ?? name,
        name,
        active,
        variableCount: variables.length,
        variableKeys: variables.filter(({ key, disabled }) => key.trim() && !disabled).map(({ key }) => key),
      }));
      return { workspaceId: source.id, environments };
    },

    async listRequests(input) {
      const { source, catalogue } = await workspaces.open(input.workspaceId);
      const { requests, note } = await catalogue.list(input);
      const page = requests.slice(input.offset, input.offset + input.limit);
      return { workspaceId: source.id, matched: requests.length, requests: page, note };
    },

    runRequest: async (input, context) => (await runs()).runRequest(input, context),
    runCollection: async (input, context) => (await runs()).runCollection(input, context),
    previewRequest: async (input) => (await runs()).previewRequest(input),
    getRun: async (input, context) => (await runs()).getRun(input, context),
  };
}
