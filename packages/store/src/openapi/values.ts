import { asText, asWord, isRecord } from '../files/values';

// A document is not validated. A value of the wrong type counts as missing.

export type Fields = Record<string, unknown>;

/** A value, and the URL of the file that holds it, on which its references are based. */
export interface Located<Value = unknown> {
  value: Value;
  file: string;
}

export const asRecord = (value: unknown): Fields => (isRecord(value) ? value : {});
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asTexts = (value: unknown) => [value].flat().flatMap((item) => asText(item) ?? []);
export function asFlag(value: unknown): boolean | undefined {
  if (typeof value === 'boolean') return value;
  const word = asWord(value);
  return word === 'true' || word === 'false' ? word === 'true' : undefined;
}
