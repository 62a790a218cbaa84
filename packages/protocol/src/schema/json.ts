import { convertLongIntegers, type LongInteger, parseMarked } from './long-integers';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Some clients send an object or an array as JSON text. Anything else comes back as it is. */
export function parseStructure(value: unknown, longInteger: LongInteger): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return convertLongIntegers(parseMarked(value), longInteger);
  } catch {
    return value;
  }
}

export const jsonBytes = (value: unknown) => Buffer.byteLength(JSON.stringify(value));
