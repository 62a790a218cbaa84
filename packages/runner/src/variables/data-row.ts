import type { DataRow } from '../model/collection';
import type { Dialect } from '../model/dialect';
import { dynamicValue } from './dynamic';
import { substitute } from './template';

/**
 * A row as one iteration sees it. With the dialect's `textData` its dynamic variables are drawn here, so call it first
 * for several runs that are to share an iteration.
 */
export function resolveDataRow(row: DataRow, dialect?: Dialect): DataRow {
  if (!dialect?.textData) return row;
  const textOf = (value: unknown) => (value && typeof value === 'object' ? JSON.stringify(value) : String(value ?? ''));
  const drawn = (text: string) => substitute(text, (name) => dynamicValue(name, dialect), dialect, 1);
  return Object.fromEntries(Object.entries(row).map(([key, value]) => [key, drawn(textOf(value))]));
}
