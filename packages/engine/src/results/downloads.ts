import { lstat, mkdir, realpath, writeFile } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { PosternError } from '@postern/runner/model';
import type { ShownBytes } from '../show/shown';

/** Writes a body, and gives the file's absolute path. Fails with a `PosternError`. */
export type Download = (content: ShownBytes) => Promise<string>;

/** Hidden files are where programs look for commands to run. The rest are names that Windows reads in its own way. */
const UNSAFE_PART = /^\.|[\p{Cc}:*?"<>|]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

/** Checks a call's `saveTo` before anything is sent. The file stays inside the folder, and replaces none. */
export async function openDownload(
  saveTo: string | undefined,
  folder: string | undefined,
): Promise<Download | undefined> {
  if (saveTo === undefined || folder === undefined) return undefined;
  const invalid = (reason: string) => new PosternError('invalid_save_to', `saveTo ${reason}`);
  const parts = (isAbsolute(saveTo) ? relative(resolve(folder), saveTo) : saveTo)
    .split(/[\\/]/)
    .filter((part) => part !== '.');
  if (parts.length === 0 || parts.some((part) => !part || UNSAFE_PART.test(part))) {
    throw invalid(
      'must be a file inside the downloads folder that is not hidden, such as report.pdf or june/report.pdf.',
    );
  }
  const unwritable = ({ code }: NodeJS.ErrnoException): never => {
    throw invalid(
      code === 'EEXIST'
        ? 'names a file that exists already. Choose another name.'
        : `cannot be written (${code}). Choose another name.`,
    );
  };
  const root = await realpath(folder).catch(unwritable);
  const file = join(root, ...parts);

  async function checkPath(): Promise<void> {
    for (let depth = 1; depth <= parts.length; depth++) {
      const stats = await lstat(join(root, ...parts.slice(0, depth))).catch((error) =>
        error.code === 'ENOENT' ? undefined : unwritable(error),
      );
      if (!stats) return;
      if (depth === parts.length) throw invalid('names a file that exists already. Choose another name.');
      if (!stats.isDirectory()) throw invalid('leads through a link or a file. Choose another folder.');
    }
  }

  await checkPath();
  return async (content) => {
    await checkPath();
    await mkdir(join(file, '..'), { recursive: true }).catch(unwritable);
    await writeFile(file, content, { flag: 'wx' }).catch(unwritable);
    return file;
  };
}
