import type { RunResult } from '@postern/protocol';
import { runResult, type Shaping } from '../results/build';
import { runHead } from '../results/outcome';
import { NO_ENVIRONMENT } from '../results/wording';
import { identifier, type Safe, type Shown } from '../show/shown';
import type { Job } from './job';

/** How a call wants its run told. */
export interface View extends Shaping {
  selectionMode: 'MCP_REQUEST' | 'MCP_COLLECTION';
  failuresOnly?: boolean;
  runId?: Shown;
}

/** The bodies of the examples in a failures-only result. */
const FAILURES_BUDGET = 8192;

/** A run that is still going gives its totals and failures so far, and no entries. */
export function resultOf(job: Job, view: View): Promise<Safe<RunResult>> {
  const { selectionMode, failuresOnly, runId, ...shaping } = view;
  const { collector, state, isDone, call } = job;
  const { workspace, spec } = job.plan;
  const { show, session } = call;
  const subject = {
    workspaceName: workspace.source.name,
    collections: [spec.collection.name],
    environment: spec.environment?.name ?? NO_ENVIRONMENT,
    selectionMode,
  };
  const summary = 'passed' in state ? state : undefined;
  const ofRun = summary?.warnings ?? (job.isQueued ? ['The run is waiting for an earlier one to finish.'] : []);
  const warnings = [...(job.plan.warnings ?? []), ...ofRun];
  const variablesSet = summary?.variablesSet ?? [];

  const facts = () => ({
    workspaceId: identifier(workspace.source.id),
    ...(session && { session: identifier(session.id) }),
    ...(runId && { runId }),
    run: { ...runHead(subject, state, show), ...((failuresOnly || !isDone) && { failures: collector.failures() }) },
    environmentOverridesApplied: show.labels(Object.keys(spec.overrides ?? {}).sort()),
    ...((session || variablesSet.length > 0) && { variablesSet: show.labels(variablesSet) }),
    ...(warnings.length > 0 && { warnings: show.labels(warnings) }),
  });
  const executions = !isDone ? [] : failuresOnly ? collector.examples : collector.entries;
  const budget = failuresOnly ? Math.min(call.budget, FAILURES_BUDGET) : call.budget;
  return runResult(facts, executions, call, { ...shaping, budget });
}
