import { realpathSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { MAX_SOURCE_BYTES, PosternError } from '@postern/runner/model';
import { unzipped } from '../files/gzip';
import { parseJson } from '../files/json';
import { type ReadOptions, sourceTooLarge } from '../files/limits';
import { accessing, decodeText, readBytes } from '../files/read';
import { isUrl, sourceLabel } from '../files/url';
import { isYaml, parseYaml } from '../files/yaml';
import { checkAliases } from './aliases';
import { wantsText } from './text-fields';
import type { Located } from './values';

export interface LoadOptions extends ReadOptions {
  /** Fetches a document that is named by a URL. The `url` that it returns is the one after redirects. */
  fetch?(url: string): Promise<{ bytes: Uint8Array; url: string }>;
}

/** The URL of a document that is named by a path or a URL. */
export function urlOf(source: string): string {
  if (!isUrl(source)) return pathToFileURL(accessing(sourceLabel(source), () => realpathSync(source))).href;
  if (URL.canParse(source)) return new URL(source).href;
  throw new PosternError('unknown_source', `${sourceLabel(source)} is not a valid URL. Check its host and port.`);
}

/** One file of a document. `source` is how the user named it. */
export async function loadFile(url: string, options: LoadOptions, source?: string): Promise<Located> {
  const label = isUrl(url) ? sourceLabel(url) : (source ?? fileURLToPath(url));
  const read = isUrl(url)
    ? await fetchFile(url, options)
    : { bytes: await readBytes(fileURLToPath(url), options), url };
  const text = decodeText(await unzipped(read.bytes, label, options));
  if (!isYaml(text, label)) return { value: await parseJson(text, label), file: read.url };
  const value = await parseYaml(text, label, wantsText);
  checkAliases(value, text, label, options);
  return { value, file: read.url };
}

async function fetchFile(url: string, { fetch, maxSourceBytes = MAX_SOURCE_BYTES }: LoadOptions) {
  const label = sourceLabel(url);
  if (!fetch) throw new PosternError('file_unreadable', `${label} is a URL. Pass a fetch function to read it.`);
  const read = await fetch(url).catch((error: unknown) => {
    // The failure may name this URL, or one that it redirects to.
    if (!(error instanceof PosternError)) throw error;
    throw new PosternError(error.code, error.message.replace(/https?:\/\/[^\s.]\S*/gi, sourceLabel));
  });
  if (read.bytes.length > maxSourceBytes) throw sourceTooLarge(label, maxSourceBytes);
  return read;
}
