import type { Image } from './call';
import type { ResponseEntry, ScriptPlace, StreamDetails } from './responses';

export interface TestEntry {
  name: string;
  passed: boolean;
  message: string;
  skipped?: boolean;
  /** Both as JSON text, when a failed assertion had them. */
  expected?: string;
  actual?: string;
  script?: ScriptPlace;
}

/** One saved request, run once. */
/** Only a report has a stream's messages here. A tool's result has them in `responses`. */
export interface RequestEntry extends StreamDetails {
  /** From 1. */
  iteration: number;
  name: string;
  path: string;
  method: string;
  url: string;
  /** The HTTP code as text, or `Error`. */
  status: string;
  durationMs: number;
  /** No error and no failed test. */
  passed: boolean;
  skipped?: boolean;
  error: string;
  tests: TestEntry[];
  testsTruncated: boolean;
  omittedTests: number;
}

/** Like failures, told once. */
export interface FailureGroup {
  count: number;
  /** The test that failed; absent when the request itself did. */
  test?: string;
  message: string;
  /** The first few places where it happened. */
  requests: { requestId: string; path: string; iteration: number; status: string }[];
}

export interface RunReport {
  schemaVersion: '2.1';
  /** `RUNNING` and `CANCELLED` belong to runs that `get_run` follows. */
  status: 'SUCCESS' | 'FAILED' | 'RUNNING' | 'CANCELLED';
  workspaceName: string;
  /** Names, as is `environment`. */
  collections: string[];
  environment: string;
  /** `MCP_REQUEST` or `MCP_COLLECTION`. */
  selectionMode: string;
  elapsedTimeMs: number;
  iterations: number;
  totalRequests: number;
  passedRequests: number;
  failedRequests: number;
  skippedRequests?: number;
  totalTests: number;
  passedTests: number;
  failedTests: number;
  /** Why the run ended early. */
  error?: string;
  /** With `detail: "failures"`. */
  failures?: FailureGroup[];
  requests: RequestEntry[];
}

/** A run whose status is `FAILED` is a result, not a tool error. */
export interface RunResult {
  workspaceId: string;
  run: RunReport;
  responses: ResponseEntry[];
  detailsTruncated: boolean;
  omittedRequestDetails: number;
  omittedResponses: number;
  /** The names of the overrides, sorted. */
  environmentOverridesApplied: string[];
  /** The id to pass next time. */
  session?: string;
  /** The names of the variables that scripts set. */
  variablesSet?: string[];
  /** For `get_run`, when the run outlasted `waitSeconds`. */
  runId?: string;
  warnings?: string[];
  images?: Image[];
}
