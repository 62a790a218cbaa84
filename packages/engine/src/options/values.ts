import { fileURLToPath } from 'node:url';
import { isUrl } from '@postern/store';
import * as z from 'zod';
import type { Range } from './ranges';

// Each is a function, so that start-up builds only the schemas of the options that were given.

export const text = () =>
  z.union([z.string(), z.number().transform(String), z.boolean().transform(String)], 'must be text');

export const flag = () =>
  z.union([z.boolean(), z.stringbool({ truthy: ['true'], falsy: ['false'] })], 'must be true or false');

/** One item stands for a list of it. */
export const listOf = <Item>(item: z.ZodType<Item>) => z.preprocess((value) => [value].flat(), z.array(item));

export const texts = () => listOf(text());

/** A path or a URL, or the parsed content of a file. */
export const source = () =>
  z.preprocess(urlAsText, z.union([z.custom<object>(isObject), text()], 'must be a path, a URL or an object'));

/** A module names a file beside it as `new URL(name, import.meta.url)`. */
export function urlAsText(value: unknown): unknown {
  const text = value instanceof URL ? value.href : value;
  return typeof text === 'string' && text.startsWith('file:///') ? fileURLToPath(text) : text;
}

export const byName = <Value>(value: z.ZodType<Value>) => z.record(z.string(), value, 'must map names to text');

/** `NAME=VALUE` texts, which may also be written as a map. */
export const pairs = () =>
  listOf(
    z.union(
      [z.string(), byName(text()).transform((map) => Object.entries(map).map((pair) => pair.join('=')))],
      'must map names to text',
    ),
  ).transform((items) => items.flat());

export const isValidUrl = (url: string) => isUrl(url) && URL.canParse(url);

export const url = () => text().refine(isValidUrl, 'must be an http:// or https:// URL');

export const choice = <const Word extends string>(words: readonly Word[]) =>
  z.preprocess(
    (value) => (typeof value === 'string' ? value.trim().toLowerCase() : value),
    z.enum(words, `must be one of ${words.join(', ')}`),
  );

export function integer({ min, max }: Range) {
  const rule = `must be a whole number ${max === undefined ? `of at least ${min}` : `between ${min} and ${max}`}`;
  return z.preprocess(
    (value) => (typeof value === 'string' && /^[+-]?\d+$/.test(value) ? Number(value) : value),
    z
      .int(rule)
      .min(min, rule)
      .max(max ?? Number.MAX_SAFE_INTEGER, rule),
  );
}

export const callback = <Callback>() =>
  z.custom<Callback>((value) => typeof value === 'function', 'must be a function');

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
