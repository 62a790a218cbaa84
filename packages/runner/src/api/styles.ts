import { stringify } from 'lossless-json';
import { percentEncode } from '../encoding/percent';
import { bodyKind, type ParameterStyle, type Serialization } from '../model/api';

export type Escape = (text: string) => string;
export type Pair = [name: string, value: string];

const DELIMITERS: Partial<Record<ParameterStyle, string>> = {
  spaceDelimited: ' ',
  pipeDelimited: '|',
  tabDelimited: '\t',
};

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const verbatim: Escape = (text) => text;

/** For `allowReserved`. Characters that would end the value or change its meaning are encoded all the same. */
const keepReserved: Escape = (text) => percentEncode(text, /[^\w.~:/?@!$()*,;=%-]+|%(?![\da-f]{2})/gi);

/** `JSON.stringify` is much faster, but refuses a `bigint`. */
export function jsonOf(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return stringify(value) as string;
  }
}

/** No style defines nesting, so a nested value is written as JSON. */
export function textOf(value: unknown): string {
  return typeof value === 'object' && value !== null ? jsonOf(value) : String(value ?? '');
}

function contentOf(value: unknown, { contentType }: Serialization): unknown {
  if (!contentType) return value;
  return bodyKind(contentType) === 'json' ? jsonOf(value) : textOf(value);
}

function entriesOf(value: Record<string, unknown>, encode: Escape): Pair[] {
  return Object.entries(value).flatMap(([key, item]): Pair[] =>
    item == null ? [] : [[encode(key), encode(textOf(item))]],
  );
}

function join(value: unknown, style: ParameterStyle, encode: Escape): string {
  const delimiter = DELIMITERS[style];
  const items = isRecord(value) ? entriesOf(value, encode).flat() : [value].flat().map((item) => encode(textOf(item)));
  return items.join(delimiter ? encode(delimiter) : ',');
}

/** OpenAPI defines one level. Deeper ones follow Rails, PHP and Stripe: `a[b][0]=c`. */
function deepPairs(name: string, value: unknown): Pair[] {
  if (typeof value !== 'object' || value === null) return [[name, textOf(value)]];
  return Object.entries(value).flatMap(([key, item]) => deepPairs(`${name}[${key}]`, item));
}

/** A value as the named pairs of a query, a form or a `Cookie` header. */
export function toPairs(name: string, given: unknown, how: Serialization, encode: Escape): Pair[] {
  const { style = 'form', explode = style === 'form' || style === 'cookie' } = how;
  const value = contentOf(given, how);
  const encodeValue = how.allowReserved && encode === percentEncode ? keepReserved : encode;
  if (style === 'deepObject') return deepPairs(name, value).map(([key, text]) => [encode(key), encodeValue(text)]);
  if (Array.isArray(value) && value.length === 0) return [];
  if (!explode) return [[encode(name), join(value, style, encodeValue)]];
  // A list repeats its key, also inside an object.
  const fields = isRecord(value)
    ? Object.entries(value).filter(([, field]) => field != null)
    : [[name, value] as const];
  return fields.flatMap(([key, field]) => [field].flat().map((item): Pair => [encode(key), encodeValue(textOf(item))]));
}

/** A value as one text, for a path or a header. */
export function toText(name: string, given: unknown, how: Serialization, encode: Escape): string {
  const { style = 'simple', explode = false } = how;
  const value = contentOf(given, how);
  if (style === 'matrix') {
    const pairs = toPairs(name, value, { explode }, encode);
    return pairs.map(([key, text]) => (text ? `;${key}=${text}` : `;${key}`)).join('');
  }
  const prefix = style === 'label' ? '.' : '';
  if (!explode) return prefix + join(value, style, encode);
  const items = toPairs(name, value, {}, encode).map((pair) => (isRecord(value) ? pair.join('=') : pair[1]));
  return prefix + items.join(prefix || ',');
}

export function joinPairs(pairs: Pair[], separator: string): string {
  return pairs.map((pair) => pair.join('=')).join(separator);
}
