import type { Row } from '@postern/runner/model';
import * as z from 'zod';
import { flag, listOf, mapAsRows, text } from '../files/fields';

export const row = z.object({ enabled: flag, key: text, value: text });

export function toRow({ enabled, key, value }: z.output<typeof row>): Row {
  return enabled === false ? { key, value, disabled: true } : { key, value };
}

/** Rows without a key are the editor's blank lines. */
export function hasKey({ key }: { key: string }): boolean {
  return key.trim() !== '';
}

/** Until 3.0.0 these were saved as a map. */
export const rows = listOf(row, mapAsRows)
  .transform((list) => list.filter(hasKey).map(toRow))
  .default(() => []);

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
