import type { WorkspaceBackend } from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import { openWorkspace, registeredWorkspaces, type WorkspaceSource } from '@postern/store';
import type { Services } from '../services';
import { createWorkspaceBackend } from './backend';
import { Workspaces } from './workspaces';

/** The workspaces at these paths or, with none, those that EasyPostman has registered. */
export async function workspaceSources(paths: string[], { options, dataRoot }: Services): Promise<WorkspaceSource[]> {
  const { environment: environmentFiles, globals: globalsFiles, maxSourceBytes } = options;
  const reading = { dataRoot, environmentFiles, globalsFiles, maxSourceBytes };
  if (paths.length === 0) return registeredWorkspaces(reading);
  const sources = await Promise.all(paths.map((path) => openWorkspace(path, reading)));
  return [...new Map(sources.map((source) => [source.id, source])).values()];
}

/** Fails unless at least one workspace can be run. */
export async function openWorkspaces(paths: string[], services: Services): Promise<WorkspaceBackend> {
  const sources = await workspaceSources(paths, services);
  const reasons: string[] = [];
  for (const source of sources) {
    try {
      for (const warning of (await source.load()).warnings) services.log.write('warn', warning);
    } catch (error) {
      if (!(error instanceof PosternError)) throw error;
      reasons.push(`${source.name}: ${error.message}`);
      continue;
    }
    // The others load when a call first needs them.
    for (const reason of reasons) services.log.write('warn', reason);
    return createWorkspaceBackend(new Workspaces(sources, services), services);
  }
  const wayOut = `\nName a workspace folder, or point --data-dir at EasyPostman's data folder (now ${services.dataRoot}).`;
  throw new PosternError(
    'no_workspace',
    `No runnable workspace found. ${reasons.join('; ')}${paths.length > 0 ? '' : wayOut}`,
  );
}
