import type { FormPart, Row, Variable } from '@postern/runner/model';
import * as z from 'zod';
import { flag, keyword, listOf, mapAsRows, optionalText, text } from '../files/fields';
import { isRecord } from '../files/values';

/** Any value as text, with JSON for a list or an object. */
export const anyText = z.transform((value: unknown) =>
  typeof value === 'string' || value == null ? (value ?? '') : JSON.stringify(value),
);

/** A list of objects with a `key`, one such object, a map, or text for `fromText`. */
export function pairsOf<T extends z.ZodType>(pair: T, fromText = (text: string): unknown => text) {
  const isOnePair = (value: unknown) => isRecord(value) && 'key' in value && 'value' in value;
  return listOf(pair, (saved) =>
    typeof saved === 'string' ? fromText(saved) : isOnePair(saved) ? saved : mapAsRows(saved),
  );
}

/** `enabled` is the older spelling, and `id` the older name of `key`. */
export const pair = z.object({ key: optionalText, id: optionalText, value: anyText, disabled: flag, enabled: flag });

export function toRow({ key, id, value = '', disabled, enabled }: Partial<z.output<typeof pair>>): Row {
  const row = { key: key || id || '', value };
  return (disabled ?? enabled === false) ? { ...row, disabled: true } : row;
}

export const row = pair.transform(toRow);

export const formParts = pairsOf(
  pair.extend({ type: keyword, src: listOf(text), contentType: text, fileName: optionalText }),
).transform((list) =>
  list.flatMap((entry): FormPart[] => {
    const part = { ...toRow(entry), contentType: entry.contentType || undefined, fileName: entry.fileName };
    if (entry.type !== 'file') return [part];
    return (entry.src.length > 0 ? entry.src : ['']).map((path) => ({ ...part, file: true, value: path }));
  }),
);

export const variables = pairsOf(pair.extend({ value: z.unknown().optional(), type: keyword, secret: flag })).transform(
  (list) =>
    list
      .map(({ value, type, secret, ...rest }): Variable => {
        const variable = { ...toRow(rest), value: cast(value ?? '', type) };
        // Postman keeps such a value in its vault. Undefined, the variable is reported wherever it is used.
        if (secret && value == null) return { ...variable, secret, disabled: true };
        return secret || type === 'secret' ? { ...variable, secret: true } : variable;
      })
      .filter(({ key }) => key),
);

function cast(value: unknown, type: string): unknown {
  if (type === 'string' && typeof value !== 'object') return String(value);
  if (typeof value !== 'string' || !['number', 'boolean', 'array', 'object', 'json'].includes(type)) return value;
  try {
    const parsed = JSON.parse(value);
    return typeof parsed === 'number' && Math.abs(parsed) > Number.MAX_SAFE_INTEGER ? value : parsed;
  } catch {
    return value;
  }
}
