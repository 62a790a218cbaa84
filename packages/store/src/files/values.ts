export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A copy that can be spread over defaults without erasing them. */
export function withoutUndefined<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}

/** Text or a number as text. `String` would throw on an object that has a key called `toString`. */
export function asText(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

/** One of a format's own words, in lower case whatever was typed. */
export const asWord = (value: unknown) => asText(value)?.trim().toLowerCase() ?? '';
