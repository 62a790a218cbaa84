import type { Option } from 'commander';

/** Whether an option's value is a path, going by the placeholder that its help shows. */
export function takesPath({ flags }: Option): boolean {
  return /<(file|dir|path)>/.test(flags);
}

/** A URL, or a plugin's source such as `vault://team`. */
export const hasScheme = (source: string) => /^[a-z][a-z\d+.-]+:\/\//i.test(source);
