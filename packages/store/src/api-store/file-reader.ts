import { PosternError } from '@postern/runner/model';
import { isGzipped } from '../files/gzip';
import { parseExactJson } from '../files/json';
import type { ReadOptions } from '../files/limits';
import { decodeText, ifExists, readBytes } from '../files/read';
import { isRecord } from '../files/values';

// Tools rewrite the store, so a file that only resembles one must not be taken for it.

const OWN_KEY = /^(version|info|apis|variables|secret_origins|unapproved_origins)$/;

/** Nothing if the file does not exist. */
export async function readStoreText(path: string, options: ReadOptions): Promise<string | undefined> {
  const bytes = await ifExists(readBytes(path, options));
  if (!bytes || !isGzipped(bytes)) return bytes && decodeText(bytes);
  throw new PosternError('malformed_file', `${path} is gzipped, and an API store is changed in place. Unzip it first.`);
}

/** Other formats have a list of `apis` too. They have other keys beside it, and no `base_url` in it. */
export async function parseStore(text: string, path: string): Promise<unknown> {
  const json = await parseExactJson(text, path);
  if (!isRecord(json)) return json;
  if ('swaggerVersion' in json) {
    throw new PosternError(
      'unknown_source',
      `${path} is a Swagger 1 document. Convert it to Swagger 2.0 or OpenAPI 3.`,
    );
  }
  const { apis } = json;
  const hasNoApi = Array.isArray(apis) && apis.length > 0 && !apis.some((api) => isRecord(api) && 'base_url' in api);
  if (!hasNoApi || Object.keys(json).every((key) => OWN_KEY.test(key))) return json;
  throw new PosternError(
    'malformed_file',
    `${path} is not an API store: none of its "apis" has a "base_url". Correct it, or name another file.`,
  );
}
