import { invalidArguments } from './faults';

// `JSON.parse` rounds an integer beyond 2^53, and the SDK cannot carry a `bigint`. So from the transport to the tool
// such an integer travels as a marked text.

/** U+FDD0 is a noncharacter, which Unicode keeps for a program's own use. */
const MARK = '\ufdd0';
const MARKED = /^\ufdd0-?\d{16,100}$/;
const ESCAPE_QUOTE_OR_NUMBER = /\\.|"|-?\d[\d.eE+-]*/g;
/** Written out, because V8 then skips through a large text much faster than with `{16}`. */
const SIXTEEN_DIGITS = new RegExp('\\d'.repeat(16));
const MAX_DEPTH = 1000;

/** What a long integer becomes: `BigInt`, `String` or `Number`. */
export type LongInteger = (digits: string) => unknown;

/** An integer that a `number` cannot hold. Past 100 digits it is no id, and costly to convert. */
export const isLongInteger = (text: string) => /^-?[1-9]\d{15,99}$/.test(text) && !Number.isSafeInteger(Number(text));

/** Like `JSON.parse`, with each long integer marked. */
export function parseMarked(json: string): unknown {
  const parsed: unknown = JSON.parse(json);
  const marked = mark(json);
  return marked ? JSON.parse(marked) : parsed;
}

/** Takes valid JSON. Gives nothing if it has no long integer. */
function mark(json: string): string | undefined {
  if (!SIXTEEN_DIGITS.test(json)) return undefined;
  let isInString = false;
  let marked = '';
  let copied = 0;
  for (const { 0: token, index } of json.matchAll(ESCAPE_QUOTE_OR_NUMBER)) {
    if (token === '"') isInString = !isInString;
    if (isInString || !isLongInteger(token)) continue;
    marked += `${json.slice(copied, index)}"${MARK}${token}"`;
    copied = index + token.length;
  }
  return marked ? marked + json.slice(copied) : undefined;
}

/** A JSON-RPC message or batch. Long integers are marked in the arguments of a tool call, and nowhere else. */
export function parseMessage(json: string): unknown {
  type Message = { method?: unknown; params?: { arguments?: unknown } } | null;
  const parsed: unknown = JSON.parse(json);
  const markedJson = mark(json);
  if (!markedJson) return parsed;
  const marked = [JSON.parse(markedJson)].flat() as Message[];
  for (const [index, message] of ([parsed].flat() as Message[]).entries()) {
    if (message?.method === 'tools/call' && message.params?.arguments) {
      message.params.arguments = marked[index]?.params?.arguments;
    }
  }
  return parsed;
}

/** A copy in which each marked text and each `bigint` is converted. */
export function convertLongIntegers<Value>(value: Value, convert: LongInteger, depth = 0): Value {
  if (typeof value === 'bigint') return convert(String(value)) as Value;
  if (typeof value === 'string') return MARKED.test(value) ? (convert(value.slice(1)) as Value) : value;
  if (typeof value !== 'object' || !value) return value;
  if (depth > MAX_DEPTH) throw invalidArguments([`they nest more than ${MAX_DEPTH} levels deep`]);
  const child = (item: unknown) => convertLongIntegers(item, convert, depth + 1);
  if (Array.isArray(value)) return value.map(child) as Value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, child(item)])) as Value;
}
