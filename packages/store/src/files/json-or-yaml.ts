import { PosternError } from '@postern/runner/model';
import { parseExactJson } from './json';
import { MAX_NESTING, type ReadOptions } from './limits';
import { readText } from './read';
import { isYaml, parseYaml } from './yaml';

/** A folder takes two levels, an object and a list, and its requests take some more. */
const MAX_DEPTH = 3 * MAX_NESTING;
/** How much YAML's aliases may add to a file. */
const MAX_ALIASED = 4 * 1024 * 1024;

/** For any file but an OpenAPI document. A number that would lose digits or zeros stays text. */
export async function parseJsonOrYaml(text: string, file: string): Promise<unknown> {
  const content = await (isYaml(text, file) ? parseYaml(text, file) : parseExactJson(text, file));
  checkExtent(content, text.length + MAX_ALIASED, file);
  return content;
}

/** Makes the function that reads one kind of file. */
export function jsonOrYamlReader<T>(convert: (content: unknown, file: string) => T, options?: ReadOptions) {
  return async (file: string): Promise<Awaited<T>> =>
    await convert(await parseJsonOrYaml(await readText(file, options), file), file);
}

/** After this, any part of the content can be written out as JSON, which a loop or a tower of aliases would prevent. */
function checkExtent(content: unknown, limit: number, file: string): void {
  let extent = 0;
  const visit = (value: unknown, depth: number) => {
    extent += typeof value === 'string' ? value.length || 1 : 1;
    if (extent > limit) {
      throw new PosternError(
        'source_too_large',
        `${file} has aliases that add more than 4 MiB. Use variables instead.`,
      );
    }
    if (typeof value !== 'object' || value === null) return;
    if (depth > MAX_DEPTH) {
      throw new PosternError('nesting_too_deep', `${file} nests more than ${MAX_NESTING} levels deep. Flatten it.`);
    }
    for (const child of Object.values(value)) visit(child, depth + 1);
  };
  visit(content, 0);
}
