import { isUtf8 } from 'node:buffer';
import type { Transform } from 'node:stream';
import { bodyKind, mediaType } from '../model/api';
import { PosternError } from '../model/error';
import { type Header, type HttpResponse, headerValue } from '../model/message';
import { decodeText } from './charset';
import type { Reply } from './transmit';

const BINARY_TYPE = /^(image|audio|video|font)\/|pdf|zip|protobuf|msgpack|officedocument/;
const ENCODING_HEADERS: Record<string, string> = {
  'content-encoding': 'Content-Encoding',
  'content-length': 'Content-Length',
};

function decompressor(encoding: string, bytes: Buffer): Transform | undefined {
  const zlib = process.getBuiltinModule('node:zlib');
  const { constants } = zlib;
  // These flush modes accept a body that a limit has cut short.
  const lenient = { finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 64 * 1024 };
  if (encoding === 'gzip' || encoding === 'x-gzip') return zlib.createGunzip(lenient);
  if (encoding === 'br')
    return zlib.createBrotliDecompress({ ...lenient, finishFlush: constants.BROTLI_OPERATION_FLUSH });
  if (encoding !== 'deflate') return undefined;
  // Servers send it with and without the zlib wrapper, whose first two bytes are a multiple of 31 (RFC 1950).
  const isWrapped = bytes.length > 1 && (bytes.readUInt8(0) & 0x0f) === 8 && bytes.readUInt16BE(0) % 31 === 0;
  return isWrapped ? zlib.createInflate(lenient) : zlib.createInflateRaw(lenient);
}

/** Stops as soon as the output passes the limit, so a compression bomb costs no more than a large body. */
async function decompress(stream: Transform, bytes: Buffer, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream.end(bytes)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return Buffer.concat(chunks);
}

/** Many servers send text with no type, or as `application/octet-stream`. */
function isText(contentType: string, body: Buffer): boolean {
  const type = mediaType(contentType);
  if (/^(json|form|text)$/.test(bodyKind(type)) || type.includes('/json')) return true;
  return !BINARY_TYPE.test(type) && isUtf8(body) && !body.includes(0);
}

export async function toResponse(
  reply: Reply,
  options: { limit: number; decodedHeaderPrefix?: string; startedAt: number },
): Promise<HttpResponse> {
  const { limit, decodedHeaderPrefix, startedAt } = options;
  let { body, headers, cutBy } = reply;

  const encodings = body.length > 0 ? (headerValue(headers, 'content-encoding')?.toLowerCase().split(',') ?? []) : [];
  for (const encoding of encodings.map((name) => name.trim()).reverse()) {
    const stream = decompressor(encoding, body);
    if (!stream) break;
    body = await decompress(stream, body, limit).catch(() => {
      const message = `The response (${reply.status}) claims to be ${encoding} but is not. Check the server.`;
      throw new PosternError('bad_encoding', message);
    });
    if (body.length > limit) [body, cutBy] = [body.subarray(0, limit), 'size'];
  }
  if (decodedHeaderPrefix && body !== reply.body) {
    headers = headers.map(([name, value]): Header => {
      const renamed = ENCODING_HEADERS[name.toLowerCase()];
      return [typeof renamed === 'string' ? decodedHeaderPrefix + renamed : name, value];
    });
  }

  const contentType = headerValue(headers, 'content-type') ?? '';
  let text: string | undefined;
  return {
    status: reply.status,
    statusText: reply.statusText,
    protocol: reply.protocol,
    headers,
    body,
    text: () => (text ??= decodeText(body, contentType)),
    isText: isText(contentType, body),
    ...(cutBy && { cutBy }),
    durationMs: Math.round(performance.now() - startedAt),
    waitMs: Math.round(reply.headersAt - startedAt),
    toJSON,
  };
}

function toJSON(this: HttpResponse): object {
  return { ...this, body: this.isText ? this.text() : undefined };
}
