import {
  appendFileSync,
  closeSync,
  createReadStream,
  mkdirSync,
  mkdtempSync,
  openSync,
  rmSync,
  statSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PosternError } from '@postern/runner/model';

export type Chunks = Iterable<string> | AsyncIterable<string | Uint8Array>;

/** Where a finished report goes. */
export type Destination = (chunks: Chunks) => Promise<void>;

const SPOOL_MEMORY = 256 * 1024;

/**
 * `path` is a file, or a folder for a file called `name`. It is emptied at once, so that a path that cannot be written
 * is known before anything is sent, and a run that is killed leaves no report of an earlier one.
 */
export function reportFile(path: string | undefined, name: string): Destination {
  let file = path ?? name;
  const unwritable = (error: unknown): never => {
    const { code } = error as NodeJS.ErrnoException;
    throw new PosternError('report_unwritable', `The report ${file} cannot be written (${code}). Choose another path.`);
  };
  try {
    if (/[\\/]$/.test(file) || statSync(file, { throwIfNoEntry: false })?.isDirectory()) file = join(file, name);
    mkdirSync(dirname(file), { recursive: true });
    closeSync(openSync(file, 'w'));
  } catch (error) {
    unwritable(error);
  }
  return (chunks) => writeFile(file, chunks).catch(unwritable);
}

/** The middle of a report whose beginning needs the totals. Once it is long, it waits in a temporary file. */
export class Spool {
  #pending = '';
  #file?: string;

  append(text: string): void {
    this.#pending += text;
    if (this.#pending.length < SPOOL_MEMORY) return;
    if (!this.#file) {
      this.#file = join(mkdtempSync(join(tmpdir(), 'postern-report-')), 'spool');
      process.once('exit', this.#remove);
    }
    appendFileSync(this.#file, this.#pending);
    this.#pending = '';
  }

  /** The whole report, once. */
  async *between(head: string, tail: string): AsyncGenerator<string | Uint8Array> {
    try {
      yield head;
      if (this.#file) yield* createReadStream(this.#file);
      yield this.#pending + tail;
    } finally {
      this.#remove();
    }
  }

  readonly #remove = () => {
    process.off('exit', this.#remove);
    if (this.#file) rmSync(dirname(this.#file), { recursive: true, force: true });
  };
}
