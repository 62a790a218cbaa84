import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** The folder in which the EasyPostman application keeps its registry, globals and settings. */
export function resolveDataRoot(flag?: string): string {
  return resolve(flag || process.env.EASYPOSTMAN_DATA_DIR || join(homedir(), 'EasyPostman'));
}
