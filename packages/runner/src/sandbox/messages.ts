// What passes between the main thread (host/), the worker thread (worker/) and the code inside QuickJS (guest/).

import type { MessagePort } from 'node:worker_threads';
import type { ScriptDialect } from '../model/dialect';
import type { ScriptPhase, TestResult } from '../model/execution';
import type { Header } from '../model/message';
import type { RequestTemplate } from '../model/request';
import type { ScopesSnapshot, VariableChange } from '../variables/scopes';
import type { ScriptCookie, ScriptOutcome } from './contract';
import type { LibraryName } from './libraries';
import type { Signals } from './signals';
import type { Image } from './worker/image';

/** What the guest can have evaluated. It is also the file name in stack traces. */
export type CodeName = `script:${number}` | `module:${string}` | `library:${LibraryName}`;

export interface GuestSetup {
  dialect: ScriptDialect;
  composedVariables: boolean;
  environmentName?: string;
  scopes: ScopesSnapshot;
  seed: number[];
}

export interface GuestScript {
  code: CodeName;
  owner: string;
  /** The globals to pass as arguments. */
  parameters?: string[];
  /** It uses `RegExp.$1` or the like. */
  readsLastMatch?: true;
}

export interface GuestTask {
  /** With the first task of a context. */
  setup?: GuestSetup;
  /** The scopes that the host has replaced since the last task. */
  scopes?: Partial<ScopesSnapshot['values']>;
  phase: ScriptPhase;
  scripts: GuestScript[];
  bail?: boolean;
  response?: ResponseSummary;
}

export interface ResponseSummary {
  /** 0 for the saved request's response, else the number of the script's request. */
  id: number;
  code: number;
  status: string;
  time: number;
  size: number;
}

export interface GuestError {
  code: string;
  message: string;
  stack?: string;
}

/** The variables that scripts have read and written. */
export type Touched = [reads: string[], changes: VariableChange[]];

export interface GuestOutcome extends Omit<ScriptOutcome, 'tests' | 'error'> {
  tests: (Omit<TestResult, 'location'> & { stack?: string })[];
  error?: GuestError;
  touched?: Touched;
}

export interface SettledRequest {
  id: number;
  response?: ResponseSummary;
  /** What a host function gave. */
  value?: unknown;
  error?: GuestError;
}

/** What the main thread does for the guest, which blocks until it has the answer. */
export interface HostCalls {
  code(name: CodeName): string;
  request(): RequestTemplate;
  template(): RequestTemplate;
  description(): string | undefined;
  lastUrl(): string | undefined;
  headers(response: number): Header[];
  text(response: number): string;
  base64(response: number): string;
  /** Starts a request, and gives its number. */
  send(request: RequestTemplate): number;
  /** Starts a saved request in the same way. It settles with the variables that it has changed as its `value`. */
  runRequest(path: string): number;
  /**
   * Starts one of the host's functions, which `wait` reports like a request. The guest does not block on this call, so it
   * chooses the number itself: a negative one, which no request has.
   */
  invoke(id: number, name: string, args: unknown[]): void;
  /** Gives the next request to end, or nothing if `ms` pass first. */
  wait(ms: number | null): SettledRequest | undefined;
  dynamicVariable(name: string): string | undefined;
  cookies(url: string): ScriptCookie[];
  setCookie(url: string, cookie: ScriptCookie): void;
  removeCookie(url: string, name: string | null): void;
  clearCookies(): void;
  /** A function of `jsonwebtoken`. */
  jwt(
    method: 'sign' | 'verify' | 'decode',
    args: unknown[],
  ): { value?: unknown; error?: { name: string; message: string } };
  /** Reads a file for `require`, and gives its id. */
  findModule(path: string, from: string | null): string;
}

export const INTL_CLASSES = [
  'Collator',
  'DateTimeFormat',
  'ListFormat',
  'NumberFormat',
  'PluralRules',
  'RelativeTimeFormat',
];
export const INTL_METHODS = ['compare', 'format', 'formatToParts', 'resolvedOptions', 'select'];
export const DATE_METHODS = [
  'toLocaleString',
  'toLocaleDateString',
  'toLocaleTimeString',
  'toString',
  'toTimeString',
] as const;

/** What the worker does for the guest by itself. */
export interface WorkerCalls {
  restartClock(): void;
  randomBytes(count: number): number[];
  randomUuid(): string;
  recode(text: string, from: BufferEncoding, to: BufferEncoding): string;
  /** A method of one of the `Intl` classes. */
  intl(kind: string, settings: unknown[], method: string, args: unknown[]): unknown;
  localeDate(method: string, time: number, settings: unknown[]): string;
  /** `Date.parse`, with `null` for an invalid date. */
  parseDate(text: string): number | null;
  /** Whether a response's body is sure to fit a JSON Schema. */
  fitsSchema(response: number, schema: string): boolean;
}

/** The guest's only way out. */
export interface Native {
  /** Takes a `Call` and gives an `Answer`, both as JSON. A plain text comes as it is, after `PLAIN_TEXT`. */
  call(json: string): string;
  /** Gives the function that the code stands for. A library's is passed to `use`, which runs off the script's clock. */
  evaluate<Code>(name: CodeName, use?: (code: Code) => void): Code;
  decodeBase64(text: string): ArrayBuffer;
  encodeBase64(bytes: ArrayBuffer): string;
  /** Runs the promise jobs. `false` means that a limit has been reached. */
  runJobs(): boolean;
}

export interface Answer {
  value?: unknown;
  error?: GuestError;
}

export type Limit = 'time' | 'memory';

export interface WorkerData {
  /** Not part of the worker's code, which Node would scan several times over. */
  wasm: string;
  image: Image;
  port: MessagePort;
  signals: Signals;
  timeoutMs: number;
  memoryBytes: number;
}

export interface RunMessage {
  /** Two lines of JSON: a `GuestTask`, and the task's `info`. QuickJS parses slowly, and few scripts read the second. */
  task: string;
  /** Answers to likely calls, by `answerKey`, which save the round trip. */
  answers: Record<string, unknown>;
}

export type ToWorker = { context: number } & (RunMessage | { answer: Answer } | { close: true });

export interface RunResult {
  outcome?: string;
  limit?: Limit;
  /** Why there is no outcome. */
  fault?: string;
}

export type Call = [name: string, args: unknown[], touched?: Touched];

/** `oversized`: the engines have grown, and only ending the thread gives the memory back. */
export type FromWorker = { context: number } & ({ call: Call } | { result: RunResult; oversized: boolean });

/** What an entry of the guest gives, followed by the milliseconds of a `wait` if it has any, when its script waits. */
export const SUSPENDED = '~';

/** Spares a large body being written and read as JSON. */
export const PLAIN_TEXT = '=';

export const answerKey = (name: string, args: unknown[] = []) => `${name} ${args[0] ?? ''}`;
