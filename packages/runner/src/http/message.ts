import { randomBytes } from 'node:crypto';
import { PosternError } from '../model/error';
import {
  type Header,
  headerValue,
  type ResolvedBody,
  type ResolvedMessage,
  type ResolvedPart,
  type SentRequest,
} from '../model/message';
import { encodeText } from './charset';
import { headerBytes } from './reply';
import type { Target } from './target';

/** A request on its way out. Auth and redirects give it new parts, and never change the old ones. */
export interface Message {
  method: string;
  target: Target;
  headers: Header[];
  body?: Payload;
  /** It opens a WebSocket, on which these are then sent. */
  frames?: ResolvedMessage[];
}

export interface Payload {
  bytes: Uint8Array;
  /** What may be shown of it: files stand as short notes. */
  text: string;
}

export const FORM_TYPE = 'application/x-www-form-urlencoded';

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
/** Postern frames each message itself. */
const FRAMING_HEADERS = /^(content-length|transfer-encoding|trailer|keep-alive|upgrade)$/i;

export function withoutHeader(headers: Header[], name: string): Header[] {
  return headers.filter(([key]) => key.toLowerCase() !== name.toLowerCase());
}

export function setHeader(message: Message, name: string, value: string): void {
  message.headers = [...withoutHeader(message.headers, name), [name, value]];
}

/** The URL as people write it: a WebSocket's target is the HTTP URL of its handshake. */
export const urlOf = ({ target, frames }: Message) => (frames ? target.href.replace('http', 'ws') : target.href);

/** All that a message carries beside its URL and headers, as text. */
export function contentOf({ body, frames }: Message): string {
  const textOf = ({ data }: ResolvedMessage) =>
    typeof data === 'string' ? data : `[binary message of ${data.length} bytes]`;
  return frames?.map(textOf).join('\n') ?? body?.text ?? '';
}

export function describe(message: Message): SentRequest {
  return { method: message.method, url: urlOf(message), headers: message.headers, body: contentOf(message) };
}

/** Each value as bytes. Cookies are encoded one by one, because those of the jar are bytes already. */
export function wireHeaders(headers: Header[]): Header[] {
  return headers.map(([name, value]) => [
    name,
    name.toLowerCase() === 'cookie' ? value.replace(/[^;]+/g, headerBytes) : headerBytes(value),
  ]);
}

export function checkMethod(method: string): string {
  if (TOKEN.test(method) && method !== 'CONNECT') return method;
  throw new PosternError('invalid_method', `${JSON.stringify(method)} is not a method that can be sent. Correct it.`);
}

export function sendableHeaders(headers: Header[], warnings: string[]): Header[] {
  const sendable: Header[] = [];
  for (const [key, raw] of headers) {
    const [name, value] = [key.trim(), raw.trim()];
    if (name.toLowerCase() === 'transfer-encoding') {
      warnings.push(`The header ${name} was left out, because a body is always sent with its length.`);
    }
    if (name === '' || FRAMING_HEADERS.test(name)) continue;
    if (!TOKEN.test(name)) {
      warnings.push(`The header ${JSON.stringify(name)} was left out, because that is not a valid name.`);
      continue;
    }
    if (/[^\t -~\u0080-\uffff]/.test(value)) {
      throw new PosternError(
        'invalid_header',
        `The header ${name} holds a line break or control character. Remove it.`,
      );
    }
    sendable.push([name, value]);
  }
  return sendable;
}

/** Encodes a body into the message, and gives the message a `Content-Type` if it needs one. */
export async function attachBody(
  message: Message,
  body: ResolvedBody,
  { typeless, utf8 }: { typeless: boolean; utf8?: boolean },
): Promise<void> {
  const savedType = headerValue(message.headers, 'content-type');
  if ('parts' in body) {
    const saved = usableBoundary(savedType, body.parts);
    if (saved) {
      message.body = multipart(body.parts, saved);
      return;
    }
    const boundary = `----postern${randomBytes(12).toString('hex')}`;
    message.body = multipart(body.parts, boundary);
    const type = /^multipart\/[\w-]+/i.exec(savedType ?? '')?.[0] ?? 'multipart/form-data';
    if (!typeless) setHeader(message, 'Content-Type', `${type}; boundary=${boundary}`);
    return;
  }
  if (savedType === undefined && body.contentType && !typeless) setHeader(message, 'Content-Type', body.contentType);
  message.body =
    'text' in body
      ? { bytes: await encodeText(body.text, utf8 ? undefined : (savedType ?? body.contentType)), text: body.text }
      : { bytes: body.bytes, text: body.shown ?? fileNote(body.bytes) };
}

/** A boundary that is neither a placeholder, such as `<calculated when request is sent>`, nor badly quoted. */
const BOUNDARY = /^multipart\/.*?;\s*boundary=(?:"([ !#-~]+)"|([\w'()+,./:=?-]+)\s*(?:;|$))/i;

/** The boundary that a saved type names, unless a part holds it and would end there (RFC 2046, 5.1.1). */
function usableBoundary(savedType: string | undefined, parts: ResolvedPart[]): string | undefined {
  const [, inQuotes, bare] = BOUNDARY.exec(savedType ?? '') ?? [];
  const boundary = inQuotes ?? bare;
  const holds = (part: ResolvedPart) => Buffer.from('bytes' in part ? part.bytes : part.text).includes(`--${boundary}`);
  return boundary && !parts.some(holds) ? boundary : undefined;
}

const fileNote = (bytes: Uint8Array) => `[file of ${bytes.length} bytes]`;

/** The escapes that browsers use in a part's name (WHATWG HTML, "multipart/form-data encoding algorithm"). */
const quoted = (text: string) => `"${text.replace(/["\r\n]/g, encodeURIComponent)}"`;

function multipart(parts: ResolvedPart[], boundary: string): Payload {
  const pieces = parts.flatMap((part) => {
    const isFile = 'bytes' in part;
    const type = part.contentType?.replace(/[\r\n]/g, '') || (isFile ? 'application/octet-stream' : '');
    return [
      `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(part.name)}`,
      isFile ? `; filename=${quoted(part.fileName)}` : '',
      type && `\r\nContent-Type: ${type}`,
      '\r\n\r\n',
      isFile ? part.bytes : part.text,
      '\r\n',
    ];
  });
  pieces.push(`--${boundary}--\r\n`);
  return {
    bytes: Buffer.concat(pieces.map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece))),
    text: pieces.map((piece) => (typeof piece === 'string' ? piece : fileNote(piece))).join(''),
  };
}
