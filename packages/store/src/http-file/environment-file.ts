import { PosternError, type Variable } from '@postern/runner/model';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { quoteLongIntegers } from '../files/json';
import { malformed } from '../files/malformed';

/** The variables of each environment of one file. */
export type Environments = Map<string, Variable[]>;

/** Holds defaults for all environments, and is none itself. httpyac calls it `$default`. */
export const SHARED = '$shared';

const EDITOR_KEYS = ['rest-client.environmentVariables', 'httpyac.environmentVariables'];
const MAX_DEPTH = 8;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The editors allow comments and trailing commas. */
function parseLenientJson(text: string, file: string): unknown {
  const errors: ParseError[] = [];
  const exact = quoteLongIntegers(text);
  let content: unknown;
  try {
    content = parse(exact, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch {
    throw malformed(file, 'JSON', 'it nests too deeply');
  }
  const [first] = errors;
  if (!first) return content ?? {};
  const reason = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw malformed(file, 'JSON', reason, { line: exact.slice(0, first.offset).split('\n').length - 1 });
}

/** Each member of an object is a variable too, so that a private file can add to an object of the public one. */
function variablesOf(key: string, value: unknown, depth = 0): Variable[] {
  if (!isObject(value) || depth >= MAX_DEPTH) return [{ key, value }];
  // Visual Studio's pointer into a vault.
  if (depth === 0 && typeof value.provider === 'string') return [];
  const members = Object.entries(value).flatMap(([name, member]) => variablesOf(`${key}.${name}`, member, depth + 1));
  return depth === 0 ? [{ key, value }, ...members] : members;
}

function environmentsOf(content: unknown, file: string): Environments {
  if (!isObject(content)) {
    throw new PosternError('invalid_file', `${file} holds no environments. Write { "dev": { "name": "value" } }.`);
  }
  const shared = isObject(content[SHARED]) ? content[SHARED] : {};
  const withShared = (value: unknown) =>
    typeof value === 'string'
      ? value.replace(/\{\{\$shared ([^{}]{1,512})\}\}/g, (placeholder, name: string) =>
          Object.hasOwn(shared, name.trim()) ? String(shared[name.trim()]) : placeholder,
        )
      : value;
  const environments: Environments = new Map();
  for (const [written, values] of Object.entries(content)) {
    if (!isObject(values)) continue;
    const name = written === '$default' ? SHARED : written;
    const variables = Object.entries(values).flatMap(([key, value]) => variablesOf(key, withShared(value)));
    environments.set(name, [...(environments.get(name) ?? []), ...variables]);
  }
  return environments;
}

/** `http-client.env.json` and its private twins. */
export function parseEnvironments(text: string, file: string): Environments {
  return environmentsOf(parseLenientJson(text, file), file);
}

/** `.vscode/settings.json`, if it has environments. */
export function parseEditorSettings(text: string, file: string): Environments | undefined {
  const key = EDITOR_KEYS.find((each) => text.includes(each));
  const settings = key && parseLenientJson(text, file);
  return key && isObject(settings) && settings[key] ? environmentsOf(settings[key], file) : undefined;
}
