import { join } from 'node:path';
import type { RunInput } from '@postern/protocol';
import type { FileAccess, RunOptions } from '@postern/runner';
import { type Collection, type LocatedRequest, PosternError } from '@postern/runner/model';
import { type DataOptions, readDataFile } from '@postern/store';
import type { Call, RunSpec } from '../call/call';
import { workspaceFiles } from '../policy/files';
import { refuseMasks } from '../policy/masks';
import { NO_ENVIRONMENT } from '../results/wording';
import { bindSession } from '../state/sessions';
import { workspaceLogins } from './logins';
import { findEnvironment } from './selection';
import { type OpenWorkspace, withoutFolders } from './workspaces';

/** What a call has chosen to run. */
export interface Choice extends Pick<RunOptions, 'edit' | 'iterations' | 'bail' | 'parallel' | 'stream'> {
  collection: Collection;
  requests: LocatedRequest[];
}

/** A run that is ready to start. Making one has no effect on anything. */
export interface Plan {
  workspace: OpenWorkspace;
  spec: RunSpec & Choice;
  /** Where the run differs from what was asked for. */
  warnings?: string[];
}

export async function planRun(input: RunInput, workspace: OpenWorkspace, choice: Choice, call: Call): Promise<Plan> {
  const { source, contents } = workspace;
  const { settings } = call.runtime;
  refuseMasks({ environmentOverrides: input.environmentOverrides, data: input.data, ...choice.edit });
  const session = await call.joinSession(input.session);
  const sessionEnvironment = session?.scope?.workspaceId === source.id ? session.scope.environmentId : '';
  const environment = findEnvironment(contents, input.environmentId ?? (sessionEnvironment || undefined));
  if (session) {
    const { id: environmentId = '', name: environmentName = NO_ENVIRONMENT } = environment ?? {};
    bindSession(session, { workspaceId: source.id, environmentId, environmentName });
  }

  const files = workspaceFiles(source, contents, call.runtime);
  const reading = { maxSourceBytes: settings.maxSourceBytes, asText: choice.collection.dialect?.textData };
  const data = typeof input.data === 'string' ? await readRows(input.data, source.root, files, reading) : input.data;
  if (data?.length === 0) throw new PosternError('no_data', 'data has no rows. Give at least one, or leave it out.');
  return {
    workspace,
    spec: {
      environment,
      environments: contents.environments,
      globals: contents.globals,
      logins: workspaceLogins(call.runtime, source, contents, environment, settings),
      overrides: input.environmentOverrides,
      data,
      dataFromCaller: Array.isArray(input.data),
      files,
      ...choice,
    },
  };
}

async function readRows(path: string, root: string, files: FileAccess, options: DataOptions) {
  // Any text reads as CSV, so without this a call could turn each file of the workspace into variables.
  if (!/\.(csv|tsv|json)$/i.test(path)) {
    throw new PosternError('invalid_data', 'data must be rows, or the path of a .csv, .tsv or .json file.');
  }
  return readDataFile(join(root, (await files.read(path)).path), options).catch(withoutFolders(root));
}
