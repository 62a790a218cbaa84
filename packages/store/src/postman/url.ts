import type { RequestTemplate, Row } from '@postern/runner/model';
import * as z from 'zod';
import { fieldsOf, listOf, optionalText, text } from '../files/fields';
import { asText, isRecord } from '../files/values';
import { pair, pairsOf, row, toRow } from './rows';

/** A parameter without a value is written without `=`. */
const parameter = pair.extend({ value: optionalText });

export const queryParameters = pairsOf(parameter, parseQuery);

type Parameter = z.output<typeof parameter>;

export function parseQuery(query: string) {
  return (query ? query.split('&') : []).map((part) => {
    const [key, ...value] = part.split('=');
    return { key, value: value.length > 0 ? value.join('=') : undefined };
  });
}

/** The enabled parameters as `?a=1&b`, and the others as rows. */
export function joinQuery(parameters: Parameter[]) {
  const pairs: string[] = [];
  const disabledQuery: Row[] = [];
  for (const parameter of parameters) {
    const saved = toRow(parameter);
    const value = parameter.value === undefined ? '' : `=${escapeOutsideVariables(saved.value, /[&#]/g)}`;
    if (saved.disabled) disabledQuery.push(saved);
    else pairs.push(escapeOutsideVariables(saved.key, /[&#=]/g) + value);
  }
  return { query: pairs.length > 0 ? `?${pairs.join('&')}` : '', disabledQuery };
}

function escapeOutsideVariables(text: string, separators: RegExp): string {
  if (text.search(separators) < 0) return text;
  const parts = text.split(/(\{\{[^{}]*\}\})/);
  return parts.map((part, index) => (index % 2 ? part : part.replace(separators, encodeURIComponent))).join('');
}

/** A segment may also be `{type, value}`. */
function joinPath(path: unknown): unknown {
  if (typeof path === 'string') return path ? path.replace(/^\//, '') : undefined;
  return Array.isArray(path)
    ? path.map((segment) => asText(isRecord(segment) ? segment.value : segment) ?? '').join('/')
    : path;
}

const urlParts = fieldsOf(
  {
    raw: text,
    protocol: text,
    auth: z.object({ user: optionalText, password: optionalText }).nullish(),
    host: listOf(text),
    port: optionalText,
    path: z.preprocess(joinPath, optionalText),
    query: queryParameters,
    hash: optionalText,
    variable: pairsOf(row).optional(),
  },
  (raw) => ({ raw }),
);

/** v2's URL, which is text or parts. As in newman the parts count, and `raw` only when there are none. */
export const url = urlParts.transform((parts): Pick<RequestTemplate, 'url' | 'disabledQuery' | 'pathVariables'> => {
  const { raw, protocol, auth, host, port, path, hash } = parts;
  const { query, disabledQuery } = joinQuery(parts.query);
  const joined = [
    protocol && `${protocol.replace(/:\/\/$/, '')}://`,
    auth && (auth.user ?? auth.password) !== undefined && `${auth.user ?? ''}${prefixed(':', auth.password)}@`,
    host.join('.'),
    prefixed(':', port),
    prefixed('/', path),
    query,
    prefixed('#', hash),
  ];
  const url = host.length === 0 && raw ? withQuery(raw, query) : joined.filter(Boolean).join('');
  return { url, disabledQuery, pathVariables: parts.variable };
});

function prefixed(prefix: string, part?: string): string {
  return part === undefined ? '' : prefix + part;
}

/** The rows repeat the query of a URL that is saved as text. They count only where a typed URL has none. */
export function withQuery(url: string, query: string): string {
  return url.includes('?') ? url : url.replace(/#|$/, (hash) => query + hash);
}
