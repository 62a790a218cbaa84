// An integer too long for a number is a string of digits in code. Sent back under the same key, it is a number again.
import { LONG_INTEGER_MARK as MARK } from '../../../../model/code';

const { parse, stringify } = JSON;
const MAY_HOLD_LONG_INTEGER = /[:,[]\s*-?\d{16}|^\s*-?\d{16}/;
const ESCAPE_QUOTE_OR_NUMBER = /\\.|"|-?\d[\d.eE+-]{15,}/g;

/** Each as `key:digits`. */
const received = new Set<string>();

/** A JSON body as its value, and any other as its text. */
export function parseBody(text: string): unknown {
  try {
    return MAY_HOLD_LONG_INTEGER.test(text) ? parse(markLongIntegers(text), unmark) : parse(text);
  } catch (error) {
    if (error instanceof SyntaxError) return text;
    throw error;
  }
}

function markLongIntegers(json: string): string {
  let isInString = false;
  return json.replace(ESCAPE_QUOTE_OR_NUMBER, (token) => {
    if (token === '"') isInString = !isInString;
    const isLong = !isInString && /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
    return isLong ? `"${MARK}${token}"` : token;
  });
}

function unmark(key: string, value: unknown): unknown {
  if (typeof value !== 'string' || value[0] !== MARK) return value;
  received.add(`${key}:${value.slice(1)}`);
  return value.slice(1);
}

export function stringifyInput(input: unknown): string {
  return stringify(input, (key, value) => {
    if (typeof value === 'bigint') return MARK + value;
    if (typeof value === 'string') return received.size > 0 && received.has(`${key}:${value}`) ? MARK + value : value;
    if (Number.isInteger(value) && !Number.isSafeInteger(value) && Math.abs(value) < 1e21) {
      throw new TypeError(`"${key}" is too long for a number, and has lost digits. Write it in quotes.`);
    }
    if (value instanceof Promise) throw new TypeError(`"${key}" is a promise. Put await before it.`);
    return value;
  });
}

/** What JSON would silently turn into `{}` is written out, or refused. */
export function stringifyResult(result: unknown): string | undefined {
  return stringify(result, (_key, value) => {
    if (typeof value !== 'object') return typeof value === 'bigint' ? String(value) : value;
    if (value instanceof Promise) throw new TypeError('The result holds a promise. Use await, or Promise.all.');
    if (value instanceof Map) return Object.fromEntries(value);
    return value instanceof Set ? [...value] : value instanceof Error ? String(value) : value;
  });
}
