import type { Row } from '@postern/runner/model';
import { type Entry, literal, pairsOf } from './entry';

/** Those of the connection and the browser, and those that would get an empty 304. */
const DROPPED =
  /^(:|sec-|(|host|content-length|(proxy-)?connection|keep-alive|te|transfer-encoding|upgrade|accept-encoding|alt-used|if-none-match|if-modified-since)$)/i;

/** Makes the headers to send. A browser repeats most of them in every request, so equal rows are shared. */
export class HeaderRows {
  readonly #lastByName = new Map<string, Row>();
  #last: Row[] = [];

  /** `contentType` takes the place of the recorded one. */
  of({ headers, request }: Entry, contentType?: string): Row[] {
    const rows: Row[] = [];
    const cookies: string[] = [];
    for (const { name, value } of headers) {
      // HTTP/2 may send each cookie as a header of its own.
      if (/^cookie$/i.test(name)) cookies.push(value);
      else if (contentType && /^content-type$/i.test(name)) rows.push(this.#row(name, contentType));
      else if (!DROPPED.test(name)) rows.push(this.#row(name, value));
    }
    if (cookies.length === 0) for (const { name, value } of pairsOf(request.cookies)) cookies.push(`${name}=${value}`);
    if (cookies.length > 0) rows.push(this.#row('Cookie', cookies.join('; ')));
    if (rows.length !== this.#last.length || rows.some((row, index) => row !== this.#last[index])) this.#last = rows;
    return this.#last;
  }

  #row(key: string, value: string): Row {
    const last = this.#lastByName.get(key);
    if (last?.value === value) return last;
    const row = { key, value: literal(value) };
    this.#lastByName.set(key, row);
    return row;
  }
}
