import { type FSWatcher, type Stats, watch } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { statsOf } from './stats';

/**
 * Gives `read(path)` for a file or folder, and makes the result that is being built depend on that path.
 * While the path is unchanged, a later build gets the same value from the same `read` without calling it.
 * `stats` spares `read` a second look at the path.
 */
export type Track = <T>(path: string, read: (path: string, stats?: Stats) => Promise<T>) => Promise<T>;

interface Input {
  stamp: Stamp;
  /** Nearly always one, for which a map would be large. */
  results: { read: unknown; result: Promise<unknown> }[];
}

/** Numbers rather than `fileStamp`'s text, which takes as long to make as a small file takes to read. */
type Stamp = Pick<Stats, 'ino' | 'size' | 'mtimeMs' | 'ctimeMs'> | undefined;

const stampOf = (stats?: Stats): Stamp =>
  stats && { ino: stats.ino, size: stats.size, mtimeMs: stats.mtimeMs, ctimeMs: stats.ctimeMs };

const isSame = (a: Stamp, b: Stamp) =>
  a?.ino === b?.ino && a?.size === b?.size && a?.mtimeMs === b?.mtimeMs && a?.ctimeMs === b?.ctimeMs;

/** Up to this many paths, looking at each costs a fraction of a millisecond. */
const FEW_PATHS = 64;
/** Network and container mounts may send no events, so silence is believed for only this long. */
const TRUST_SILENCE_MS = 1000;
/** Nobody says when a result is no longer wanted, so watchers close after this long without a load. */
const UNWATCH_MS = 60_000;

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
  private idle?: NodeJS.Timeout;
  private quietUntil = 0;

  constructor(build: (track: Track) => Promise<T>, previous?: Snapshot<T>) {
    const known = previous?.inputs;
    this.result = build(<R>(path: string, read: (path: string, stats?: Stats) => Promise<R>) => {
      const input = this.inputs.get(path);
      // Taken before reading, so that a write during the read is seen next time.
      const stats = input ? undefined : statsOf(path);
      const own = input ?? this.addInput(path, stampOf(stats), known?.get(path));
      const earlier = own.results.find((each) => each.read === read);
      if (earlier) return earlier.result as Promise<R>;
      const result = read(path, stats);
      own.results = own.results.concat({ read, result });
      return result;
    });
  }

  async isStale(isForced: boolean): Promise<boolean> {
    if (!isForced && this.inputs.size > FEW_PATHS && (await this.isQuiet())) return false;
    const stale = isForced || [...this.inputs].some(([path, { stamp }]) => !isSame(statsOf(path), stamp));
    if (stale) this.unwatch();
    return stale;
  }

  private addInput(path: string, stamp: Stamp, known?: Input): Input {
    const input = known && isSame(known.stamp, stamp) ? known : { stamp, results: [] };
    this.inputs.set(path, input);
    return input;
  }

  /** Whether the folders have reported nothing since the paths were last looked at. */
  private async isQuiet(): Promise<boolean> {
    this.watchers ??= [...new Set(Array.from(this.inputs.keys(), dirname))].flatMap((folder) => this.watch(folder));
    this.idle = this.idle?.refresh() ?? setTimeout(() => this.unwatch(), UNWATCH_MS).unref();
    // The event loop polls between two immediates, which delivers the events of every earlier write.
    await setImmediate();
    await setImmediate();
    if (performance.now() < this.quietUntil) return true;
    this.quietUntil = performance.now() + TRUST_SILENCE_MS;
    return false;
  }

  private unwatch(): void {
    clearTimeout(this.idle);
    for (const watcher of this.watchers ?? []) watcher.close();
    this.watchers = this.idle = undefined;
    this.quietUntil = 0;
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
