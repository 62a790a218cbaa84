import type { RunResult } from '../backend/runs';
import type { RequestSummary, RunInput, WorkspaceSummary } from '../backend/workspace';
import { DEFAULT_BUDGET, fitRun, type RunFacts } from './fit';
import { hasPassed, type RunOutcome } from './outcome';

/** What came of sending one saved request, already free of secrets. */
export interface RequestOutcome extends RunOutcome {
  /** With the URL that was sent. */
  request: RequestSummary;
}

export interface RunResultOptions {
  workspace: Pick<WorkspaceSummary, 'id' | 'name'>;
  /** What `runRequest` or `runCollection` was given. */
  input: RunInput;
  outcomes: RequestOutcome[];
  /** Its name; `<none>` unless given. */
  environment?: string;
  /** Shared fairly by the bodies. 65,536 unless given. */
  maxBodyBytes?: number;
  /** The call's signal. Once it is aborted, the run counts as cancelled. */
  signal?: AbortSignal;
}

/** Makes a whole `RunResult` of a backend's outcomes: counts the totals, and keeps failures first under the caps. */
export function runResult(options: RunResultOptions): RunResult {
  const { workspace, input, outcomes, environment = '<none>', maxBodyBytes = DEFAULT_BUDGET, signal } = options;
  const counted = outcomes.filter((outcome) => !(outcome.skipped && hasPassed(outcome)));
  const passedRequests = counted.filter(hasPassed).length;
  const tests = outcomes.flatMap((outcome) => outcome.tests ?? []).filter(({ skipped }) => !skipped);
  const passedTests = tests.filter((test) => test.passed).length;
  const succeeded = outcomes.length > 0 && passedRequests === counted.length;
  const facts: RunFacts = {
    workspaceId: workspace.id,
    run: {
      schemaVersion: '2.1',
      status: signal?.aborted ? 'CANCELLED' : succeeded ? 'SUCCESS' : 'FAILED',
      workspaceName: workspace.name,
      collections: [...new Set(outcomes.map(({ request }) => request.collectionName))],
      environment,
      selectionMode: 'requestId' in input ? 'MCP_REQUEST' : 'MCP_COLLECTION',
      elapsedTimeMs: outcomes.reduce((sum, { durationMs }) => sum + durationMs, 0),
      iterations: outcomes.at(-1)?.iteration ?? 1,
      totalRequests: counted.length,
      passedRequests,
      failedRequests: counted.length - passedRequests,
      ...(counted.length < outcomes.length && { skippedRequests: outcomes.length - counted.length }),
      totalTests: tests.length,
      passedTests,
      failedTests: tests.length - passedTests,
      ...(outcomes.length === 0 && { error: 'No request was run.' }),
    },
    environmentOverridesApplied: Object.keys(input.environmentOverrides ?? {}).sort(),
  };
  return fitRun(facts, outcomes, maxBodyBytes).result;
}
