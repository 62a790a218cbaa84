import { PosternError } from '@postern/runner/model';
import * as z from 'zod';
import { type $ZodIssue, toDotPath } from 'zod/v4/core';
import { asText, isRecord } from './values';

/**
 * A field that is read from its text, so that `5` and `"5"` are the same. `read` gives `undefined` for text that it
 * does not take. It is one step rather than a union and a pipe, because a large workspace has a million fields.
 */
function scalar<T, Missing>(expected: string, missing: Missing, read: (text: string) => T | undefined) {
  return z.transform((input: unknown, context): T | Missing => {
    if (input == null || (input === '' && expected !== 'text')) return missing;
    const value = typeof input === 'object' ? undefined : read(String(input));
    if (value !== undefined) return value;
    context.issues.push({ code: 'custom', message: `expected ${expected}`, input });
    return z.NEVER;
  });
}

const FLAGS = new Map([
  ['true', true],
  ['false', false],
]);

export const optionalText = scalar('text', undefined, (value) => value);

export const text = scalar('text', '', (value) => value);

/** One of a format's own words, in lower case whatever was typed. */
export const keyword = scalar('text', '', (value) => value.trim().toLowerCase());

export const flag = scalar('true or false', undefined, (value) => FLAGS.get(value.trim().toLowerCase()));

export const number = scalar('a number', undefined, (value) =>
  Number.isNaN(Number(value)) ? undefined : Number(value),
);

/** A list that may be missing, hold nulls, or be its one element. `prepare` turns other spellings into these. */
export function listOf<T extends z.ZodType>(element: T, prepare = (saved: unknown) => saved) {
  return z.preprocess((saved) => {
    const list = prepare(saved);
    return (Array.isArray(list) ? list : [list]).filter((entry) => entry != null);
  }, z.array(element));
}

/** An object that may be missing, which is the same as an empty one. Text in its place is given to `fromText`. */
export function fieldsOf<T extends z.ZodRawShape>(shape: T, fromText = (text: string): unknown => text) {
  return z.preprocess((saved) => (typeof saved === 'string' ? fromText(saved) : (saved ?? {})), z.object(shape));
}

/** `{a: 1}` as `[{key: 'a', value: 1}]`. Anything else is left as it is. */
export function mapAsRows(value: unknown): unknown {
  return isRecord(value) ? Object.entries(value).map(([key, value]) => ({ key, value })) : value;
}

/** Fails with the file, the `names` that lead to a request or folder, and the field, but never the value. */
export function readFields<T extends z.ZodType>(
  schema: T,
  value: unknown,
  file: string,
  names: unknown[] = [],
): z.output<T> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues as [$ZodIssue];
  const owner = names.map(asText).join(' / ');
  const place = [file, owner && `in "${owner}"`, path.length > 0 && `at ${toDotPath(path)}`].filter(Boolean);
  throw new PosternError('invalid_file', `${place.join(', ')}: ${message.replace('Invalid input: ', '')}. Correct it.`);
}
