import { PosternError } from '@postern/runner/model';
import type { Type } from 'js-yaml';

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

export async function parseJson(text: string, file: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    throw await locateJsonError(text, file);
  }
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

/** Dates and the like stay text, as they would be in JSON. With `numbersAsText`, so do `007` and `1.10`. */
export async function parseYaml(text: string, file: string, { numbersAsText = false } = {}): Promise<unknown> {
  const { load, FAILSAFE_SCHEMA, YAMLException, default: yaml } = await import('js-yaml');
  // js-yaml exports its types, but its typings leave them out. `merge` is the `<<` key.
  const { types } = yaml as unknown as { types: Record<'null' | 'bool' | 'int' | 'float' | 'merge', Type> };
  const implicit = [types.null, types.bool, types.merge, ...(numbersAsText ? [] : [types.int, types.float])];
  try {
    return load(text, { schema: FAILSAFE_SCHEMA.extend({ implicit }), json: true });
  } catch (error) {
    if (error instanceof YAMLException) throw malformed(file, 'YAML', error.reason.replace(/ ["!].*/s, ''), error.mark);
    throw malformed(file, 'YAML', 'it nests too deeply');
  }
}
