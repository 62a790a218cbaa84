import { PosternError } from '@postern/runner/model';
import { malformed } from './malformed';

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*/g;
const LONG_INTEGER = /(?:^|[:,[])\s*-?\d{16}/;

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
  return LONG_INTEGER.test(text) ? JSON.parse(quoteLongIntegers(text)) : content;
}

export function quoteLongIntegers(json: string): string {
  if (!LONG_INTEGER.test(json)) return json;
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
          const words = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
          const reason = offset >= text.trimEnd().length ? 'the file ends too early' : words.toLowerCase();
          throw malformed(file, 'JSON', reason, { line, column });
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error instanceof PosternError) return error;
  }
  return malformed(file, 'JSON', 'it cannot be parsed');
}
