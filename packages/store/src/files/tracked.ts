import { type FSWatcher, watch } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { fileStamp } from './cache';

/**
 * Gives `read(path)` for a file or folder, and makes the result that is being built depend on that path.
 * While the path is unchanged, a later build gets the same value from the same `read` without calling it.
 */
export type Track = <T>(path: string, read: (path: string) => Promise<T>) => Promise<T>;

interface Input {
  stamp: string;
  results: Map<unknown, Promise<unknown>>;
}

/** Up to this many paths, looking at each costs a fraction of a millisecond. */
const FEW_PATHS = 64;
/** Network and container mounts may send no events, so silence is believed for only this long. */
const TRUST_SILENCE_MS = 1000;

/**
 * Gives the last result of `build` until a path that it read changes. A failure is kept likewise, unless `retries`
 * says that it may have another cause than the files.
 */
export function tracked<T>(build: (track: Track) => Promise<T>, retries = false): () => Promise<T> {
  let last: Snapshot<T> | undefined;
  let hasFailed = false;
  let queue: Promise<unknown> = Promise.resolve();

  async function load() {
    if (!last || (await last.isStale(retries && hasFailed))) last = new Snapshot(build, last);
    hasFailed = true;
    const result = await last.result;
    hasFailed = false;
    return result;
  }

  return () => {
    const result = queue.then(load, load);
    queue = result;
    return result;
  };
}

class Snapshot<T> {
  readonly result: Promise<T>;
  private readonly inputs = new Map<string, Input>();
  private watchers?: FSWatcher[];
  private quietUntil = 0;

  constructor(build: (track: Track) => Promise<T>, previous?: Snapshot<T>) {
    const known = previous?.inputs;
    this.result = build(<R>(path: string, read: (path: string) => Promise<R>) => {
      const { results } = this.inputs.get(path) ?? this.addInput(path, known?.get(path));
      if (!results.has(read)) results.set(read, read(path));
      return results.get(read) as Promise<R>;
    });
  }

  async isStale(isForced: boolean): Promise<boolean> {
    if (!isForced && this.inputs.size > FEW_PATHS && (await this.isQuiet())) return false;
    const stale = isForced || [...this.inputs].some(([path, { stamp }]) => fileStamp(path) !== stamp);
    if (stale) for (const watcher of this.watchers ?? []) watcher.close();
    return stale;
  }

  private addInput(path: string, known?: Input): Input {
    // Taken before reading, so that a write during the read is seen next time.
    const stamp = fileStamp(path);
    const input = known?.stamp === stamp ? known : { stamp, results: new Map() };
    this.inputs.set(path, input);
    return input;
  }

  /** Whether the folders have reported nothing since the paths were last looked at. */
  private async isQuiet(): Promise<boolean> {
    this.watchers ??= [...new Set(Array.from(this.inputs.keys(), dirname))].flatMap((folder) => this.watch(folder));
    // The event loop polls between two immediates, which delivers the events of every earlier write.
    await setImmediate();
    await setImmediate();
    if (performance.now() < this.quietUntil) return true;
    this.quietUntil = performance.now() + TRUST_SILENCE_MS;
    return false;
  }

  private watch(folder: string): FSWatcher[] {
    const wake = () => {
      this.quietUntil = 0;
    };
    try {
      return [watch(folder, { persistent: false }, wake).on('error', wake)];
    } catch {
      // As on a mount that sends no events, the change is then seen once silence is no longer believed.
      return [];
    }
  }
}
