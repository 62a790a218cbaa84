import iconv from 'iconv-lite';
import type { ResolvedBody } from '../model/message';
import type { IncludedFile } from '../model/request';

interface Reading {
  resolve(template: string): string;
  read(path: string): Promise<Uint8Array>;
}

const decode = (bytes: Uint8Array, charset = '') =>
  iconv.decode(Buffer.from(bytes), iconv.encodingExists(charset) ? charset : 'utf8');

/** A text in which some lines stand for files. Its line ends are kept, and so are the bytes of the files. */
export async function withIncludedFiles(
  text: string,
  files: IncludedFile[],
  { resolve, read }: Reading,
): Promise<ResolvedBody> {
  const byLine = new Map(files.map((file) => [file.line, file]));
  const pieces: (string | Uint8Array)[] = [];
  let plain: string[] = [];
  for (const line of text.split(/(\r?\n)/)) {
    const file = byLine.get(line);
    if (!file) {
      plain.push(line);
      continue;
    }
    const bytes = await read(file.path);
    pieces.push(resolve(plain.join('')), file.filled ? resolve(decode(bytes, file.charset)) : bytes);
    plain = [];
  }
  pieces.push(resolve(plain.join('')));

  const shown = pieces.map((piece) => (typeof piece === 'string' ? piece : `[file of ${piece.length} bytes]`)).join('');
  if (pieces.every((piece) => typeof piece === 'string')) return { text: shown };
  return {
    bytes: Buffer.concat(pieces.map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece))),
    shown,
  };
}
