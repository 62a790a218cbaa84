import { realpathSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { directoryFiles, type FileAccess } from '@postern/runner';
import { PosternError } from '@postern/runner/model';
import type { LoadedWorkspace, WorkspaceSource } from '@postern/store';
import type { CommonOptions, Settings } from '../options/options';

const HIDDEN = /^\.(env(\..*)?|git|ssh|npmrc|netrc)$/i;

function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/** What a tool call may read: a folder, less the files that hold secrets and any copies of them, such as `FILE.bak`. */
export function toolFiles(
  root: string,
  settings: CommonOptions & Pick<Settings, 'store'>,
  sourceFiles: string[] = [],
): FileAccess {
  const { secrets, sslClientKey, sslClientCert, store, privateFiles = [], maxSourceBytes } = settings;
  const named = [secrets, sslClientKey, sslClientCert, store, ...privateFiles, ...sourceFiles].filter(
    (file) => file !== undefined,
  );
  return directoryFiles(root, {
    maxBytes: maxSourceBytes,
    isPrivate(path) {
      const parts = relative(realPath(root), path).split(sep);
      return (
        parts.some((part) => HIDDEN.test(part)) || named.some((file) => `${path}.`.startsWith(`${realPath(file)}.`))
      );
    },
  });
}

/** What a served workspace's requests may read. One that is not on the disk has no folder, so it may read nothing. */
export function workspaceFiles(source: WorkspaceSource, contents: LoadedWorkspace, settings: Settings): FileAccess {
  if (source.path !== undefined) return toolFiles(source.root, settings, contents.files);
  return {
    async read(path) {
      const reason = `This workspace is not on the disk, so ${path} cannot be read. Save it in a folder with its files.`;
      throw new PosternError('file_not_found', reason);
    },
  };
}
