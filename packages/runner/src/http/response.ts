import { isAscii, isUtf8 } from 'node:buffer';
import { decodeBuffer } from 'encoding-sniffer';
import { bodyKind, mediaType } from '../model/api';
import { type Header, type HttpResponse, headerValue } from '../model/message';
import { charsetOf } from './charset';
import { headerText, type Reply } from './reply';

const BINARY_TYPE = /^(image|audio|video|font)\/|pdf|zip|protobuf|msgpack|officedocument/;
const MARK_BYTES = 3;
const ENCODING_HEADERS = new Map([
  ['content-encoding', 'Content-Encoding'],
  ['content-length', 'Content-Length'],
]);

/** Many servers send text with no type, or as `application/octet-stream`. */
function isText(type: string, body: Uint8Array): boolean {
  if (/^(json|form|text)$/.test(bodyKind(type)) || type.includes('/json')) return true;
  return !BINARY_TYPE.test(type) && isUtf8(body) && !body.includes(0);
}

/** A byte order mark beats the header's charset, which beats what XML or HTML says of itself. */
function decode(body: Buffer, contentType: string): string {
  const type = mediaType(contentType);
  const charset = type === 'text/event-stream' ? 'utf-8' : charsetOf(contentType);
  // Room for a `<meta>`, an XML declaration or only the mark.
  const maxBytes = type === 'text/html' ? 1024 : type.endsWith('xml') ? 100 : MARK_BYTES;
  const isPlainUtf8 = maxBytes === MARK_BYTES && /^utf-8$/i.test(charset ?? 'utf-8') && (body[0] ?? 0) < 0x80;
  if (isPlainUtf8) return body.toString(isAscii(body) ? 'latin1' : 'utf8');
  return decodeBuffer(body, { transportLayerEncodingLabel: charset, defaultEncoding: 'utf-8', maxBytes });
}

/** Its methods are on the prototype, so `structuredClone` and `postMessage` take it as plain data. */
export class ReceivedResponse implements HttpResponse {
  readonly status: number;
  readonly statusText: string;
  readonly protocol: HttpResponse['protocol'];
  readonly headers: Header[];
  readonly body: Buffer;
  readonly isText: boolean;
  readonly bodyText?: string;
  declare cutBy?: HttpResponse['cutBy'];
  readonly durationMs: number;
  readonly waitMs: number;

  constructor(head: Omit<Reply, 'body'>, chunks: Uint8Array[], durationMs: number) {
    this.status = head.status;
    this.statusText = headerText(head.statusText);
    this.protocol = head.protocol;
    this.headers = head.headers.map(([name, value]) => [name, headerText(value)]);
    this.body = join(chunks);
    const contentType = headerValue(this.headers, 'content-type') ?? '';
    this.isText = isText(mediaType(contentType), this.body);
    if (this.isText) this.bodyText = decode(this.body, contentType);
    this.durationMs = durationMs;
    this.waitMs = head.waitMs;
  }

  text(): string {
    return this.bodyText ?? decode(this.body, headerValue(this.headers, 'content-type') ?? '');
  }

  toJSON(): object {
    return { ...this, body: this.bodyText, bodyText: undefined };
  }
}

/** Into memory of its own: a clone of a pooled buffer would take along whatever else the pool holds. */
function join(chunks: Uint8Array[]): Buffer {
  const whole = Buffer.allocUnsafeSlow(chunks.reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/** Renames the headers that described a body before it was decompressed. */
export function prefixEncodingHeaders(headers: Header[], prefix: string): Header[] {
  return headers.map(([name, value]) => {
    const renamed = ENCODING_HEADERS.get(name.toLowerCase());
    return [renamed ? prefix + renamed : name, value];
  });
}
