import type { ConsoleLine } from '../../model/execution';
import { chai } from './assertions/chai';
import { stringify } from './bridge';
import { current } from './state';

// Lines are kept whole or not at all: a cut could split a secret, and the half would no longer be recognised.
const MAX_LINES = 1000;
const MAX_CHARACTERS = 1024 * 1024;

let characters = 0;
let dropped = 0;

/** Objects are shown as JSON, in which secrets can be recognised by their keys. */
export function describe(value: unknown): string {
  if (typeof value !== 'object' || value === null || value instanceof Error || value instanceof RegExp) {
    return String(value);
  }
  try {
    return stringify(value instanceof Map || value instanceof Set ? [...value] : value) ?? String(value);
  } catch {
    return chai.util.inspect(value);
  }
}

function format(args: unknown[]): string {
  const [first, ...rest] = args;
  if (typeof first !== 'string' || rest.length === 0) return args.map(describe).join(' ');
  const head = first.replace(/%[sdifoOj]/g, (mark) => (rest.length > 0 ? describe(rest.shift()) : mark));
  return [head, ...rest.map(describe)].join(' ');
}

function write(level: ConsoleLine['level'], args: unknown[]): void {
  const lines = current.outcome.console;
  let text = format(args);
  if (text.length > MAX_CHARACTERS) text = `(A line of ${text.length} characters is left out.)`;
  lines.push({ level, text });
  characters += text.length;
  while (lines.length > MAX_LINES || characters > MAX_CHARACTERS) {
    characters -= (lines.shift() as ConsoleLine).text.length;
    dropped++;
  }
}

export function closeConsole(): void {
  if (dropped > 0) {
    const text = `(${dropped} earlier lines are left out: the last ${MAX_LINES} lines or 1 MiB are kept.)`;
    current.outcome.console.unshift({ level: 'warn', text });
  }
  characters = 0;
  dropped = 0;
}

const writer =
  (level: ConsoleLine['level']) =>
  (...args: unknown[]) =>
    write(level, args);
const ignore = () => {};

export const console = {
  log: writer('log'),
  info: writer('info'),
  warn: writer('warn'),
  error: writer('error'),
  debug: writer('debug'),
  trace: writer('debug'),
  dir: writer('log'),
  table: writer('log'),
  group: writer('log'),
  groupCollapsed: writer('log'),
  assert: (holds: unknown, ...args: unknown[]) => void (holds || write('error', ['Assertion failed', ...args])),
  groupEnd: ignore,
  clear: ignore,
  time: ignore,
  timeEnd: ignore,
};
