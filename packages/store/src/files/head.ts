import { closeSync, openSync, readSync } from 'node:fs';
import { unzipped } from './gzip';
import type { ReadOptions } from './limits';
import { accessing, checkIsFile, decodeText } from './read';

/** Enough to tell nearly every file's format. */
export const HEAD_BYTES = 16 * 1024;

const JSON_TOKEN = /"([^"\\]*(?:\\.[^"\\]*)*)"?(\s*:)?|[{}[\]]/g;
const YAML_KEY = /^["']?([$\w]+)["']?[ \t]*:/gm;

export function readHeadBytes(path: string): Uint8Array {
  checkIsFile(path);
  return accessing(path, () => {
    const descriptor = openSync(path, 'r');
    try {
      const bytes = Buffer.allocUnsafe(HEAD_BYTES);
      return bytes.subarray(0, readSync(descriptor, bytes));
    } finally {
      closeSync(descriptor);
    }
  });
}

/** The text that a file's first bytes give, without leading white space. */
export async function headText(bytes: Uint8Array, file: string, options: ReadOptions): Promise<string> {
  const head = await unzipped(bytes.subarray(0, HEAD_BYTES), file, { ...options, isHead: bytes.length >= HEAD_BYTES });
  return decodeText(head).trimStart();
}

/** The keys of a JSON object or YAML mapping, which may be cut short. The text is not parsed. */
export function topLevelKeys(text: string): string[] {
  if (!text.startsWith('{')) return Array.from(text.matchAll(YAML_KEY), ([, key = '']) => key);
  const keys: string[] = [];
  let depth = 0;
  for (const [token, key, colon] of text.matchAll(JSON_TOKEN)) {
    if (key === undefined) depth += '{['.includes(token) ? 1 : -1;
    else if (colon && depth === 1) keys.push(key);
  }
  return keys;
}
