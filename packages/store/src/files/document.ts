import { PosternError } from '@postern/runner/model';
import { parseJson, parseYaml } from './parse';
import { MAX_NESTING, type ReadOptions, readText } from './read';

const JSON_STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*/g;
const LONG_INTEGER = /[:,[]\s*-?\d{16}/;
/** A folder takes two levels, an object and a list, and its requests take some more. */
const MAX_DEPTH = 3 * MAX_NESTING;
/** How much YAML's aliases may add to a file. */
const MAX_ALIASED = 4 * 1024 * 1024;

/** A workspace's file: YAML if it is named so, else JSON. A number that would lose digits stays text. */
export async function parseDocument(text: string, file: string): Promise<unknown> {
  const isYaml = /\.ya?ml$/i.test(file);
  const content = await (isYaml ? parseYaml(text, file, { numbersAsText: true }) : parseJson(text, file));
  checkExtent(content, text.length + MAX_ALIASED, file);
  return !isYaml && LONG_INTEGER.test(text) ? JSON.parse(quoteLongIntegers(text)) : content;
}

/** Makes the function that reads one kind of file. */
export function documentReader<T>(convert: (content: unknown, file: string) => T, options?: ReadOptions) {
  return async (file: string): Promise<Awaited<T>> =>
    await convert(await parseDocument(await readText(file, options), file), file);
}

function quoteLongIntegers(json: string): string {
  return json.replace(JSON_STRING_OR_NUMBER, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token,
  );
}

/** After this, any part of the content can be written out as JSON, which a loop or a tower of aliases would prevent. */
function checkExtent(content: unknown, limit: number, file: string): void {
  let extent = 0;
  const visit = (value: unknown, depth: number) => {
    extent += typeof value === 'string' ? value.length || 1 : 1;
    if (extent > limit) {
      throw new PosternError('source_too_large', `The aliases of ${file} add more than 4 MiB. Use variables instead.`);
    }
    if (typeof value !== 'object' || value === null) return;
    if (depth > MAX_DEPTH) {
      throw new PosternError('nesting_too_deep', `${file} nests more than ${MAX_NESTING} levels deep. Flatten it.`);
    }
    for (const child of Object.values(value)) visit(child, depth + 1);
  };
  visit(content, 0);
}
