import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative, sep } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { PosternError } from '@postern/runner/model';
import { unzipped } from '../files/gzip';
import { accessing, decodeText, MAX_SOURCE_BYTES, type ReadOptions, readBytes, sourceTooLarge } from '../files/read';
import { parseJsonOrYaml } from '../files/structured';
import { isRecord } from '../files/values';

export interface LoadOptions extends ReadOptions {
  /** Fetches a document that is named by a URL. The `url` that it returns is the one after redirects. */
  fetch?(url: string): Promise<{ bytes: Uint8Array; url: string }>;
}

/** A value, and the URL of the file that holds it, on which its references are based. */
export interface Located<Value = unknown> {
  value: Value;
  file: string;
}

export type Fields = Record<string, unknown>;

const MAX_FILES = 20_000;

export const fieldsOf = (value: unknown): Fields => (isRecord(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textOf = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
export const textsOf = (value: unknown) => [value].flat().flatMap((item) => textOf(item) ?? []);

/** The files of one document. Each is read once, when a reference first leads to it. */
export class References {
  readonly #files = new Map<string, Promise<Located>>();
  #anchors?: Map<string, Fields>;

  private constructor(
    readonly root: Located<Fields>,
    private readonly options: LoadOptions,
  ) {
    this.#files.set(root.file, Promise.resolve(root));
  }

  static async open(source: string, options: LoadOptions): Promise<References> {
    const isUrl = /^https?:\/\//i.test(source);
    const file = isUrl ? source : pathToFileURL(accessing(source, () => realpathSync(source))).href;
    const root = await load(file, source, options);
    return new References({ ...root, value: fieldsOf(root.value) }, options);
  }

  /** The object at the end of a chain of references. Fields beside a `$ref` beat those of its target. */
  async follow(start: Located): Promise<Located<Fields>> {
    const seen = new Set<unknown>();
    let { value, file } = start;
    let siblings: Fields | undefined;
    while (isRecord(value) && typeof value.$ref === 'string') {
      if (seen.has(value)) throw dangling(value.$ref, 'leads back to itself');
      seen.add(value);
      const { $ref, ...others } = value;
      if (Object.keys(others).length) siblings = { ...others, ...siblings };
      ({ value, file } = await this.target($ref, file));
    }
    return { value: siblings ? { ...fieldsOf(value), ...siblings } : fieldsOf(value), file };
  }

  /** What one reference points at. */
  async target(reference: string, base: string): Promise<Located> {
    const [address = '', fragment = ''] = reference.split(/#(.*)/s);
    const isPointer = /^(\/|$)/.test(fragment);
    try {
      const { value, file } = await this.#file(address, base);
      const found = isPointer ? valueAt(value, fragment) : undefined;
      if (found !== undefined) return { value: found, file };
      throw dangling(reference, 'leads nowhere');
    } catch (error) {
      this.#anchors ??= anchorsOf(this.root.value);
      const anchored = this.#anchors.get(isPointer ? address : `#${fragment}`);
      const found = isPointer ? valueAt(anchored, fragment) : anchored;
      if (found === undefined) throw error;
      return { value: found, file: this.root.file };
    }
  }

  #file(address: string, base: string): Promise<Located> {
    const url = address ? (URL.parse(address, base)?.href ?? address) : base;
    let file = this.#files.get(url);
    if (!file) {
      if (this.#files.size >= MAX_FILES) throw dangling(address, `is past the limit of ${MAX_FILES} files`);
      if (!this.#isWithin(url)) throw dangling(address, "leaves the document's folder or origin");
      file = load(url, url.startsWith('file:') ? fileURLToPath(url) : url, this.options);
      this.#files.set(url, file);
    }
    return file;
  }

  #isWithin(url: string): boolean {
    const root = new URL(this.root.file);
    const other = URL.parse(url);
    if (other?.protocol !== root.protocol || other.host !== root.host) return false;
    if (root.protocol !== 'file:') return true;
    if (/%2f|%5c/i.test(url)) return false;
    const isInside = (path: string) => {
      const route = relative(dirname(fileURLToPath(root)), path);
      return route.split(sep)[0] !== '..' && !isAbsolute(route);
    };
    const path = fileURLToPath(other);
    return isInside(path) && isInside(accessing(basename(path), () => realpathSync(path)));
  }
}

async function load(url: string, label: string, options: LoadOptions): Promise<Located> {
  const { fetch, maxSourceBytes = MAX_SOURCE_BYTES } = options;
  const read = url.startsWith('file:')
    ? { bytes: await readBytes(fileURLToPath(url), options), url }
    : await fetch?.(url);
  if (!read) throw new PosternError('file_unreadable', `${label} is a URL. Pass a fetch function to read it.`);
  if (read.bytes.length > maxSourceBytes) throw sourceTooLarge(label, maxSourceBytes);
  const text = decodeText(await unzipped(read.bytes, label, options));
  return { value: await parseJsonOrYaml(text, label), file: read.url };
}

/** RFC 6901. */
function valueAt(root: unknown, pointer: string): unknown {
  let value = root;
  for (const token of pointer.split('/').slice(1)) {
    const key = percentDecode(token).replaceAll('~1', '/').replaceAll('~0', '~');
    value = typeof value === 'object' && value && Object.hasOwn(value, key) ? (value as Fields)[key] : undefined;
  }
  return value;
}

/** Since OpenAPI 3.1 a schema may be named by its `$id` or `$anchor`. */
function anchorsOf(root: Fields): Map<string, Fields> {
  const anchors = new Map<string, Fields>();
  const nodes = new Set<Fields>([root]);
  for (const node of nodes) {
    if (typeof node.$id === 'string') anchors.set(node.$id, node);
    if (typeof node.$anchor === 'string') anchors.set(`#${node.$anchor}`, node);
    for (const child of Object.values(node)) if (typeof child === 'object' && child) nodes.add(child as Fields);
  }
  return anchors;
}

function dangling(reference: string, fault: string): PosternError {
  return new PosternError('dangling_reference', `The reference "${reference}" ${fault}.`);
}
