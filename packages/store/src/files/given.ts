import { isUtf8 } from 'node:buffer';
import { createReadStream, type Stats, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { MAX_SOURCE_BYTES, PosternError } from '@postern/runner/model';
import { once } from './cache';
import { unzipped } from './gzip';
import { type ReadOptions, sourceTooLarge } from './limits';
import { accessing, decodeText, readBytes } from './read';
import { isUrl, sourceLabel } from './url';

/** What the user names: a path, a URL, a pipe such as `/dev/stdin`, or the parsed content of a file. */
export type Source = string | object;

export interface SourceOptions extends ReadOptions {
  /** Fetches a source that is named by a URL. */
  fetch?(url: string): Promise<{ bytes: Uint8Array }>;
}

/** A source with the way to read it. */
export interface Given {
  /** As it was typed. */
  typed: string;
  /** How messages name it: an absolute path, or a URL without credentials. */
  label: string;
  /** `other` is not on the disk, so it is read once. */
  kind: 'file' | 'folder' | 'other';
  bytes(): Promise<Uint8Array>;
}

const DESCRIPTOR = /^\/(dev\/(stdin|fd\/\d+)|proc\/self\/fd\/\d+)$/;

/** A pipe gives its content once, so the content is kept for the next reader. */
const pipes = new Map<string, Promise<Uint8Array>>();

/** Nothing is read yet. `noun` names a parsed object in messages. */
export function given(source: Source, options: SourceOptions, noun = 'collection'): Given {
  if (typeof source !== 'string') {
    const label = `${noun} object`;
    return { typed: label, label, kind: 'other', bytes: once(async () => serialize(source, label)) };
  }
  const other = (read: () => Promise<Uint8Array>): Given => ({
    typed: source,
    label: sourceLabel(source),
    kind: 'other',
    bytes: once(read),
  });
  if (isUrl(source)) return other(() => download(source, options));
  const path = resolve(source);
  let stats: Stats;
  try {
    stats = accessing(sourceLabel(source), () => statSync(source));
  } catch (error) {
    return other(() => Promise.reject(error));
  }
  if (stats.isFIFO() || DESCRIPTOR.test(path)) return other(() => readPipeOnce(path, stats, options));
  const kind = stats.isDirectory() ? 'folder' : 'file';
  return { typed: source, label: path, kind, bytes: () => readBytes(path, options) };
}

/** The content may be gzipped. */
export async function givenText({ bytes, label }: Given, options: ReadOptions): Promise<string> {
  return decodeText(await unzipped(await bytes(), label, options));
}

/** Fails if `text`, which is from this file, lost characters in decoding. They would be sent as U+FFFD without a word. */
export async function checkEncoding({ bytes, label }: Given, text: string): Promise<void> {
  if (!text.includes('\uFFFD') || isUtf8(await bytes())) return;
  throw new PosternError('invalid_file', `${label} is not UTF-8 text. Save it as UTF-8.`);
}

function serialize(content: object, label: string): Uint8Array {
  try {
    return Buffer.from(JSON.stringify(content));
  } catch {
    throw new PosternError('invalid_file', `The ${label} cannot be written as JSON. Pass plain data.`);
  }
}

async function download(url: string, { fetch, maxSourceBytes = MAX_SOURCE_BYTES }: SourceOptions) {
  const label = sourceLabel(url);
  if (!URL.canParse(url)) {
    throw new PosternError('unknown_source', `${label} is not a valid URL. Check its host and port.`);
  }
  if (!fetch) throw new PosternError('file_unreadable', `${label} is a URL. Pass a fetch function to read it.`);
  const { bytes } = await fetch(url).catch((error: unknown) => {
    // The failure may name this URL, or one that it redirects to.
    if (!(error instanceof PosternError)) throw error;
    throw new PosternError(error.code, error.message.replace(/https?:\/\/[^\s.]\S*/gi, sourceLabel));
  });
  if (bytes.length > maxSourceBytes) throw sourceTooLarge(label, maxSourceBytes);
  return bytes;
}

function readPipeOnce(path: string, { dev, ino }: Stats, options: ReadOptions): Promise<Uint8Array> {
  const key = `${dev}:${ino}`;
  const reading = pipes.get(key) ?? readPipe(path, options);
  pipes.set(key, reading);
  return reading;
}

async function readPipe(path: string, { maxSourceBytes = MAX_SOURCE_BYTES }: ReadOptions): Promise<Uint8Array> {
  // A parent process may give a socket as the standard input, and a socket cannot be opened by its path.
  const stream = path === '/dev/stdin' ? process.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > maxSourceBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new PosternError('file_unreadable', `${path} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  if (size > maxSourceBytes) throw sourceTooLarge(path, maxSourceBytes);
  return Buffer.concat(chunks);
}
