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

/** Writes to stdout at the reader's pace. When the reader has gone, as `head` does, the run goes on. */
export function print(chunk: string | Uint8Array): Promise<void> | undefined {
  const { stdout } = process;
  if (stdout.listenerCount('error') === 0) stdout.on('error', () => {});
  if (!stdout.writable || stdout.write(chunk)) return undefined;
  return new Promise((resolve) => stdout.write('', () => resolve()));
}

export const standardOutput: Destination = async (chunks) => {
  for await (const chunk of chunks) await print(chunk);
};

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
      const folder = mkdtempSync(join(tmpdir(), 'postern-report-'));
      process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
      this.#file = join(folder, 'spool');
    }
    appendFileSync(this.#file, this.#pending);
    this.#pending = '';
  }

  async *between(head: string, tail: string): AsyncGenerator<string | Uint8Array> {
    yield head;
    if (this.#file) yield* createReadStream(this.#file);
    yield this.#pending + tail;
  }
}
