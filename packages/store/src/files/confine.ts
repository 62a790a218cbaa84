import { realpathSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { accessing } from './read';

/** Both as it is written, so that nothing outside is even looked at, and with its links followed. It must exist. */
export function isInside(path: string, folder: string): boolean {
  const real = (each: string) => accessing(each, () => realpathSync(each));
  return isBelow(path, folder) && isBelow(real(path), real(folder));
}

function isBelow(path: string, folder: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}
