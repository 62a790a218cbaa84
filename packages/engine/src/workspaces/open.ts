import type { WorkspaceBackend } from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import type { Runtime } from '../call/runtime';
import type { Sources } from '../sources/sort';
import { createWorkspaceBackend } from './backend';
import { Workspaces } from './workspaces';

/** Fails unless at least one workspace can be run. */
export async function openWorkspaceBackend(
  { workspaces = [], rescan, isRegistry }: Sources,
  runtime: Runtime,
): Promise<WorkspaceBackend> {
  const reasons: string[] = [];
  for (const source of workspaces) {
    try {
      for (const warning of (await source.load()).warnings) runtime.warn(warning);
    } catch (error) {
      if (!(error instanceof PosternError)) throw error;
      reasons.push(`${source.name}: ${error.message}`);
      continue;
    }
    // The others load with the first call.
    for (const reason of reasons) runtime.warn(reason);
    return createWorkspaceBackend(new Workspaces(workspaces, rescan, runtime), runtime);
  }
  const wayOut = `\nName a workspace folder, or point ‹dataDir› at EasyPostman's data folder (now ${runtime.dataRoot}).`;
  throw new PosternError(
    'no_workspace',
    `No runnable workspace found. ${reasons.join('; ')}${isRegistry ? wayOut : ''}`,
  );
}
