import { mediaType } from '@postern/runner/model';
import { asText, isRecord } from '../files/values';

type Fields = Record<string, unknown>;

/** A header, parameter, cookie or form field. */
export interface Pair {
  name: string;
  value: string;
}

/** One request of a recording with its response. Every field but the URL may be missing. */
export interface Entry {
  url: string;
  method: string;
  headers: Pair[];
  request: Fields;
  response: Fields;
  /** The media type of the response. */
  responseType: string;
}

// A recording has up to a million pairs, so they are read by hand rather than by a schema.
export const fieldsOf = (value: unknown): Fields => (isRecord(value) ? value : {});
export const textOf = (value: unknown): string => asText(value) ?? '';

export function pairsOf(list: unknown): Pair[] {
  if (!Array.isArray(list)) return [];
  const isPair = (pair: unknown): pair is Pair =>
    isRecord(pair) && typeof pair.name === 'string' && typeof pair.value === 'string';
  if (list.every(isPair)) return list;
  return list.filter(isRecord).map(({ name, value }) => ({ name: textOf(name), value: textOf(value) }));
}

export function headerOf(headers: Pair[], wanted: string): string | undefined {
  return headers.find(({ name }) => name.length === wanted.length && name.toLowerCase() === wanted)?.value;
}

/** `undefined` if it has no URL. */
export function readEntry(saved: Fields): Entry | undefined {
  const [request, response] = [fieldsOf(saved.request), fieldsOf(saved.response)];
  const url = textOf(request.url).trim();
  if (!url) return undefined;
  const type = textOf(fieldsOf(response.content).mimeType) || headerOf(pairsOf(response.headers), 'content-type');
  return {
    url,
    method: textOf(request.method).trim().toUpperCase() || 'GET',
    headers: pairsOf(request.headers),
    request,
    response,
    responseType: mediaType(type ?? ''),
  };
}

const ASSET_KINDS = new Set(['image', 'stylesheet', 'script', 'font', 'media', 'manifest', 'ping', 'preflight']);
const ASSET_TYPE = /^(image|font|audio|video)\/|^text\/css$|(java|ecma)script$|^application\/(x-)?font-|ms-fontobject$/;
const ASSET_EXTENSION =
  /\.(a?png|jpe?g|gif|webp|avif|svg|ico|bmp|tiff?|woff2?|[ot]tf|eot|mp[34]|m4[av]|og[gav]|wav|flac|aac|webm|mov|css|[cm]?js)$/i;

export const withoutQuery = (url: string) => url.replace(/[?#].*/s, '');

export const pathOf = (url: string) => withoutQuery(url).replace(/^\w+:\/\/[^/]*/, '') || '/';

/** Whether an entry is a call that a page made, rather than an asset or the browser's own. `kind` is Chrome's word. */
export function isCall({ url, method, headers, responseType }: Entry, kind: string): boolean {
  if (!/^https?:\/\//i.test(url) || method === 'CONNECT' || ASSET_KINDS.has(kind)) return false;
  if (method === 'OPTIONS' && headerOf(headers, 'access-control-request-method') !== undefined) return false;
  if (kind && kind !== 'other') return true;
  if (ASSET_TYPE.test(responseType)) return false;
  // `PUT /avatars/me.png` is a call.
  return method !== 'GET' || responseType.endsWith('json') || !ASSET_EXTENSION.test(pathOf(url));
}

/** Escapes what would start a placeholder. A stray brace goes first, where it cannot pair with an escaped one. */
export function literal(text: string): string {
  if (!text.includes('{{')) return text;
  return text.replace(/\{{2,}/g, ({ length }) => '{'.repeat(length % 2) + '\\{\\{'.repeat(Math.floor(length / 2)));
}
