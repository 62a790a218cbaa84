import type { Transform } from 'node:stream';
import { PosternError } from '../model/error';
import { headerValue } from '../model/message';
import { IncomingBody, type Reply } from './reply';

const ENCODINGS = new Set(['gzip', 'x-gzip', 'br', 'deflate']);

/** The body of a reply with its `Content-Encoding` undone, as it arrives. The limit applies to what comes out too. */
export function decompressed({ headers, body, status }: Reply): IncomingBody {
  let decoded = body;
  for (const name of headerValue(headers, 'content-encoding')?.toLowerCase().split(',').reverse() ?? []) {
    const encoding = name.trim();
    if (!ENCODINGS.has(encoding)) break;
    const source = decoded;
    decoded = new IncomingBody(source.limit, () => source.close());
    void pump(source, decoded, encoding, status);
  }
  return decoded;
}

function decompressor(encoding: string, start: Buffer): Transform {
  const zlib = process.getBuiltinModule('node:zlib');
  const options = { chunkSize: 64 * 1024 };
  if (encoding === 'br') return zlib.createBrotliDecompress(options);
  if (encoding !== 'deflate') return zlib.createGunzip(options);
  // Servers send it with and without the zlib wrapper, which starts with the method 8 (RFC 1950).
  return (start.readUInt8(0) & 0x0f) === 8 ? zlib.createInflate(options) : zlib.createInflateRaw(options);
}

async function pump(source: IncomingBody, output: IncomingBody, encoding: string, status: number): Promise<void> {
  let chunk = await source.read();
  if (!chunk) return output.end(source.ending ?? 'whole');

  const stream = decompressor(encoding, chunk);
  let wake = () => {};
  stream.on('data', (bytes: Buffer) => {
    output.push(bytes);
    if (output.ending) stream.destroy();
  });
  stream.on('error', (error) => output.close(badEncoding(error, encoding, status)));
  const closed = new Promise<void>((resolve) => stream.on('close', resolve)).then(() => wake());
  for (; chunk && !stream.destroyed; chunk = await source.read()) {
    // One write at a time: zlib drops the output of a last write that is still pending when the input ends too soon.
    await new Promise<void>((resolve) => {
      wake = resolve;
      stream.write(chunk, () => resolve());
    });
  }
  if (source.ending === 'whole' && !stream.destroyed) await (stream.end() && closed);
  stream.destroy();
  output.close(source.ending ?? 'whole');
}

function badEncoding({ code }: NodeJS.ErrnoException, encoding: string, status: number): PosternError {
  const fault =
    code === 'Z_BUF_ERROR'
      ? `ends in the middle of its ${encoding} data, so part of the body is missing`
      : `claims to be ${encoding} but is not`;
  return new PosternError('bad_encoding', `The response (${status}) ${fault}. Check the server.`);
}
