import { PosternError } from '@postern/runner/model';
import { malformed } from './malformed';

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*/g;
/** Written out, because V8 then skips through a large file twenty times faster than with `{16}`. */
const SIXTEEN_DIGITS = new RegExp('\\d'.repeat(16));
const LONG_INTEGER = /(?:^|[:,[])\s*-?\d{16}/;

const hasLongInteger = (json: string) => SIXTEEN_DIGITS.test(json) && LONG_INTEGER.test(json);

export async function parseJson(text: string, file: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    throw await locateJsonError(text, file);
  }
}

/** An integer that would lose digits stays text. */
export async function parseExactJson(text: string, file: string): Promise<unknown> {
  // Parsed as it is first, so that an error has the right column.
  const content = await parseJson(text, file);
  return hasLongInteger(text) ? JSON.parse(quoteLongIntegers(text)) : content;
}

export function quoteLongIntegers(json: string): string {
  if (!hasLongInteger(json)) return json;
  return json.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token,
  );
}

async function locateJsonError(text: string, file: string): Promise<PosternError> {
  const { visit, printParseErrorCode } = await import('jsonc-parser');
  try {
    visit(
      text,
      {
        onError(code, offset, _length, line, column) {
          throw malformed(file, 'JSON', reasonAt(text, offset, printParseErrorCode(code)), { line, column });
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error instanceof PosternError) return error;
  }
  return malformed(file, 'JSON', 'it cannot be parsed');
}

function reasonAt(text: string, offset: number, errorName: string): string {
  if (offset >= text.trimEnd().length) return 'the file ends too early';
  if (errorName === 'InvalidCommentToken') return 'comments are not allowed';
  const isAfterComma = text.slice(0, offset).trimEnd().endsWith(',');
  if (isAfterComma && /[\]}]/.test(text.charAt(offset))) return 'a comma follows the last item';
  return errorName.replace(/\B[A-Z]/g, ' $&').toLowerCase();
}
