import { readFile, realpath, stat } from 'node:fs/promises';
import { dirname, isAbsolute, join, parse, relative, resolve, sep } from 'node:path';
import { PosternError } from '../model/error';
import { MAX_SOURCE_BYTES } from '../model/limits';

/** Where uploads and `require` find their files. */
export interface FileAccess {
  /** `from` is the `path` of the file that asks, if a relative path starts there. Fails with a `PosternError`. */
  read(path: string, from?: string): Promise<{ path: string; bytes: Uint8Array }>;
}

export interface DirectoryFilesOptions {
  /** The largest file to read. Default 128 MiB. */
  maxBytes?: number;
  /** Any path may be read. The folder is then only where a relative one starts. */
  mayLeave?: boolean;
  /** Files inside the folder that must not be read, by their real path. */
  isPrivate?(path: string): boolean;
}

function isInside(root: string, path: string): boolean {
  const way = relative(root, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** The real path of a file, or of as much of it as exists. */
async function followLinks(path: string): Promise<string> {
  const parent = dirname(path);
  return realpath(path).catch(async () =>
    parent === path ? path : join(await followLinks(parent), relative(parent, path)),
  );
}

/** The files of one folder. A path, however it is written or linked, must end up inside. */
export function directoryFiles(directory: string, options: DirectoryFilesOptions = {}): FileAccess {
  const { maxBytes = MAX_SOURCE_BYTES, mayLeave, isPrivate } = options;
  return {
    async read(path, from = '') {
      const root = await followLinks(resolve(directory));
      // Workspaces are shared between systems, so either slash separates.
      // Postman on Windows saves `/C:/…`.
      const named = resolve(root, dirname(from), path.replaceAll('\\', '/').replace(/^\/(?=[a-z]:\/)/i, ''));
      // On Windows, merely looking at a path such as `//host/share` would contact that host.
      const isOnOurDrive = [root, resolve(directory)].some((ours) => isInside(parse(ours).root, named));
      const real = isOnOurDrive ? await followLinks(named) : named;
      // Checked first, so that the answer does not tell whether an outside file exists.
      if (!mayLeave && !isInside(root, real)) {
        throw new PosternError(
          'file_outside_workspace',
          `The file is outside the authorized workspace: ${path}. Move it inside.`,
        );
      }
      if (isPrivate?.(real)) {
        throw new PosternError(
          'file_private',
          `The file ${path} holds a workspace's or a program's own secrets, so it cannot be used. Choose another.`,
        );
      }
      const unreadable = () =>
        new PosternError('file_not_found', `The file does not exist or is not readable: ${path}. Check the path.`);
      const stats = await stat(real).catch(() => undefined);
      if (!stats?.isFile()) throw unreadable();
      if (stats.size > maxBytes) {
        throw new PosternError(
          'file_too_large',
          `The file ${path} is larger than the limit of ${maxBytes} bytes. Raise it with ‹maxSourceBytes›.`,
        );
      }
      return { path: relative(root, real), bytes: await readFile(real).catch(() => Promise.reject(unreadable())) };
    },
  };
}

export const NO_FILES: FileAccess = {
  read: async (path) => {
    throw new PosternError('file_not_found', `This run has no files, so ${path} cannot be read. Give it \`files\`.`);
  },
};
