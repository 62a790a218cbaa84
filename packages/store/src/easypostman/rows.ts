import type { Row } from '@postern/runner/model';
import * as z from 'zod';
import { flag, keyword, listOf, mapAsRows, text } from '../files/fields';

const row = z.object({ enabled: flag, key: text, value: text, type: keyword });

/** Until 3.0.0 these were saved as a map. Rows without a key are the editor's blank lines. */
export const typedRows = z.preprocess(mapAsRows, listOf(row)).transform((rows) => rows.filter(({ key }) => key.trim()));

export function toRow({ enabled, key, value }: z.output<typeof row>): Row {
  return enabled === false ? { key, value, disabled: true } : { key, value };
}

export const rows = typedRows.transform((list) => list.map(toRow));

/** Of the enabled rows with one key, EasyPostman takes the first. */
export const variables = rows.transform((list) => {
  const seen = new Set<string>();
  return list.map((variable): Row => {
    if (variable.disabled) return variable;
    if (seen.has(variable.key)) return { ...variable, disabled: true };
    seen.add(variable.key);
    return variable;
  });
});

/** A list, or else the map that it replaced. Some versions wrote both. */
export function listOrLegacy<T>(list: T[], legacy: T[]): T[] {
  return list.length > 0 ? list : legacy;
}
