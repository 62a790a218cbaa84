import { PosternError } from '@postern/runner/model';

// The parsers' own messages quote the text, which may hold secrets, so only a reason and a place are passed on.
function malformed(file: string, format: string, reason: string, place?: { line: number; column: number }) {
  const where = place ? ` at line ${place.line + 1}, column ${place.column + 1}` : '';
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

/** Dates and the like stay text, as they would be in JSON. */
export async function parseYaml(text: string, file: string): Promise<unknown> {
  const { load, CORE_SCHEMA, YAMLException, default: yaml } = await import('js-yaml');
  // The `<<` key. js-yaml exports its types, but its typings leave them out.
  const { merge } = (yaml as unknown as { types: { merge: InstanceType<typeof yaml.Type> } }).types;
  try {
    return load(text, { schema: CORE_SCHEMA.extend({ implicit: [merge] }), json: true });
  } catch (error) {
    if (error instanceof YAMLException) throw malformed(file, 'YAML', error.reason.replace(/ ["!].*/s, ''), error.mark);
    throw malformed(file, 'YAML', 'it nests too deeply');
  }
}
