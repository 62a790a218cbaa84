import { percentEncode } from '../encoding/percent';
import { type ApiArguments, type ApiOperation, type ApiParameter, bodyKind, chooseBody } from '../model/api';
import { PosternError } from '../model/error';
import { type Header, headerValue, type ResolvedBody, type ResolvedRequest } from '../model/message';
import { encodeBody, encodeForm, fieldsOf } from './body';
import { type Escape, joinPairs, toPairs, toText, verbatim } from './styles';

type Given = [parameter: ApiParameter, value: unknown];

/** All but RFC 3986's `pchar`. */
const NOT_IN_SEGMENT = /[^\w.~:@!$&'()*+,;=%-]+|%(?![\da-f]{2})/gi;
/** URL parsers remove one even when it is percent-encoded, and servlet containers when `;` follows it. */
const DOT_SEGMENT = /(^|\/)(\.|%2e){1,2}($|[/;])/i;
/** A server that takes a whole path as one value may decode these to slashes first. */
const ESCAPED_SLASH = /%2f|%5c/gi;

/**
 * The request that calls an operation, for `runner.send`. Values are data: none can climb the path, or add a parameter
 * or a header, and only one that `keepsSlashes` can add a segment. They are not checked against their schemas.
 *
 * @example
 * await runner.send(resolveOperation(getOrder, { parameters: ['A-17'] }));
 */
export function resolveOperation(operation: ApiOperation, input: ApiArguments = {}): ResolvedRequest {
  const given = operation.parameters.flatMap((parameter, index): Given[] => {
    const supplied = input.parameters?.[index];
    const value = supplied === undefined ? parameter.fallback : supplied;
    // Only a body can say null.
    return value === undefined || (value === null && parameter.in !== 'body') ? [] : [[parameter, value]];
  });
  const at = (location: ApiParameter['in']) => given.filter(([parameter]) => parameter.in === location);

  const query = [
    ...at('query').map(([how, value]) => joinPairs(toPairs(how.name, value, how, percentEncode), '&')),
    ...at('querystring').map(wholeQuery),
  ];
  const body = buildBody(operation, input, at('body'));
  // Parts do not say which kind of multipart they form.
  const partsType = body && 'parts' in body && chooseBody(operation.bodies, input.contentType)?.contentType;
  const headers = [
    ...(partsType ? [['Content-Type', partsType] as Header] : []),
    ...operation.headers,
    ...at('header').map(([how, value]): Header => [how.name, toText(how.name, value, how, verbatim)]),
    ...(input.headers ?? []),
  ];
  return {
    method: operation.method,
    url: buildUrl(operation, at('path'), query),
    headers: mergeHeaders(headers, at('cookie').map(cookieText)),
    body,
    auth: operation.auth,
  };
}

function buildUrl({ baseUrl, path }: ApiOperation, values: Given[], query: string[]): string {
  const [base = '', ...baseQuery] = baseUrl.split(/\?(.*)/s, 2);
  const [route = '', ...routeQuery] = path.split(/\?(.*)/s, 2);
  const fill = (template: string) => fillSegment(template, values);
  const joined = route ? `${base.replace(/(?<!\/)\/+$/, '')}/${route.replace(/^\/+/, '')}` : base;
  const search = [...baseQuery, ...routeQuery.map((part) => fillSegment(part, values.map(asQueryValue))), ...query]
    .filter(Boolean)
    .join('&');
  const url = URL.parse(joined.split('/').map(fill).join('/') + (search && `?${search}`));
  if (url && /^https?:$/.test(url.protocol)) return url.href;
  throw new PosternError('invalid_url', 'The base URL of this API is not a valid http:// or https:// URL. Correct it.');
}

/** In a query, `&` and `=` are never left as they are. */
const asQueryValue = ([how, value]: Given): Given => [{ ...how, allowReserved: false, keepsSlashes: false }, value];

function fillSegment(template: string, values: Given[]): string {
  let last: string | undefined;
  let spansSegments = false;
  const filled = template.replace(/\{([^{}]+)\}/g, (_placeholder, name: string, offset: number) => {
    const [how, value] = values.find(([parameter]) => parameter.name === name) ?? [];
    const written = how && toText(name, value, how, pathEscape(how));
    // Azure's scopes come with the slash that the template has already.
    const text = offset === 0 ? written?.replace(/^\/+/, '') : written;
    if (!text) throw invalid(`The path parameter "${name}" needs a value that is not empty.`);
    last = name;
    spansSegments ||= Boolean(how?.keepsSlashes || how?.allowReserved);
    return text;
  });
  if (last && DOT_SEGMENT.test(spansSegments ? filled.replace(ESCAPED_SLASH, '/') : filled))
    throw invalid(`The path parameter "${last}" cannot be "." or "..", nor hold such a segment.`);
  return filled;
}

function pathEscape({ allowReserved, keepsSlashes }: ApiParameter): Escape {
  const encode: Escape = (text) => percentEncode(text, allowReserved ? NOT_IN_SEGMENT : undefined);
  return keepsSlashes ? (text) => text.split('/').map(encode).join('/') : encode;
}

function wholeQuery([how, value]: Given): string {
  const isForm = bodyKind(how.contentType ?? '') === 'form';
  return isForm ? encodeForm(value).replaceAll('#', '%23') : toText(how.name, value, how, percentEncode);
}

function cookieText([how, value]: Given): string {
  const pairs = toPairs(how.name, value, how, how.style === 'cookie' ? verbatim : percentEncode);
  if (pairs.flat().some((text) => text.includes(';'))) throw invalid(`The cookie "${how.name}" cannot hold ";".`);
  return joinPairs(pairs, '; ');
}

/** Of headers with one name the last stands, but cookies add up. */
function mergeHeaders(headers: Header[], cookies: string[]): Header[] {
  const byName = new Map(headers.map((header) => [header[0].toLowerCase(), header]));
  const cookie = [byName.get('cookie')?.[1], ...cookies].filter(Boolean).join('; ');
  if (cookie) byName.set('cookie', ['Cookie', cookie]);
  for (const [name, value] of byName.values()) {
    if (/[\0\r\n]/.test(value)) throw invalid(`The header "${name}" cannot hold a line break or a null character.`);
  }
  return [...byName.values()];
}

function buildBody(
  { bodies, headers }: ApiOperation,
  { body, bodyText, contentType }: ApiArguments,
  fields: Given[],
): ResolvedBody | undefined {
  const definition = chooseBody(bodies, contentType) ?? {
    contentType: headerValue(headers, 'content-type') ?? 'application/json',
    schema: {},
  };
  if (bodyText !== undefined) return { text: bodyText, contentType: definition.contentType };
  if (fields.length === 0) return body === undefined ? undefined : encodeBody(definition, body);
  const merged = [...fieldsOf(body ?? {}), ...fields.map(([{ name }, value]) => [name, value])];
  return encodeBody(definition, Object.fromEntries(merged));
}

function invalid(message: string): PosternError {
  return new PosternError('invalid_arguments', message);
}
