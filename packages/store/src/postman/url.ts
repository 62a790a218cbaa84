import type { RequestTemplate } from '@postern/runner/model';
import * as z from 'zod';
import { fieldsOf, listOf, optionalText, text } from '../files/fields';
import { isRecord } from '../files/values';
import { pair, pairsOf, row, toRow } from './rows';

/** A parameter without a value is written without `=`. */
const parameter = pair.extend({ value: optionalText });

export const queryParameters = z.preprocess(
  (saved) => (typeof saved === 'string' ? parseQuery(saved) : saved),
  pairsOf(parameter),
);

type Parameter = z.output<typeof parameter>;

export function parseQuery(query: string) {
  return (query ? query.split('&') : []).map((part) => {
    const [key, ...value] = part.split('=');
    return { key, value: value.length > 0 ? value.join('=') : undefined };
  });
}

/** The enabled parameters as `?a=1&b`, and the others as rows. */
export function joinQuery(parameters: Parameter[]) {
  const rows = parameters.map((saved) => ({ ...toRow({ ...saved, value: saved.value ?? '' }), saved }));
  const pairs = rows
    .filter(({ disabled }) => !disabled)
    .map(
      ({ key, saved: { value } }) =>
        escapeOutsideVariables(key, /[&#=]/g) +
        (value === undefined ? '' : `=${escapeOutsideVariables(value, /[&#]/g)}`),
    );
  return {
    query: pairs.length > 0 ? `?${pairs.join('&')}` : '',
    disabledQuery: rows.filter(({ disabled }) => disabled).map(({ saved, ...rest }) => rest),
  };
}

function escapeOutsideVariables(text: string, separators: RegExp): string {
  const parts = text.split(/(\{\{[^{}]*\}\})/);
  return parts.map((part, index) => (index % 2 ? part : part.replace(separators, encodeURIComponent))).join('');
}

/** A segment may also be `{type, value}`. */
const segment = z.preprocess((saved) => (isRecord(saved) ? saved.value : saved), text);

const urlParts = fieldsOf({
  raw: text,
  protocol: text,
  auth: fieldsOf({ user: optionalText, password: optionalText }),
  host: listOf(text),
  port: optionalText,
  path: z.union([z.string(), z.array(segment)], 'expected text or a list').nullish(),
  query: queryParameters,
  hash: optionalText,
  variable: pairsOf(row),
});

/** v2's URL, which is text or parts. As in newman the parts count, and `raw` only when there are none. */
export const url = z
  .preprocess((saved) => (typeof saved === 'string' ? { raw: saved } : saved), urlParts)
  .transform((parts): Pick<RequestTemplate, 'url' | 'disabledQuery' | 'pathVariables'> => {
    const { raw, protocol, auth, host, port, path, hash } = parts;
    const { query, disabledQuery } = joinQuery(parts.query);
    const joined = [
      protocol && `${protocol.replace(/:\/\/$/, '')}://`,
      (auth.user ?? auth.password) !== undefined && `${auth.user ?? ''}${prefixed(':', auth.password)}@`,
      host.join('.'),
      prefixed(':', port),
      path && `/${typeof path === 'string' ? path.replace(/^\//, '') : path.join('/')}`,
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
