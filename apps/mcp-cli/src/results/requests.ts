import type { RequestEntry, RunReport, ScriptPlace, TestEntry } from '@postern/protocol';
import type {
  Exchange,
  Execution,
  Failure,
  RunSummary,
  RunTotals,
  ScriptLocation,
  TestResult,
} from '@postern/runner/model';
import type { Redactor } from '@postern/runner/redact';
import { cutText, failuresFirst } from './cut';

export interface Caps {
  /** UTF-16 units in one text. */
  text: number;
  tests: number;
}

export const TOOL_CAPS: Caps = { text: 1024, tests: 20 };
export const NO_CAPS: Caps = { text: Number.POSITIVE_INFINITY, tests: Number.POSITIVE_INFINITY };

export function statusOf({ response, skipped }: Exchange & { skipped?: boolean }): string {
  return response ? String(response.status) : skipped ? 'Skipped' : 'Error';
}

/** A script's error may quote anything. The others are Postern's own sentences. */
export function errorText(error: Failure | undefined, redactor: Redactor): string {
  if (!error) return '';
  return error.location || /^(script|token)_/.test(error.code)
    ? redactor.text(error.message)
    : redactor.label(error.message);
}

export function scriptPlace(
  { phase, owner, line, source }: ScriptLocation,
  redactor: Redactor,
  caps: Caps,
): ScriptPlace {
  return { phase, owner: redactor.label(owner), line, source: source && cutText(redactor.code(source), caps.text) };
}

export function testEntry(test: TestResult, redactor: Redactor, caps: Caps): TestEntry {
  const shown = (text: string) => cutText(redactor.text(text), caps.text);
  return {
    name: shown(test.name),
    passed: test.passed,
    message: shown(test.message ?? ''),
    ...(test.skipped && { skipped: true }),
    ...(test.expected !== undefined && { expected: shown(test.expected) }),
    ...(test.actual !== undefined && { actual: shown(test.actual) }),
    ...(test.location && !test.passed && { script: scriptPlace(test.location, redactor, caps) }),
  };
}

export function requestEntry(execution: Execution, redactor: Redactor, caps: Caps): RequestEntry {
  const tests = failuresFirst(execution.tests, caps.tests);
  return {
    iteration: execution.iteration,
    name: cutText(redactor.label(execution.name), caps.text),
    path: cutText(redactor.label(execution.path), caps.text),
    method: execution.method,
    url: cutText(redactor.url(execution.url), caps.text),
    status: statusOf(execution),
    durationMs: execution.durationMs,
    passed: execution.passed,
    ...(execution.skipped && { skipped: true }),
    error: cutText(errorText(execution.error, redactor), caps.text),
    tests: tests.map((test) => testEntry(test, redactor, caps)),
    testsTruncated: tests.length < execution.tests.length,
    omittedTests: execution.tests.length - tests.length,
  };
}

export type RunSubject = Pick<RunReport, 'workspaceName' | 'collections' | 'environment' | 'selectionMode'>;

/** The run object but for its requests. Totals without a verdict are those of a run that is still going. */
export function runHead(subject: RunSubject, state: RunSummary | RunTotals): Omit<RunReport, 'requests'> {
  const summary = 'passed' in state ? state : undefined;
  const verdict = summary?.stopped?.code === 'aborted' ? 'CANCELLED' : summary?.passed ? 'SUCCESS' : 'FAILED';
  return {
    schemaVersion: '2.1',
    status: summary ? verdict : 'RUNNING',
    ...subject,
    elapsedTimeMs: state.elapsedTimeMs,
    iterations: state.iterations,
    totalRequests: state.totalRequests,
    passedRequests: state.passedRequests,
    failedRequests: state.failedRequests,
    ...(state.skippedRequests > 0 && { skippedRequests: state.skippedRequests }),
    totalTests: state.totalTests,
    passedTests: state.passedTests,
    failedTests: state.failedTests,
    ...(summary?.stopped && { error: summary.stopped.message }),
  };
}
