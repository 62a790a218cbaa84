import { directoryFiles, type FileAccess } from '@postern/runner';
import { PosternError } from '@postern/runner/model';
import { type LoadedWorkspace, statsOf, type WorkspaceSource } from '@postern/store';
import { toolFiles } from '../policy/files';
import type { RunSettings } from './options';

/** Where uploads and `require` look. */
export function runFiles(source: WorkspaceSource, contents: LoadedWorkspace, settings: RunSettings): FileAccess {
  const { insecureFileRead, maxSourceBytes, cookieJar, workingDir } = settings;
  const secretFiles = typeof cookieJar === 'string' ? [...contents.files, cookieJar] : contents.files;
  const files = searching(source, workingDir, (folder) =>
    insecureFileRead
      ? directoryFiles(folder, { maxBytes: maxSourceBytes, mayLeave: true })
      : toolFiles(folder, settings, [secretFiles]),
  );
  return {
    read: (path, from) =>
      files.read(path, from).catch((error: PosternError) => {
        if (error.code !== 'file_outside_workspace' && error.code !== 'file_private') throw error;
        throw new PosternError(error.code, `${error.message} To read any file, give ‹insecureFileRead›.`);
      }),
  };
}

function searching(
  source: WorkspaceSource,
  workingDir: string | undefined,
  within: (folder: string) => FileAccess,
): FileAccess {
  if (workingDir !== undefined) {
    if (statsOf(workingDir)?.isDirectory()) return within(workingDir);
    throw new PosternError('invalid_option', `${workingDir} is not a folder. Check ‹workingDir›.`);
  }
  const own = within(source.root);
  if (source.path === undefined || !statsOf(source.path)?.isFile()) return own;
  // newman looks for the files of a collection in the current folder.
  return {
    read: (path, from) =>
      own.read(path, from).catch((error: PosternError) => {
        if (error.code !== 'file_not_found') throw error;
        return within(process.cwd()).read(path, from);
      }),
  };
}
