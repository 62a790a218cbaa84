import { type Stats, statSync } from 'node:fs';

/** Nothing for a path that does not exist or cannot be reached. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
