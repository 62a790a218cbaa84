import { type ApiParameter, type ApiSchema, variantsOf } from '@postern/runner/model';
import { asFlag, type Fields } from './values';

/** What a placeholder says about its parameter, beside the name. */
export interface Placeholder extends Pick<ApiParameter, 'keepsSlashes' | 'allowReserved'> {
  /** A regular expression that the value must match. */
  pattern?: string;
}

export interface PathTemplate {
  /** With a plain `{name}` for each placeholder. */
  path: string;
  placeholders: Map<string, Placeholder>;
}

/** A regular expression inside one may have braces of its own, as in `{year:\d{4}}`. */
const PLACEHOLDER = /(?<!\$)\{((?:[^{}]|\{[^{}]*\})+)\}/g;
const PARTS = /^\s*(?<before>\+|\*{0,2})(?<name>[^=:/{}]+?)(?<after>[+*?]|\.\.\.)?\s*(?:(?<sign>[=:])(?<rule>.*))?$/s;
/** `:id` and `*rest`, as Express, Gin and Echo write them. Such a segment is text unless it names a declared parameter. */
const ROUTER_SEGMENT = /(?<=\/)([:*])([\w-]+)(?=[/.]|$)/g;
const CHARACTER_CLASS = /\[[^[\]]*\]/g;
const MAX_PLACEHOLDER_LENGTH = 1000;

/**
 * Reads the placeholders that generators copy from their routers: `{name=projects/*}` (Google), `{id:[0-9]+}` (JAX-RS,
 * Spring, gorilla/mux), `{+path}` (RFC 6570), `{path+}` (AWS), `{*path}` (Spring, ASP.NET) and `{path...}` (Go).
 * `declared` holds the names of the operation's path parameters.
 */
export function readPathTemplate(written: string, declared: ReadonlySet<unknown>): PathTemplate {
  const placeholders = new Map<string, Placeholder>();
  const braced = written.replace(ROUTER_SEGMENT, (whole, sign: string, name: string) =>
    declared.has(name) && !written.includes(`{${name}}`) ? `{${sign === '*' ? sign : ''}${name}}` : whole,
  );
  const path = braced.replace(PLACEHOLDER, (whole, inner: string) => {
    // RFC 6570's `{?page,size}` only repeats the query parameters.
    if (/^[?&]/.test(inner)) return '';
    const parts = inner.length <= MAX_PLACEHOLDER_LENGTH && PARTS.exec(inner)?.groups;
    if (!parts) return whole;
    const { before, after = '', sign, rule = '' } = parts;
    const name = declared.has(inner) && !/[/{?]/.test(inner) ? inner : (parts.name as string);
    const spansSegments = sign === '=' ? /\/|\*\*/.test(rule) : /^\s*path$|(?<!\\)\.[*+]/.test(rule) || hasSlash(rule);
    placeholders.set(name, {
      ...((before || /[+*.]/.test(after) || spansSegments) && { keepsSlashes: true }),
      ...(before === '+' && { allowReserved: true }),
      ...(sign === '=' && rule.includes('/') && { pattern: globPattern(rule) }),
    });
    return `{${name}}`;
  });
  return { path, placeholders };
}

/** A path parameter, with what its placeholder, its pattern and the extensions of Azure and GitHub say about slashes. */
export function pathParameter(parameter: ApiParameter, placeholder: Placeholder, written: Fields = {}): ApiParameter {
  const { pattern, ...flags } = placeholder;
  const patterns = variantsOf(parameter.schema).flatMap(patternOf);
  return {
    ...parameter,
    ...flags,
    ...(pattern && patterns.length === 0 && { schema: { pattern, allOf: [parameter.schema] } }),
    ...((patterns.some(hasSlash) || asFlag(written['x-multi-segment'])) && { keepsSlashes: true }),
    ...(asFlag(written['x-ms-skip-url-encoding']) && { keepsSlashes: true, allowReserved: true }),
  };
}

const patternOf = ({ pattern }: ApiSchema) => (typeof pattern === 'string' ? [pattern] : []);

/** A slash in a character class is only allowed or forbidden. Elsewhere it separates segments. */
const hasSlash = (pattern: string) => pattern.replace(CHARACTER_CLASS, '').includes('/');

/** google/api/http.proto: `*` is one segment, and `**` any number. */
function globPattern(glob: string): string {
  const literal = glob.replace(/[\\^$.|?+()[\]{}]/g, '\\$&');
  return `^${literal.replace(/\/?\*\*|\*/g, (stars) => (stars === '*' ? '[^/]+' : `(${stars.slice(0, -2)}.*)?`))}$`;
}
