import type { HttpResponse, SentRequest } from './message';
import type { Stream } from './stream';

export type ScriptPhase = 'prerequest' | 'test';

export interface ScriptLocation {
  phase: ScriptPhase;
  /** The name of the collection, folder or request that holds the script. */
  owner: string;
  /** From 1, within that script. */
  line?: number;
  /** The text of that line. */
  source?: string;
}

export interface TestResult {
  name: string;
  passed: boolean;
  /** By `pm.test.skip`. It counts as neither passed nor failed; `passed` is true. */
  skipped?: boolean;
  message?: string;
  /** Both as JSON text, when the assertion had them. */
  expected?: string;
  actual?: string;
  /** Where it failed. */
  location?: ScriptLocation;
}

export interface Failure {
  /** Stable and in snake_case, such as `timeout` or `script_error`. */
  code: string;
  message: string;
  location?: ScriptLocation;
  /** `beforeSend` threw it. */
  refused?: boolean;
}

export interface ConsoleLine {
  level: 'log' | 'info' | 'warn' | 'error' | 'debug';
  text: string;
}

/** A request that a script made. */
export interface ScriptRequestRecord {
  method: string;
  url: string;
  status?: number;
  error?: string;
}

/** What came of sending one request. Nothing in it is redacted. */
export interface Exchange {
  /** The URL last sent, or as far as it was prepared. */
  url: string;
  /** The last request that left, after redirects and auth. */
  sent?: SentRequest;
  response?: HttpResponse;
  /** The messages of an event stream, NDJSON or a WebSocket. Those of a broken one are kept, beside `error`. */
  stream?: Stream;
  error?: Failure;
  warnings: string[];
  durationMs: number;
}

/** One saved request, run once with its scripts. */
export interface Execution extends Exchange {
  /** From 1. */
  iteration: number;
  requestId: string;
  name: string;
  path: string;
  method: string;
  /** No error and no failed test. The HTTP status plays no part. */
  passed: boolean;
  /** A pre-request script called `skipRequest`. */
  skipped: boolean;
  tests: TestResult[];
  console: ConsoleLine[];
  scriptRequests: ScriptRequestRecord[];
  /** How many scripts were started in each phase that had any. */
  scriptsRun?: Partial<Record<ScriptPhase, number>>;
}

export interface RunTotals {
  /** Those that were started. */
  iterations: number;
  totalRequests: number;
  passedRequests: number;
  failedRequests: number;
  skippedRequests: number;
  totalTests: number;
  passedTests: number;
  failedTests: number;
  elapsedTimeMs: number;
}

export const ZERO_TOTALS: Readonly<RunTotals> = {
  iterations: 0,
  totalRequests: 0,
  passedRequests: 0,
  failedRequests: 0,
  skippedRequests: 0,
  totalTests: 0,
  passedTests: 0,
  failedTests: 0,
  elapsedTimeMs: 0,
};

export interface RunSummary extends RunTotals {
  /** No request failed, and the run was not cut short. */
  passed: boolean;
  /** Why the run ended early: `aborted`, or a limit. `bail` is not reported here. */
  stopped?: Failure;
  /** The names of the variables that scripts set. */
  variablesSet: string[];
  warnings: string[];
}

export type RunEvent =
  /** `planned` is requests times iterations; `setNextRequest` can make the real count differ. */
  | { type: 'start'; planned: number; iterations: number }
  | { type: 'execution'; execution: Execution; totals: RunTotals }
  | { type: 'end'; summary: RunSummary };
