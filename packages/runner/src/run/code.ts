import { type CodeHost, type CodeOutcome, LONG_INTEGER_MARK } from '../model/code';
import { POSTMAN } from '../model/dialect';
import { PosternError } from '../model/error';
import type { Sandbox, ScriptHost } from '../sandbox/contract';
import { Scopes } from '../variables/scopes';

const LONG_INTEGER = new RegExp(`^${LONG_INTEGER_MARK}-?\\d{1,100}$`);

const unavailable = async (): Promise<never> => {
  throw new PosternError('script_unsupported', 'Code has no files and no network of its own. Use call or tools.');
};

function parseInput(json: unknown): Record<string, unknown> {
  const revive = (_key: string, value: unknown) =>
    typeof value === 'string' && LONG_INTEGER.test(value) ? BigInt(value.slice(1)) : value;
  const text = String(json);
  const input = text.startsWith('{') && JSON.parse(text, text.includes(LONG_INTEGER_MARK) ? revive : undefined);
  if (input) return input;
  throw new PosternError('invalid_arguments', "A tool's arguments must be an object.");
}

/** Runs the body of an async function in a context of its own. */
export async function runCode(
  sandbox: Sandbox,
  code: string,
  host: CodeHost,
  signal?: AbortSignal,
): Promise<CodeOutcome> {
  const scriptHost: ScriptHost = {
    dialect: { ...POSTMAN.scripts, objectModel: 'code' },
    composedVariables: false,
    scopes: new Scopes([]),
    waitsFreely: true,
    watchesEveryCall: true,
    touch() {},
    send: unavailable,
    dynamicVariable: unavailable,
    readModule: unavailable,
    cookies: { list: unavailable, set: unavailable, remove: unavailable, clear: unavailable },
    functions: {
      call: async ([, json], ended) => host.call(parseInput(json), ended),
      tool: async ([name, json], ended) => host.tool(String(name), parseInput(json), ended),
    },
  };
  const context = sandbox.open(scriptHost);
  try {
    const scripts = [{ owner: 'code', source: code }];
    const info = { requestId: '', requestName: '', location: [], iteration: 0, iterationCount: 1 };
    const { result, console, error } = await context.run(
      { phase: 'test', scripts, info, request: () => ({ url: '' }) },
      signal,
    );
    return { result, console, error };
  } finally {
    context.close();
  }
}
