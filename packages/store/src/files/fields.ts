import { PosternError } from '@postern/runner/model';
import * as z from 'zod';
import { isRecord } from './values';

/** Text, also where someone typed a number or `true` without quotes. */
export const optionalText = z
  .union([z.string(), z.number(), z.boolean()], 'expected text')
  .nullish()
  .transform((value) => value?.toString());

export const text = optionalText.transform((value) => value ?? '');

/** One of a format's own words, in lower case whatever was typed. */
export const keyword = optionalText.transform((value) => value?.trim().toLowerCase() ?? '');

export const flag = z
  .union([z.boolean(), z.stringbool()], 'expected true or false')
  .nullish()
  .transform((value) => value ?? undefined);

export const number = optionalText
  .transform((value) => (value ? Number(value) : undefined))
  .pipe(z.number('expected a number').optional());

/** A list that may be missing, hold nulls, or be its one element. */
export function listOf<T extends z.ZodType>(element: T) {
  return z.preprocess((value) => [value].flat().filter((entry) => entry != null), z.array(element));
}

/** An object that may be missing, which is the same as an empty one. */
export function fieldsOf<T extends z.ZodRawShape>(shape: T) {
  return z.preprocess((value) => value ?? {}, z.object(shape));
}

/** `{a: 1}` as `[{key: 'a', value: 1}]`. Anything else is left as it is. */
export function mapAsRows(value: unknown): unknown {
  return isRecord(value) ? Object.entries(value).map(([key, value]) => ({ key, value })) : value;
}

/** Fails with the file, the `owner` (such as the names that lead to a request) and the field, but never the value. */
export function readFields<T extends z.ZodType>(schema: T, value: unknown, file: string, owner?: string): z.output<T> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues as [z.core.$ZodIssue];
  const place = [file, owner && `in "${owner}"`, path.length > 0 && `at ${z.core.toDotPath(path)}`].filter(Boolean);
  throw new PosternError('invalid_file', `${place.join(', ')}: ${message.replace('Invalid input: ', '')}. Correct it.`);
}
