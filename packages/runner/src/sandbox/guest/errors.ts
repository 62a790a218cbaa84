import { SandboxError } from './bridge';
import { describe } from './console';
import { current } from './state';

/** Thrown by `pm.execution.skipRequest` and `client.exit` to leave the script. */
export const SKIP = new Error('The request is skipped.');

const STACK_OVERFLOW =
  'Stack overflow: the calls or the data nest deeper than the fixed limit of 1 MiB of stack. Look for endless recursion.';

export function messageOf(error: unknown): string {
  const { name, message } = Object(error);
  if (typeof message !== 'string') return describe(error);
  if (message === 'stack overflow') return STACK_OVERFLOW;
  return !name || name === 'Error' || name === 'AssertionError' ? message : `${name}: ${message}`;
}

/** The innermost frame that is in a script, or else the running script. */
export function stackOf(error: unknown): string {
  return /^ {4}at .*\b(script:\d+:\d+)/m.exec(String(Object(error).stack))?.[1] ?? current.code;
}

/** Records an error outside a test. The first one counts. */
export function fail(error: unknown): void {
  if (current.outcome.skipRequest || error === SKIP) return;
  const code = error instanceof SandboxError ? error.code : 'script_error';
  current.outcome.error ??= { code, message: messageOf(error), stack: stackOf(error) };
}
