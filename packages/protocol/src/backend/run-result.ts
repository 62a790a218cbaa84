import type { ResponseEntry } from './responses';
import type { RequestEntry, RunResult, TestEntry } from './runs';
import type { RequestSummary, RunInput, WorkspaceSummary } from './workspace';

/** What came of sending one request, already free of secrets. */
export interface RequestOutcome {
  /** With the URL that was sent. */
  request: RequestSummary;
  durationMs: number;
  /** From 1; 1 unless given. */
  iteration?: number;
  response?: {
    statusCode: number;
    headers: Iterable<readonly [name: string, value: string]>;
    body: string;
    protocol?: string;
  };
  error?: string;
  tests?: TestEntry[];
}

type CallOutcome = Omit<RequestOutcome, 'request'> & { request: Pick<RequestSummary, 'id' | 'name' | 'path'> };

export interface RunResultOptions {
  workspace: Pick<WorkspaceSummary, 'id' | 'name'>;
  /** What `runRequest` or `runCollection` was given. */
  input: RunInput;
  outcomes: RequestOutcome[];
  /** Its name; `<none>` unless given. */
  environment?: string;
  /** Shared evenly by the bodies. 65,536 unless given. */
  maxBodyBytes?: number;
}

const MAX_BODY_BYTES = 65_536;
const MAX_ENTRIES = 100;
const MAX_TESTS = 20;

/** Makes a whole `RunResult` of a backend's outcomes: counts the totals, and keeps failures first under the caps. */
export function runResult({
  workspace,
  input,
  outcomes,
  environment = '<none>',
  maxBodyBytes = MAX_BODY_BYTES,
}: RunResultOptions): RunResult {
  const shown = keepFailures(outcomes, MAX_ENTRIES, passed);
  const omitted = outcomes.length - shown.length;
  const passedRequests = outcomes.filter(passed).length;
  const tests = outcomes.flatMap((outcome) => outcome.tests ?? []);
  const passedTests = tests.filter((test) => test.passed).length;
  return {
    workspaceId: workspace.id,
    run: {
      schemaVersion: '2.1',
      status: passedRequests === outcomes.length ? 'SUCCESS' : 'FAILED',
      workspaceName: workspace.name,
      collections: [...new Set(outcomes.map(({ request }) => request.collectionName))],
      environment,
      selectionMode: 'requestId' in input ? 'MCP_REQUEST' : 'MCP_COLLECTION',
      elapsedTimeMs: outcomes.reduce((sum, { durationMs }) => sum + durationMs, 0),
      iterations: outcomes.at(-1)?.iteration ?? 1,
      totalRequests: outcomes.length,
      passedRequests,
      failedRequests: outcomes.length - passedRequests,
      totalTests: tests.length,
      passedTests,
      failedTests: tests.length - passedTests,
      requests: shown.map(requestEntry),
    },
    responses: shown.map((outcome) => responseEntry(outcome, Math.floor(maxBodyBytes / shown.length))),
    detailsTruncated: omitted > 0,
    omittedRequestDetails: omitted,
    omittedResponses: omitted,
    environmentOverridesApplied: Object.keys(input.environmentOverrides ?? {}).sort(),
  };
}

const passed = ({ error, tests = [] }: RequestOutcome) => !error && tests.every((test) => test.passed);

function keepFailures<Item>(items: Item[], limit: number, hasPassed: (item: Item) => boolean): Item[] {
  const kept = new Set(items.toSorted((a, b) => Number(hasPassed(a)) - Number(hasPassed(b))).slice(0, limit));
  return items.filter((item) => kept.has(item));
}

function commonFields({ request: { name, path }, iteration = 1, durationMs, response, error = '' }: CallOutcome) {
  return { iteration, name, path, status: String(response?.statusCode ?? 'Error'), durationMs, error };
}

function requestEntry(outcome: RequestOutcome): RequestEntry {
  const { request, tests: all = [] } = outcome;
  const tests = keepFailures(all, MAX_TESTS, (test) => test.passed);
  return {
    ...commonFields(outcome),
    method: request.method,
    url: request.url,
    passed: passed(outcome),
    tests,
    testsTruncated: tests.length < all.length,
    omittedTests: all.length - tests.length,
  };
}

/** Makes the result of `callApi` of an outcome, with its body cut to `maxBytes`. */
export function responseEntry(outcome: CallOutcome, maxBytes = MAX_BODY_BYTES): ResponseEntry {
  const { statusCode = null, protocol = '', headers: pairs = [], body = '' } = outcome.response ?? {};
  const headers = new Map<string, [name: string, values: string[]]>();
  for (const [name, value] of pairs) {
    const [firstSpelling, earlier] = headers.get(name.toLowerCase()) ?? [name, []];
    headers.set(name.toLowerCase(), [firstSpelling, [...earlier, value]]);
  }
  // `encodeInto` stops before a character that does not fit whole.
  const { read } = new TextEncoder().encodeInto(body, new Uint8Array(maxBytes));
  return {
    ...commonFields(outcome),
    requestId: outcome.request.id,
    statusCode,
    protocol,
    headers: Object.fromEntries(headers.values()),
    headersTruncated: false,
    body: body.slice(0, read),
    bodyBytes: Buffer.byteLength(body),
    bodyTruncated: read < body.length,
  };
}
