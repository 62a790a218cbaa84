import { realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { directoryFiles, type FileAccess } from '@postern/runner';
import { type DataRow, PosternError } from '@postern/runner/model';
import { readDataFile } from '@postern/store';
import type { Services } from '../services';
import type { OpenWorkspace } from './workspaces';

const HIDDEN = /^\.(env(\..*)?|git|ssh|npmrc|netrc)$/i;

function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/** What a tool call may read: the workspace's folder, less the files that hold its secrets. */
export function workspaceFiles({ source, contents }: OpenWorkspace, { options }: Services): FileAccess {
  return directoryFiles(source.root, {
    maxBytes: options.maxSourceBytes,
    isPrivate(path) {
      const named = [options.secrets, options.sslClientKey, options.sslClientCert].filter((file) => file !== undefined);
      const isHidden = relative(realPath(source.root), path)
        .split(sep)
        .some((part) => HIDDEN.test(part));
      return isHidden || [...contents.files, ...named].some((file) => realPath(file) === path);
    },
  });
}

export async function readWorkspaceData(
  path: string,
  workspace: OpenWorkspace,
  services: Services,
): Promise<DataRow[]> {
  const { root } = workspace.source;
  const file = await workspaceFiles(workspace, services).read(path);
  return readDataFile(join(root, file.path), services.options).catch((error) => {
    throw error instanceof PosternError
      ? new PosternError(error.code, error.message.replaceAll(root + sep, ''))
      : error;
  });
}
