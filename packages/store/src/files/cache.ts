import { statSync } from 'node:fs';

/** Changes whenever the file does. Synchronous, because it runs on every call and a thread hop costs more. */
export function fileStamp(path: string): string {
  try {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    return stats ? `${stats.ino}:${stats.size}:${stats.mtimeNs}:${stats.ctimeNs}` : 'ENOENT';
  } catch (error) {
    return String((error as NodeJS.ErrnoException).code);
  }
}

/** Gives the last result of `read`, or its failure, until `stamp` changes. */
export function cached<T>(stamp: () => string, read: () => Promise<T>): () => Promise<T> {
  let last: { stamp: string; result: Promise<T> } | undefined;
  return () => {
    // Taken before reading, so that a write during the read is seen next time.
    const now = stamp();
    if (last?.stamp !== now) last = { stamp: now, result: read() };
    return last.result;
  };
}

/** Keeps a success. A failure is tried again. */
export function once<T>(read: () => Promise<T>): () => Promise<T> {
  let reading: Promise<T> | undefined;
  return () =>
    (reading ??= read().catch((error: unknown) => {
      reading = undefined;
      throw error;
    }));
}
