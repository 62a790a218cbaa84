import type { Transform } from 'node:stream';
import { PosternError } from '../model/error';
import { type Header, type HttpResponse, headerValue } from '../model/message';
import { charsetOf, textDecoder } from './charset';
import type { Reply } from './transmit';

const TEXT_TYPE = /^text\/|json|xml|yaml|script|graphql|x-www-form-urlencoded|x-(sh|python|java)(;|$)/i;
const BINARY_TYPE = /^(image\/(?!svg)|audio\/|video\/|font\/)|pdf|zip|protobuf|msgpack|officedocument/i;
const SNIFFED_BYTES = 1024;
const ENCODING_HEADERS: Record<string, string> = {
  'content-encoding': 'Content-Encoding',
  'content-length': 'Content-Length',
};

async function decompressor(encoding: string, bytes: Buffer): Promise<Transform | undefined> {
  const { constants, ...zlib } = await import('node:zlib');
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

function isText(contentType: string, body: Buffer): boolean {
  if (BINARY_TYPE.test(contentType)) return false;
  if (TEXT_TYPE.test(contentType)) return true;
  const start = new TextDecoder().decode(body.subarray(0, SNIFFED_BYTES), { stream: true });
  return !/[^\t\n\r -\ufffc]/.test(start);
}

export async function toResponse(
  reply: Reply,
  options: { limit: number; decodedHeaderPrefix?: string; startedAt: number },
): Promise<HttpResponse> {
  const { limit, decodedHeaderPrefix, startedAt } = options;
  let { body, headers, cutBy } = reply;

  const encodings = body.length > 0 ? (headerValue(headers, 'content-encoding')?.toLowerCase().split(',') ?? []) : [];
  for (const encoding of encodings.map((name) => name.trim()).reverse()) {
    const stream = await decompressor(encoding, body);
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
  const decode = await textDecoder(charsetOf(contentType));
  let text: string | undefined;
  return {
    status: reply.status,
    statusText: reply.statusText,
    protocol: reply.protocol,
    headers,
    body,
    text: () => (text ??= decode(body)),
    isText: isText(contentType, body),
    ...(cutBy && { cutBy }),
    durationMs: Math.round(performance.now() - startedAt),
    waitMs: Math.round(reply.headersAt - startedAt),
  };
}
