import { parseJson } from './parse';
import { type ReadOptions, readText } from './read';

/** Makes the function that reads one kind of JSON file. */
export function jsonReader<T>(convert: (json: unknown, file: string) => T, options?: ReadOptions) {
  return async (file: string): Promise<Awaited<T>> =>
    await convert(await parseJson(await readText(file, options), file), file);
}
