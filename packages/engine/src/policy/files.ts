import { realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { directoryFiles, type FileAccess } from '@postern/runner';
import { PosternError } from '@postern/runner/model';
import { type LoadedWorkspace, LoginFile, type WorkspaceSource } from '@postern/store';
import type { CommonOptions, Settings } from '../options/options';
import { hasCredentialName, holdsSavedSecrets } from './private-files';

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
  const named = [
    secrets,
    sslClientKey,
    sslClientCert,
    settings.sslClientCertList,
    store,
    new LoginFile().path,
    ...privateFiles,
    ...sourceFiles,
  ].filter((file) => file !== undefined);
  return directoryFiles(root, {
    maxBytes: maxSourceBytes,
    isPrivate(path) {
      const parts = relative(realPath(root), path).split(sep);
      return hasCredentialName(parts) || named.some((file) => `${path}.`.startsWith(`${realPath(file)}.`));
    },
  });
}

/** `toolFiles` for a caller who chooses the paths: files that belong to another workspace or program are left out too. */
export function servedFiles(root: string, settings: Settings, sourceFiles?: string[]): FileAccess {
  const files = toolFiles(root, settings, sourceFiles);
  const verdicts = new Map<string, Promise<boolean>>();
  return {
    async read(path, from) {
      const file = await files.read(path, from);
      const { maxSourceBytes } = settings;
      const verdict =
        verdicts.get(file.path) ?? holdsSavedSecrets(join(root, file.path), file.bytes, { maxSourceBytes });
      verdicts.set(file.path, verdict);
      if (!(await verdict)) return file;
      const reason = `The file ${path} holds saved requests, an environment or a key, so a tool cannot use it. Choose another.`;
      throw new PosternError('file_private', reason);
    },
  };
}

/** What a served workspace's requests may read. One that is not on the disk has no folder, so it may read nothing. */
export function workspaceFiles(source: WorkspaceSource, contents: LoadedWorkspace, settings: Settings): FileAccess {
  if (source.path !== undefined) return servedFiles(source.root, settings, contents.files);
  return {
    async read(path) {
      const reason = `This workspace is not on the disk, so ${path} cannot be read. Save it in a folder with its files.`;
      throw new PosternError('file_not_found', reason);
    },
  };
}
