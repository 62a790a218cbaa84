import type { FileAccess } from '@postern/runner';
import type { PosternError } from '@postern/runner/model';
import type { Services } from '../../backends/services';
import { toolFiles } from '../../backends/tool-files';

/** Where uploads and `require` look. `fallback` is tried for a path that stays inside `root` and is not there. */
export interface Folders {
  root: string;
  fallback?: string;
}

export function runFiles({ root, fallback }: Folders, sourceFiles: string[], { options }: Services): FileAccess {
  const within = (folder: string) => toolFiles(folder, options, sourceFiles);
  return {
    read: (path, from) =>
      within(root)
        .read(path, from)
        .catch((error: PosternError) => {
          if (fallback === undefined || error.code !== 'file_not_found') throw error;
          return within(fallback).read(path, from);
        }),
  };
}
