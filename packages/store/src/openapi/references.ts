import { dirname } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { fileURLToPath } from 'node:url';
import { PosternError } from '@postern/runner/model';
import { isInside } from '../files/confine';
import { sourceLabel } from '../files/url';
import { isRecord } from '../files/values';
import { type LoadOptions, loadFile, urlOf } from './load';
import { asRecord, type Fields, type Located } from './values';

const MAX_FILES = 20_000;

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
    const root = await loadFile(urlOf(source), options, source);
    return new References({ ...root, value: asRecord(root.value) }, options);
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
    return { value: siblings ? { ...asRecord(value), ...siblings } : asRecord(value), file };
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
    const escaped = address.replace(/%(?![\da-f]{2})/gi, '%25');
    const url = address ? (URL.parse(escaped, base)?.href ?? address) : base;
    let file = this.#files.get(url);
    if (!file) {
      if (this.#files.size >= MAX_FILES) throw dangling(address, `is past the limit of ${MAX_FILES} files`);
      if (!this.#isWithin(url)) throw dangling(address, "leaves the document's folder or origin");
      file = loadFile(url, this.options);
      this.#files.set(url, file);
    }
    return file;
  }

  #isWithin(url: string): boolean {
    const root = new URL(this.root.file);
    const other = URL.parse(url);
    if (other?.protocol !== root.protocol || other.host !== root.host) return false;
    if (root.protocol !== 'file:') return true;
    try {
      return !/%5c/i.test(url) && isInside(fileURLToPath(other), dirname(fileURLToPath(root)));
    } catch {
      // Its escapes stand for a slash, or for no text.
      return false;
    }
  }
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

export function dangling(reference: string, fault: string): PosternError {
  return new PosternError(
    'dangling_reference',
    `The reference "${reference.replace(/^[^#]+/, sourceLabel)}" ${fault}.`,
  );
}
