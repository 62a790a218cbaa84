import type { ResponseSummary } from '../../messages';
import { chai } from '../assertions/chai';
import { call, parse } from '../bridge';
import { buffer } from '../globals/encoding';
import { CookieList, parseSetCookie } from './cookies';
import { HeaderList, type Loose } from './lists';

type Reviver = Parameters<typeof parse>[1];

function parseJson(text: string, reviver?: Reviver): unknown {
  try {
    return parse(text, reviver);
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw cause;
    // QuickJS's message can quote the start of a word, which may be part of a secret.
    const reason = text.trim() ? cause.message.replace(/: '.*/s, '') : 'the body is empty';
    throw Object.assign(new SyntaxError(`The response is not JSON: ${reason}`), { name: 'JSONError' });
  }
}

/** `pm.response`, and what `pm.sendRequest` gives. Its headers and body are fetched when they are first read. */
export class Response {
  code: number;
  status: string;
  responseTime: number;
  responseSize: number;
  readonly #id: number;
  #headers?: HeaderList;
  #text?: string;

  constructor({ id, code, status, time, size }: ResponseSummary) {
    this.#id = id;
    this.code = code;
    this.status = status;
    this.responseTime = time;
    this.responseSize = size;
  }

  /** What EasyPostman shows to a pre-request script. */
  static placeholder(): Response {
    const response = new Response({ id: 0, code: 0, status: '', time: 0, size: 0 });
    response.#headers = new HeaderList();
    response.#text = '{}';
    return response;
  }

  get headers(): HeaderList {
    this.#headers ??= new HeaderList(call('headers', this.#id).map(([key, value]) => ({ key, value })));
    return this.#headers;
  }

  get cookies(): CookieList {
    const lines = this.headers.members.filter(({ key }) => key.toLowerCase() === 'set-cookie');
    return new CookieList(lines.map(({ value }) => parseSetCookie(String(value))));
  }

  get stream(): Uint8Array {
    return buffer().from(call('base64', this.#id), 'base64');
  }

  get to() {
    return chai.expect(this);
  }

  text(): string {
    this.#text ??= call('text', this.#id);
    return this.#text;
  }

  json(reviver?: Reviver): unknown {
    return parseJson(this.text(), reviver);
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
    return `data:${this.contentInfo().contentType};base64, ${call('base64', this.#id)}`;
  }

  toJSON(): Loose {
    const { status, code, responseTime, responseSize } = this;
    return { status, code, header: this.headers.toJSON(), body: this.text(), responseTime, responseSize };
  }
}
