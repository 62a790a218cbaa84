import {
  type Answer,
  type CodeName,
  type HostCalls,
  type Native,
  PLAIN_TEXT,
  type Touched,
  type WorkerCalls,
} from '../messages';

// The build wraps the guest in a function of this parameter, so no script can name it.
declare const native: Native;

type Calls = HostCalls & WorkerCalls;

// Kept before a script can replace them.
export const { parse, stringify } = JSON;

/** A failure whose message stands by itself, with a stable code. */
export class SandboxError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function unsupported(name: string, reason: string): SandboxError {
  return new SandboxError('script_unsupported', `${name} is not supported: ${reason}.`);
}

/** The variables read and written since the host last heard. */
export const journal = { reads: new Set<string>(), changes: [] as Touched[1] };

export function takeTouched(): Touched | undefined {
  if (journal.reads.size === 0 && journal.changes.length === 0) return undefined;
  const touched: Touched = [[...journal.reads], journal.changes];
  journal.reads.clear();
  journal.changes = [];
  return touched;
}

/** The calls for which the host's variables must be up to date. */
const USES_VARIABLES = [
  'send',
  'runRequest',
  'invoke',
  'dynamicVariable',
  'cookies',
  'setCookie',
  'removeCookie',
  'findModule',
];

export function call<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>): ReturnType<Calls[Name]> {
  const touched = USES_VARIABLES.includes(name) ? takeTouched() : undefined;
  // QuickJS's `stringify` takes longer than all the rest of a simple call.
  const isSimple = !touched && (args.length === 0 || (args.length === 1 && args[0] === 0));
  const reply = native.call(isSimple ? `["${name}",[${args[0] ?? ''}]]` : stringify([name, args, touched]));
  return (reply[0] === PLAIN_TEXT ? reply.slice(1) : unwrap(parse(reply))) as ReturnType<Calls[Name]>;
}

export function unwrap({ value, error }: Answer): unknown {
  if (error) throw new SandboxError(error.code, error.message);
  return value;
}

const evaluated = new Map<CodeName, unknown>();

export function compile<Code>(name: CodeName): Code {
  if (!evaluated.has(name)) evaluated.set(name, native.evaluate(name));
  return evaluated.get(name) as Code;
}

export const { decodeBase64, encodeBase64, evaluate, runJobs } = native;
