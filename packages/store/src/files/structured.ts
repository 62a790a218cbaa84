import { parseJson, parseYaml } from './parse';

/** Text that starts as JSON does may still be YAML in flow style, but then the error for JSON is the useful one. */
export function parseJsonOrYaml(text: string, file: string): Promise<unknown> {
  return /^\s*\{\s*"/.test(text) ? parseJson(text, file) : parseYaml(text, file);
}
