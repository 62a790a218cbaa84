import { isRecord } from '../files/values';

// A document is not validated. A value of the wrong type counts as missing.

export type Fields = Record<string, unknown>;

/** A value, and the URL of the file that holds it, on which its references are based. */
export interface Located<Value = unknown> {
  value: Value;
  file: string;
}

export const asRecord = (value: unknown): Fields => (isRecord(value) ? value : {});
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asText = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
export const asTexts = (value: unknown) => [value].flat().flatMap((item) => asText(item) ?? []);
