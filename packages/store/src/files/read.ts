import { readFileSync, type Stats, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_SOURCE_BYTES, PosternError } from '@postern/runner/model';
import { unzipped } from './gzip';
import { type ReadOptions, sourceTooLarge } from './limits';

const SMALL_BYTES = 64 * 1024;

/** Fails with the code `file_not_found`, `file_unreadable` or `source_too_large`. */
export async function readBytes(path: string, { maxSourceBytes = MAX_SOURCE_BYTES }: ReadOptions = {}) {
  // Synchronous, because a folder can hold thousands of small files and the thread hops cost more than the reading.
  if (checkIsFile(path).size > maxSourceBytes) throw sourceTooLarge(path, maxSourceBytes);
  return accessing(path, () => readFileSync(path));
}

/** A pipe or a device is refused, because reading it may never end. */
export function checkIsFile(path: string): Stats {
  const stats = accessing(path, () => statSync(path));
  if (stats.isFile()) return stats;
  throw new PosternError('file_unreadable', `${path} is not a file. Check the path.`);
}

/** UTF-8, or what a byte order mark says. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

/** The file may be gzipped. */
export async function readText(path: string, options?: ReadOptions): Promise<string> {
  return decodeText(await unzipped(await readBytes(path, options), path, options));
}

/**
 * What `readText` gives for a small file of plain UTF-8, in half the time, which counts in a folder of thousands.
 * For any other file it gives nothing.
 */
export function readSmallText(path: string, stats: Stats | undefined, options: ReadOptions): string | undefined {
  if (!stats?.isFile() || stats.size > Math.min(SMALL_BYTES, options.maxSourceBytes ?? SMALL_BYTES)) return undefined;
  const text = accessing(path, () => readFileSync(path, 'utf8'));
  return /[\uFEFF\uFFFD]/.test(text) ? undefined : text;
}

/** Turns the file system's failure into `file_not_found` or `file_unreadable`. */
export function accessing<T>(path: string, access: () => T): T {
  try {
    return access();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') {
      throw new PosternError('file_not_found', `${path} does not exist. Check the path.`);
    }
    throw new PosternError('file_unreadable', `${path} cannot be read (${code}). Check its permissions.`);
  }
}

/** `undefined` in place of the failure of a file that does not exist. */
export async function ifExists<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof PosternError && error.code === 'file_not_found') return undefined;
    throw error;
  }
}
