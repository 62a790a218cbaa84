import {
  appendFileSync,
  closeSync,
  createReadStream,
  mkdirSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { PosternError } from '@postern/runner/model';

export type Chunks = Iterable<string> | AsyncIterable<string | Uint8Array>;

/** Where a finished report goes. */
export type Destination = (chunks: Chunks) => Promise<void>;

const SPOOL_MEMORY = 256 * 1024;

/**
 * Each path is a file, or a folder for a file called `name`. It is emptied at once, so that a path that cannot be written
 * is known before anything is sent, and a run that is killed leaves no report of an earlier one. `taken` has the files of
 * the run's other reports.
 */
export function reportFile(paths: string | string[] | undefined, name: string, taken = new Set<string>()): Destination {
  const files = [...new Set([paths ?? name].flat())].map((path) => ({
    path,
    file: writing(path, () => claim(path, name, taken)),
  }));
  return async (chunks) => {
    // Through descriptors, because another run may set a file aside meanwhile.
    try {
      for await (const chunk of chunks)
        for (const { path, file } of files) writing(path, () => appendFileSync(file, chunk));
    } finally {
      for (const { file } of files) closeSync(file);
    }
  };
}

/** A name that sorts by time, as newman writes it. */
export const timeStamp = (time = new Date()) => `${time.toISOString().replace(/\D/g, '-')}0`;

/** In a folder the latest report always has the same name, and an earlier one is set aside. */
function claim(path: string, name: string, taken: Set<string>): number {
  const isFolder = /[\\/]$/.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const file = isFolder ? join(path, name) : path;
  mkdirSync(dirname(file), { recursive: true });
  const earlier = isFolder && statSync(file, { throwIfNoEntry: false });
  if (earlier) renameSync(file, join(path, name.replace('.', `-${timeStamp(earlier.mtime)}-${process.pid}.`)));
  if (!earlier && taken.has(resolve(file)) && statSync(file).isFile()) {
    throw new PosternError(
      'invalid_option',
      `Two reports would go to ${file}. Give each its own path, or name a folder.`,
    );
  }
  taken.add(resolve(file));
  return openSync(file, 'w');
}

function writing<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    if (error instanceof PosternError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new PosternError('report_unwritable', `The report ${path} cannot be written (${code}). Choose another path.`);
  }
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
