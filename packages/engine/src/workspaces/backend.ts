import type { WorkspaceBackend, WorkspaceSummary } from '@postern/protocol';
import { cutText, RESULT_ALLOWANCE, USUAL_CAPS } from '@postern/protocol/results';
import { PosternError } from '@postern/runner/model';
import type { WorkspaceSource } from '@postern/store';
import type { Call } from '../call/call';
import { handle } from '../call/handler';
import type { Runtime } from '../call/runtime';
import { firstThatFit, listed } from '../results/lists';
import { identifier, joinShown, type Safe, words } from '../show/shown';
import type { Runs } from './runs';
import type { Workspaces } from './workspaces';

const MAX_DESCRIPTION = 4096;

/** Joins the store's workspaces to the runner. All that runs requests loads with the first call that does. */
export function createWorkspaceBackend(workspaces: Workspaces, runtime: Runtime): WorkspaceBackend {
  let loading: Promise<Runs> | undefined;
  const runs = () => (loading ??= import('./runs').then(({ Runs }) => new Runs(workspaces, runtime)));

  async function summarise(source: WorkspaceSource, { show }: Call): Promise<Safe<WorkspaceSummary>> {
    const summary = {
      id: identifier(source.id),
      name: listed(show.label(source.name)),
      description: cutText(show.text(source.description), MAX_DESCRIPTION),
      type: identifier(source.type),
      current: source.current,
    };
    try {
      const { contents, catalogue } = await workspaces.open(source.id);
      const warnings = contents.warnings.slice(0, USUAL_CAPS.items).map((warning) => listed(show.label(warning)));
      return {
        ...summary,
        available: true,
        collectionCount: contents.collections.length,
        requestCount: catalogue.requests.length,
        environmentCount: contents.environments.length,
        ...(warnings.length > 0 && { warnings }),
      };
    } catch (error) {
      if (!(error instanceof PosternError)) throw error;
      return { ...summary, available: false, error: show.label(error.message) };
    }
  }

  const { allowEdits: edits, readOnly, downloads } = runtime.settings;
  return {
    features: {
      readOnlyCallers: true,
      session: true,
      data: true,
      select: true,
      stream: true,
      maxBytes: true,
      saveTo: downloads !== undefined,
      headers: edits,
      folder: true,
      parallel: true,
      detail: true,
      edits,
      readOnly,
    },

    listWorkspaces: handle(runtime, async (_input, call) => ({
      workspaces: await Promise.all((await workspaces.list()).map((source) => summarise(source, call))),
    })),

    listCollections: handle(runtime, async ({ workspaceId }, { show }) => {
      const { source, contents, catalogue } = await workspaces.open(workspaceId);
      const collections = contents.collections.map((collection) => ({
        id: identifier(collection.id),
        name: listed(show.label(collection.name)),
        description: cutText(show.text(collection.description ?? ''), MAX_DESCRIPTION),
        requestCount: catalogue.requestsOf(collection).length,
      }));
      return { workspaceId: identifier(source.id), collections };
    }),

    listEnvironments: handle(runtime, async ({ workspaceId }, { show }) => {
      const { source, contents } = await workspaces.open(workspaceId);
      const environments = contents.environments.map(({ id, name, active = false, variables }) => ({
        id: identifier(id ?? name),
        name: listed(show.label(name)),
        active,
        variableCount: variables.length,
        variableKeys: variables
          .filter(({ key, disabled }) => key.trim() && !disabled)
          .map(({ key }) => listed(show.label(key))),
      }));
      return { workspaceId: identifier(source.id), environments };
    }),

    listRequests: handle(runtime, async (input, { budget, show }) => {
      const { source, catalogue } = await workspaces.open(input.workspaceId);
      const { matches, areNearest } = await catalogue.list(input);
      const wanted = matches.slice(input.offset, input.offset + input.limit).map(({ summary }) => summary);
      const page = firstThatFit(wanted, budget + RESULT_ALLOWANCE - 1024, (summary) => summary);
      const more =
        page.length < wanted.length && words`No more fit one result. Go on at offset ${input.offset + page.length}.`;
      const isMiss = input.workspaceId === undefined && (areNearest || matches.length === 0);
      const hint =
        isMiss &&
        (await workspaces.elsewhere(source, async (other) => {
          const there = await other.catalogue.list(input);
          return there.matches.length > 0 && !(areNearest && there.areNearest);
        }));
      const nearest = areNearest && words`No request holds that exact text. These are the nearest, best first.`;
      const note = joinShown([more || nearest, hint ? show.label(hint) : false], ' ') || undefined;
      return { workspaceId: identifier(source.id), matched: matches.length, requests: page, note };
    }),

    runRequest: handle(runtime, async (input, call) => (await runs()).runRequest(input, call)),
    runCollection: handle(runtime, async (input, call) => (await runs()).runCollection(input, call)),
    previewRequest: handle(runtime, async (input, call) => (await runs()).previewRequest(input, call)),
    getRun: handle(runtime, async (input, call) => (await runs()).background.get(input, call)),
  };
}
