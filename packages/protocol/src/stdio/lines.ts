import type { Readable } from 'node:stream';

const NEWLINE = 0x0a;

/** The lines of a stream, the last one even without its line end. A line that is too long gives `null`, and is the last. */
export async function* readLines(input: Readable, maxBytes: number): AsyncGenerator<string | null> {
  let parts: Buffer[] = [];
  let bytes = 0;
  for await (let chunk of input as AsyncIterable<Buffer>) {
    while (chunk.length) {
      const end = chunk.indexOf(NEWLINE);
      const part = end < 0 ? chunk : chunk.subarray(0, end);
      bytes += part.length;
      if (bytes > maxBytes) return yield null;
      parts.push(part);
      if (end < 0) break;
      yield Buffer.concat(parts).toString();
      parts = [];
      bytes = 0;
      chunk = chunk.subarray(end + 1);
    }
  }
  yield Buffer.concat(parts).toString();
}
