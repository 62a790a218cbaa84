import { chai } from '../assertions/chai';
import { buffer } from '../globals/encoding';
import { uuid } from '../globals/random';
import { parseJson, type ResponseReader, type Reviver } from '../http/response';
import { conventions } from './conventions';
import { CookieList, parseSetCookie } from './cookies';
import type { Loose } from './lists';
import { ResponseHeaders } from './rows';

/** `pm.response`, and what `pm.sendRequest` gives. */
export class Response {
  code: number;
  status: string;
  responseTime: number;
  responseSize: number;
  readonly #reader: ResponseReader;
  #id?: string;
  #headers?: ResponseHeaders;

  constructor(reader: ResponseReader) {
    this.#reader = reader;
    this.code = reader.code;
    this.status = reader.status;
    this.responseTime = reader.time;
    this.responseSize = reader.size;
  }

  /** A script may have replaced what the response reads as. */
  static surelyFits(response: Response, schema: string): boolean {
    const isIntact = response.json === Response.prototype.json && response.text === Response.prototype.text;
    return isIntact && Boolean(response.#reader.fitsSchema?.(schema));
  }

  get id(): string {
    this.#id ??= uuid();
    return this.#id;
  }

  get headers(): ResponseHeaders {
    this.#headers ??= new ResponseHeaders(this.#reader.headers().map(([key, value]) => ({ key, value })));
    return this.#headers;
  }

  get cookies(): CookieList {
    const lines = this.headers.members.filter(({ key }) => key.toLowerCase() === 'set-cookie');
    return new CookieList(lines.map(({ value }) => parseSetCookie(String(value))));
  }

  get stream(): Uint8Array {
    return buffer().from(this.#reader.base64(), 'base64');
  }

  get to() {
    return chai.expect(this);
  }

  text(): string {
    return this.#reader.text();
  }

  json(reviver?: Reviver): unknown {
    return (conventions.parseBody ?? parseJson)(this.text(), reviver);
  }

  jsonp(reviver?: Reviver): unknown {
    return parseJson(/^[^{[(]*\((.*)\)[\s;]*$/s.exec(this.text())?.[1] ?? this.text(), reviver);
  }

  reason(): string {
    return this.status;
  }

  details() {
    return { name: this.status, detail: this.status, code: this.code, standardName: this.status };
  }

  getHeader(name: string): unknown {
    return this.headers.get(name);
  }

  size() {
    const compressed = this.headers.has('content-encoding') && Number(this.headers.get('content-length'));
    const body = compressed || this.responseSize;
    const header = `HTTP/X.X ${this.code} ${this.status}\r\n\r\n`.length + this.headers.contentSize();
    return { body, header, total: body + header };
  }

  encoding() {
    const format = this.headers.get('content-encoding');
    return { format, source: format ? 'header' : undefined };
  }

  contentInfo() {
    const header = (name: string, pattern: RegExp) => pattern.exec(String(this.headers.get(name) ?? ''))?.[1];
    const contentType = header('content-type', /^\s*([^;\s]+)/)?.toLowerCase() ?? 'text/plain';
    const [type = '', format = ''] = contentType.split('/');
    const mimeFormat = /json|xml|html|script/.exec(format)?.[0] ?? (type === 'text' ? 'plain' : type);
    const isMedia = ['image', 'audio', 'video'].includes(type);
    const fileName = header('content-disposition', /filename="?([^";]+)/i);
    const fileExtension = fileName?.split('.').pop() ?? (format === 'plain' ? 'txt' : format.replace(/.*\+/, ''));
    return {
      contentType,
      mimeType: isMedia ? type : mimeFormat === 'application' ? 'unknown' : 'text',
      mimeFormat: mimeFormat === 'application' ? 'raw' : mimeFormat,
      charset:
        header('content-type', /charset="?([^";\s]+)/i)
          ?.toLowerCase()
          .replace('utf-8', 'utf8') ?? 'utf8',
      fileExtension,
      fileName: fileName ?? `response.${fileExtension}`,
    };
  }

  dataURI(): string {
    return `data:${this.contentInfo().contentType};base64, ${this.#reader.base64()}`;
  }

  toJSON(): Loose {
    const { id, status, code, responseTime, responseSize } = this;
    const [header, cookie] = [this.headers.toJSON(), this.cookies.toJSON()];
    const json = { id, status, code, header, body: this.text(), cookie, responseTime, responseSize };
    // As a list of numbers the body is several times its size, so it is made only for a script that asks.
    return Object.defineProperty(json, 'stream', { get: () => ({ type: 'Buffer', data: [...this.stream] }) });
  }
}
