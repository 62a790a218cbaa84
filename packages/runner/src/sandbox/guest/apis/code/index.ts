// For code that a caller sends. It has no variables and no requests of its own: all goes through the host's `tool`.
import type { ScriptApi } from '../../api';
import { SandboxError } from '../../bridge';
import { callHost, timerFunctions } from '../../events';
import { STANDARD_COMPUTED_GLOBALS, STANDARD_GLOBALS } from '../../globals/standard';
import { current } from '../../state';
import { parseBody, stringifyInput, stringifyResult } from './json';

/** The host has the same limit. Here, the calls that wait can still be dropped when the code fails. */
const MAX_AT_ONCE = 16;

let running = 0;
const waiting: (() => void)[] = [];

async function callTool(kind: 'call' | 'tool', name: unknown, input: unknown): Promise<Record<string, unknown>> {
  // Taken before the first wait, so that an error points at the line that made the call.
  const { stack } = new Error();
  const json = stringifyInput(input);
  if (running < MAX_AT_ONCE) running++;
  else await new Promise<void>((start) => waiting.push(start));
  try {
    if (current.outcome.error) throw new SandboxError('code_failed', 'Not sent, because the code has failed.');
    return (await callHost(kind, name, json)) as Record<string, unknown>;
  } catch (error) {
    throw Object.assign(error as Error, { stack });
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}

async function call(name: unknown, args?: unknown, options?: object) {
  if (typeof name !== 'string') throw new TypeError("call takes an API's name or a URL, then its arguments.");
  const target = /^(https?:\/)?\//i.test(name) ? { url: name } : { name };
  const response = await callTool('call', name, { ...options, ...target, arguments: args });
  return Object.assign(response, { body: parseBody(response.body as string) });
}

const tools = new Proxy(
  {},
  // Without the exceptions, `await tools` would never end, and logging it would call a tool.
  {
    get: (_, name) =>
      typeof name === 'symbol' || name === 'then' || name === 'toJSON'
        ? undefined
        : (input = {}) => callTool('tool', name, input),
  },
);

// An interval that is never cleared would keep the call open.
const { setInterval: _set, clearInterval: _clear, ...standard } = STANDARD_GLOBALS;

const api: ScriptApi = {
  globals: {
    ...standard,
    call,
    tools,
    sleep: (ms: number) => new Promise((resolve) => timerFunctions.setTimeout(resolve, ms)),
  },
  computedGlobals: STANDARD_COMPUTED_GLOBALS,
  endScript(returned) {
    current.outcome.result = stringifyResult(returned);
  },
};

export default api;
