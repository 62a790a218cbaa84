// The one step from an execution to what may be shown of it, for the tools and the reporters alike.
import type { RunReport, ScriptPlace, TestEntry } from '@postern/protocol';
import type { RunOutcome, SentOutcome } from '@postern/protocol/results';
import type { Execution, RunSummary, RunTotals, ScriptLocation, SentRequest, TestResult } from '@postern/runner/model';
import type { Display } from '../show/display';
import { identifier, type Safe, type Shown } from '../show/shown';

export type ShownOutcome = Safe<RunOutcome>;

/** How much of an execution is wanted. Redaction is the cost of a result, so what is not shown is left alone. */
export interface Detail {
  /** The response's body as it is shown. With it come the headers. */
  body?: Shown;
  /** Adds what was sent, and what scripts logged and sent. */
  explains?: boolean;
}

export function toOutcome(execution: Execution, show: Display, { body, explains }: Detail = {}): ShownOutcome {
  const { response, error, tests } = execution;
  // First, because headers can teach the redactor a secret that the rest repeats.
  const headers = response && body !== undefined ? show.headers(response.headers) : [];
  const location = error?.location ?? tests.find((test) => !test.passed)?.location;
  return {
    request: {
      id: identifier(execution.requestId),
      name: show.label(execution.name),
      path: show.label(execution.path),
      method: show.label(execution.method),
      url: show.url(execution.url),
    },
    iteration: execution.iteration,
    durationMs: execution.durationMs,
    passed: execution.passed,
    skipped: execution.skipped,
    response: response && {
      statusCode: response.status,
      protocol: identifier(response.protocol),
      headers,
      body: body ?? identifier(''),
      bodyBytes: response.body.length,
      isPartial: Boolean(response.cutBy),
      isBinary: !response.isText,
    },
    error: error && show.failure(error),
    errorType: error && identifier(error.code),
    script: location && scriptPlace(location, show),
    tests: tests.map((test) => testEntry(test, show)),
    warnings: execution.warnings.map(show.label),
    ...(explains && explanationOf(execution, show)),
  };
}

function explanationOf({ sent, console, scriptRequests }: Execution, show: Display) {
  return {
    sent: sent && sentOutcome(sent, show),
    console: console.map(({ text }) => show.text(text)),
    scriptRequests: scriptRequests.map(({ method, url, status, error }) => ({
      method: show.label(method),
      url: show.url(url),
      ...(status !== undefined && { status }),
      ...(error && { error: show.text(error) }),
    })),
  };
}

export function sentOutcome({ method, url, headers, body }: SentRequest, show: Display): Safe<SentOutcome> {
  return { body: show.body(body), headers: show.headers(headers), method: show.label(method), url: show.url(url) };
}

function scriptPlace({ phase, owner, line, source }: ScriptLocation, show: Display): Safe<ScriptPlace> {
  return { phase, owner: show.label(owner), line, source: source === undefined ? undefined : show.code(source) };
}

export function testEntry(test: TestResult, show: Display): Safe<TestEntry> {
  return {
    // A name is the script's own wording, such as `password: 8 characters or more`.
    name: show.label(test.name),
    passed: test.passed,
    message: show.text(test.message ?? ''),
    ...(test.skipped && { skipped: true }),
    ...(test.expected !== undefined && { expected: show.text(test.expected) }),
    ...(test.actual !== undefined && { actual: show.text(test.actual) }),
    ...(test.location && !test.passed && { script: scriptPlace(test.location, show) }),
  };
}

export type RunSubject = Pick<RunReport, 'workspaceName' | 'collections' | 'environment' | 'selectionMode'>;

export type RunHead = Omit<RunReport, 'requests'>;

/** The run object but for its requests. Totals without a verdict are those of a run that is still going. */
export function runHead(subject: RunSubject, state: RunSummary | RunTotals, show: Display): Safe<RunHead> {
  const summary = 'passed' in state ? state : undefined;
  const verdict = summary?.stopped?.code === 'aborted' ? 'CANCELLED' : summary?.passed ? 'SUCCESS' : 'FAILED';
  return {
    schemaVersion: '2.1',
    status: summary ? verdict : 'RUNNING',
    ...show.labels(subject),
    elapsedTimeMs: state.elapsedTimeMs,
    iterations: state.iterations,
    totalRequests: state.totalRequests,
    passedRequests: state.passedRequests,
    failedRequests: state.failedRequests,
    ...(state.skippedRequests > 0 && { skippedRequests: state.skippedRequests }),
    totalTests: state.totalTests,
    passedTests: state.passedTests,
    failedTests: state.failedTests,
    ...(summary?.stopped && { error: show.failure(summary.stopped) }),
  };
}
