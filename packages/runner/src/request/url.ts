import { percentDecode, percentEncode } from '../encoding/percent';
import { joinUrl, splitOnce, splitUrl, type UrlParts } from '../http/target';
import type { Dialect } from '../model/dialect';
import type { Row } from '../model/request';

const PATH_ESCAPES = /["<>`{}#?]+/g;
export const PATH_VARIABLE = { inline: /:([A-Za-z_][\w-]*)/g, segment: /(?<=\/):([^/.]+)/g };

/** A saved URL in parts, with the scheme that the dialect supplies. */
export function partsOf(url: string, dialect: Dialect): UrlParts {
  const parts = splitUrl(url);
  return { ...parts, scheme: parts.scheme ?? (parts.host ? dialect.defaultScheme : undefined) };
}

/**
 * Fills in the path variables of a URL whose other variables are resolved, and escapes what the dialect escapes. An
 * existing `%XX` and a `+` are kept: a saved URL is a URL, not data. Spaces and non-ASCII are escaped on sending.
 */
export function encodeUrl(url: string, pathVariables: Row[], dialect: Dialect, encodes: boolean): string {
  const parts = partsOf(url, dialect);
  let path = parts.path.replace(PATH_VARIABLE[dialect.pathVariables], (placeholder, name: string) => {
    const row = pathVariables.find(({ key }) => key === name);
    const isBlank = dialect.pathVariables === 'segment' && !row?.value;
    return !row || row.disabled || isBlank ? placeholder : row.value;
  });
  // Even unencoded, a path variable must not start a query or a fragment.
  path = percentEncode(path, encodes ? PATH_ESCAPES : /[#?]+/g);
  if (dialect.normalisePath) path = new URL(`http://host${path}`).pathname;
  return joinUrl({ ...parts, path, query: parts.query && encodes ? encodeQuery(parts.query, dialect) : parts.query });
}

const RESERVED = /[^\w.~!*'()-]+/g;

/** Like `encodeUrl`, but each segment, key and value is data. Only the `encoded` pairs keep their escapes. */
export function encodeComponents(url: string, pathVariables: Row[], dialect: Dialect, encoded: string[]): string {
  const [base, query] = splitOnce(url, '?');
  const parts = splitUrl(encodeUrl(base.replaceAll('#', '%23'), pathVariables, dialect, true));
  const encode = (text: string) => percentEncode(text, RESERVED);
  const pairs = query?.split('&').map((pair) => {
    if (encoded.includes(pair)) return percentEncode(pair, /#/g);
    const [key, value] = splitOnce(pair, '=');
    return key && encode(key) + (value === undefined ? '' : `=${encode(value)}`);
  });
  const path = parts.path.replace(/[^/]+/g, (segment) => encode(percentDecode(segment)));
  return joinUrl({ ...parts, path, query: pairs?.filter(Boolean).join('&') });
}

const queryPatterns = new WeakMap<Dialect['queryEscapes'], { key: RegExp; value: RegExp }>();

function encodeQuery(query: string, { queryEscapes }: Dialect): string {
  const patternOf = (characters: string) =>
    new RegExp(`[${characters}]${queryEscapes.strayPercent ? '|%(?![\\da-f]{2})' : ''}`, 'gi');
  const patterns = queryPatterns.get(queryEscapes) ?? {
    key: patternOf(queryEscapes.key),
    value: patternOf(queryEscapes.value),
  };
  queryPatterns.set(queryEscapes, patterns);
  return query
    .split('&')
    .map((pair) => {
      const [key, value] = splitOnce(pair, '=');
      return percentEncode(key, patterns.key) + (value === undefined ? '' : `=${percentEncode(value, patterns.value)}`);
    })
    .join('&');
}
