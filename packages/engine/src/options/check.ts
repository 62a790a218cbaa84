import { nearestName } from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import type * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { isObject } from './values';

/** A schema for each option, so that none can be added to a type and forgotten here. */
export type OptionTable<Options> = { [Key in keyof Options]-?: () => z.ZodType<NonNullable<Options[Key]>> };

const camelCase = (key: string) =>
  key.replace(/^-+/, '').replace(/[-_](\w)/g, (_mark, letter: string) => letter.toUpperCase());

/** Keys may be written as the flags are, and an empty one counts as left out. */
export function tidyKeys(value: unknown): unknown {
  if (!isObject(value)) return value;
  const entries = Object.entries(value).filter(([key, item]) => item != null && key !== '$schema');
  return Object.fromEntries(entries.map(([key, item]) => [camelCase(key), item]));
}

export const wrongOption = (place: string, reason: string) =>
  new PosternError('invalid_option', `"${place}": ${reason.replace(/\.$/, '')}.`);

/** Gives options in their one canonical form. The error names the option and never quotes it: it may be a secret. */
export function checkOptions<Options>(table: OptionTable<Options>, given: unknown): Options {
  const tidy = tidyKeys(given);
  if (!isObject(tidy)) throw new PosternError('invalid_option', 'The options must be an object.');
  const keys = Object.keys(table);
  const checked = Object.entries(tidy).map(([written, value]) => {
    const key = [written, written.replace(/s$/, '')].find((each) => keys.includes(each));
    if (key === undefined) {
      const near = nearestName(written, keys);
      throw wrongOption(
        written,
        `there is no such option. ${near ? `Write "${near}"` : `Choose from ${keys.join(', ')}`}`,
      );
    }
    const { data, error } = table[key as keyof Options]().safeParse(value, { jitless: true });
    const [issue] = error?.issues ?? [];
    if (issue) throw wrongOption(toDotPath([written, ...issue.path]), issue.message);
    return [key, data];
  });
  return Object.fromEntries(checked);
}
