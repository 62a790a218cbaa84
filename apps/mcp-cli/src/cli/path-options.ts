import { existsSync } from 'node:fs';
import type { Option } from 'commander';

/**
 * The place of an option's value, if that is a path, going by the placeholder that its help shows. What may be a file
 * or a name is a file if there is one.
 */
export function pathOf({ flags }: Option, value: string, locate: (path: string) => string): string | undefined {
  if (/<(file|dir|path)>/.test(flags)) return locate(value);
  return flags.includes('<file|name>') && existsSync(locate(value)) ? locate(value) : undefined;
}

/** A URL, or a plugin's source such as `vault://team`. */
export const hasScheme = (source: string) => /^[a-z][a-z\d+.-]+:\/\//i.test(source);
