import { isRecord } from '../files/values';
import { anyText } from './rows';

type Field = [key: string, value: string];

/** A list or a map arrives here as JSON text. */
function itemsOf(text: string): unknown[] | undefined {
  try {
    const parsed: unknown = JSON.parse(text);
    return typeof parsed === 'object' && parsed ? Object.values(parsed) : undefined;
  } catch {
    return undefined;
  }
}

function flatten([key, text]: Field): Field[] {
  if (key === 'audience' || key === 'resource') {
    return itemsOf(text)?.map((value, index) => [`${key}.${index}`, anyText.parse(value)]) ?? [[key, text]];
  }
  if (!/^(auth|token|refresh)RequestParams$/.test(key)) return [[key, text]];
  const rows = (itemsOf(text) ?? []).filter(isRecord).filter(({ enabled, disabled }) => enabled !== false && !disabled);
  return rows.flatMap((row, index) =>
    ['key', 'value', 'send_as'].map((field): Field => [`${key}.${index}.${field}`, anyText.parse(row[field])]),
  );
}

/** Gives each item of OAuth 2's lists a field of its own, so that variables are filled in as plain text. */
export function flattenOAuth2(parameters: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(parameters).flatMap(flatten));
}
