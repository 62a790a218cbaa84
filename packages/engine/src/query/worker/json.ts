import type { JSONValue } from '@jmespath-community/jmespath';
import { parse as parseLossless } from 'lossless-json';
import { isLongInteger, LONG_INTEGER } from '../messages';

const MAY_HOLD_LONG_INTEGER = /(?:^|[:,[])\s{0,256}-?\d{16}/;
const MARKED = new RegExp(`"${LONG_INTEGER}(-?\\d+)"`, 'g');

/** Keeps every digit of a long integer. Gives `undefined` for what is not JSON. */
export function parse(json: string): JSONValue | undefined {
  try {
    if (!MAY_HOLD_LONG_INTEGER.test(json)) return JSON.parse(json);
    const parseNumber = (number: string) => (isLongInteger(number) ? LONG_INTEGER + number : Number(number));
    return parseLossless(json, null, { parseNumber, onDuplicateKey: ({ newValue }) => newValue }) as JSONValue;
  } catch {
    return undefined;
  }
}

export const stringify = (value: unknown) => JSON.stringify(value ?? null).replace(MARKED, '$1');

/** The number that a value is, long integers included. */
export function numberOf(value: unknown): number | bigint | undefined {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && value.startsWith(LONG_INTEGER)
    ? BigInt(value.slice(LONG_INTEGER.length))
    : undefined;
}
