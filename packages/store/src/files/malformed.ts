import { PosternError } from '@postern/runner/model';

/** Counted from 0. */
interface Place {
  line: number;
  column?: number;
}

// The parsers' own messages quote the text, which may hold secrets, so only a reason and a place are passed on.
export function malformed(file: string, format: string, reason: string, place?: Place) {
  const line = place ? ` at line ${place.line + 1}` : '';
  const where = place?.column === undefined ? line : `${line}, column ${place.column + 1}`;
  return new PosternError(
    'malformed_file',
    `${file} is not valid ${format}${where}: ${reason}. Correct it, or try again if it is being saved.`,
  );
}
