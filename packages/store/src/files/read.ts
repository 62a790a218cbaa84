import { readFile, stat } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { PosternError } from '@postern/runner/model';

export interface ReadOptions {
  /** The largest source file to read. Default 128 MiB. */
  maxSourceBytes?: number;
}

export const MAX_SOURCE_BYTES = 128 * 1024 * 1024;

/** How deep folders and schemas may nest. */
export const MAX_NESTING = 100;

export function sourceTooLarge(source: string, limit: number): PosternError {
  return new PosternError(
    'source_too_large',
    `${source} is larger than the limit of ${limit} bytes. Raise it with --max-source-bytes.`,
  );
}

/** Fails with the code `file_not_found`, `file_unreadable` or `source_too_large`. */
export async function readBytes(path: string, { maxSourceBytes = MAX_SOURCE_BYTES }: ReadOptions = {}) {
  const stats = await stat(path).catch((error) => failToRead(path, error));
  if (!stats.isFile()) throw new PosternError('file_unreadable', `${path} is not a file. Check the path.`);
  if (stats.size > maxSourceBytes) throw sourceTooLarge(path, maxSourceBytes);
  return readFile(path).catch((error) => failToRead(path, error));
}

/** UTF-8, or what a byte order mark says. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

export async function readText(path: string, options?: ReadOptions): Promise<string> {
  return decodeText(await readBytes(path, options));
}

function failToRead(path: string, error: NodeJS.ErrnoException): never {
  if (error.code === 'ENOENT' || error.code === 'ENOTDIR') {
    throw new PosternError('file_not_found', `${path} does not exist. Check the path.`);
  }
  throw new PosternError('file_unreadable', `${path} cannot be read (${error.code}). Check its permissions.`);
}
