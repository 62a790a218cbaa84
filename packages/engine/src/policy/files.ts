import { realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { directoryFiles, type FileAccess } from '@postern/runner';
import { PosternError } from '@postern/runner/model';
import { type LoadedWorkspace, LoginFile, type WorkspaceSource } from '@postern/store';
import type { Runtime } from '../call/runtime';
import type { CommonOptions, Settings } from '../options/options';
import { hasCredentialName, holdsSavedSecrets } from './private-files';

function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

type FileList = readonly string[];

/** Kept, because a workspace can be saved in thousands of files. */
const realPaths = new WeakMap<FileList, Set<string>>();

/** Whether a real path is in the list, or is a copy of a file in it, such as `FILE.bak` or `FILE~`. */
function isListed(path: string, files: FileList): boolean {
  const listed = realPaths.get(files) ?? new Set(files.map(realPath));
  realPaths.set(files, listed);
  return [...path.matchAll(/[.~]|$/g)].some(({ index }) => listed.has(path.slice(0, index)));
}

/** What a run may read: a folder, less the files that hold secrets. `sourceFiles` has a list for each workspace. */
export function toolFiles(
  root: string,
  settings: CommonOptions & Pick<Settings, 'store'>,
  sourceFiles: FileList[],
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
  ].filter((file) => file !== undefined);
  return directoryFiles(root, {
    maxBytes: maxSourceBytes,
    isPrivate(path) {
      const parts = relative(realPath(root), path).split(sep);
      return hasCredentialName(parts) || [named, ...sourceFiles].some((files) => isListed(path, files));
    },
  });
}

/** `toolFiles` for a caller who chooses the paths: files that belong to another workspace or program are left out too. */
export function servedFiles(root: string, settings: Settings, sourceFiles: FileList[]): FileAccess {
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
export function workspaceFiles(source: WorkspaceSource, contents: LoadedWorkspace, runtime: Runtime): FileAccess {
  const sourceFiles = [contents.files, ...runtime.workspaceFiles.values()];
  if (source.path !== undefined) return servedFiles(source.root, runtime.settings, sourceFiles);
  return {
    async read(path) {
      const reason = `This workspace is not on the disk, so ${path} cannot be read. Save it in a folder with its files.`;
      throw new PosternError('file_not_found', reason);
    },
  };
}
