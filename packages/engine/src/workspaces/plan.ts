import { join } from 'node:path';
import type { RunInput } from '@postern/protocol';
import type { FileAccess, RunOptions } from '@postern/runner';
import { type Collection, type LocatedRequest, PosternError } from '@postern/runner/model';
import { Redactor } from '@postern/runner/redact';
import { readDataFile } from '@postern/store';
import { NO_ENVIRONMENT } from '../../results/wording';
import type { Services } from '../services';
import { toolFiles } from '../tool-files';
import { findEnvironment } from './selection';
import { checkHome, type OpenSession, type Sessions } from './sessions';
import { type OpenWorkspace, withoutFolders } from './workspaces';

/** What a call has chosen to run. */
export interface Choice extends Pick<RunOptions, 'edit' | 'iterations' | 'bail'> {
  collection: Collection;
  requests: LocatedRequest[];
}

/** A run that is ready to start. Making one has no effect on anything. */
export interface Plan {
  workspace: OpenWorkspace;
  session?: OpenSession;
  redactor: Redactor;
  options: RunOptions & Choice;
}

export async function planRun(
  input: RunInput,
  workspace: OpenWorkspace,
  choice: Choice,
  { services, sessions }: { services: Services; sessions: Sessions },
): Promise<Plan> {
  const { source, contents, catalogue } = workspace;
  const resumed = input.session === undefined || input.session === 'new' ? undefined : sessions.get(input.session);
  const resumedEnvironment = resumed?.workspaceId === source.id ? resumed.environmentId || undefined : undefined;
  const environment = findEnvironment(contents, input.environmentId ?? resumedEnvironment);
  const home = {
    workspaceId: source.id,
    environmentId: environment?.id ?? '',
    environmentName: environment?.name ?? NO_ENVIRONMENT,
  };
  if (resumed) checkHome(resumed, home);

  const redactor = resumed?.redactor ?? new Redactor({ parent: catalogue.redactor });
  // The files have been edited since the session began.
  if (resumed && resumed.firstContents !== contents) redactor.addWorkspace(contents);
  const session = input.session === 'new' ? sessions.create(home, redactor, contents) : resumed;

  const files = toolFiles(source.root, services.options, contents.files);
  const data = typeof input.data === 'string' ? await readRows(input.data, source.root, files, services) : input.data;
  if (data?.length === 0) throw new PosternError('no_data', 'data has no rows. Give at least one, or leave it out.');
  return {
    workspace,
    session,
    redactor,
    options: {
      ...choice,
      environment,
      globals: contents.globals,
      secrets: services.secrets,
      overrides: input.environmentOverrides,
      data,
      dataFromCaller: Array.isArray(input.data),
      files,
      session: session?.state,
      redactor,
    },
  };
}

async function readRows(path: string, root: string, files: FileAccess, { options }: Services) {
  // Any text reads as CSV, so without this a call could turn each file of the workspace into variables.
  if (!/\.(csv|tsv|json)$/i.test(path)) {
    throw new PosternError('invalid_data', 'data must be rows, or the path of a .csv, .tsv or .json file.');
  }
  return readDataFile(join(root, (await files.read(path)).path), options).catch(withoutFolders(root));
}
