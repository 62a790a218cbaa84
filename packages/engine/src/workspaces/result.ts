import type { RunResult } from '@postern/protocol';
import { cutText } from '../../results/cut';
import { requestEntry, runHead, TOOL_CAPS } from '../../results/requests';
import { responseEntries } from '../../results/responses';
import type { Selection } from '../../results/select';
import { NO_ENVIRONMENT } from '../../results/wording';
import type { Services } from '../services';
import type { Job } from './job';

/** How a call wants its run told. */
export interface View {
  selectionMode: 'MCP_REQUEST' | 'MCP_COLLECTION';
  failuresOnly?: boolean;
  selection?: Selection;
  runId?: string;
}

/** The bodies of the examples in a failures-only result. */
const FAILURES_BUDGET = 8192;
const MAX_NAMES = 200;

/** A run that is still going gives its totals and failures so far, and no entries. */
export async function resultOf(job: Job, view: View, services: Services): Promise<RunResult> {
  const { selectionMode, failuresOnly, selection, runId } = view;
  const { collector, state, isDone } = job;
  const { workspace, session, redactor, options } = job.plan;
  const shown = !isDone ? [] : failuresOnly ? collector.examples() : collector.entries();
  const budget = failuresOnly ? Math.min(services.budget, FAILURES_BUDGET) : services.budget;
  const { entries, images } = await responseEntries(shown, { redactor, budget, selection, kept: services.responses });

  const subject = {
    workspaceName: workspace.source.name,
    collections: [redactor.label(options.collection.name)],
    environment: options.environment?.name ?? NO_ENVIRONMENT,
    selectionMode,
  };
  const summary = 'passed' in state ? state : undefined;
  const warnings = summary?.warnings ?? (job.isQueued ? ['The run is waiting for an earlier one to finish.'] : []);
  const variablesSet =
    summary?.variablesSet.slice(0, MAX_NAMES).map((name) => cutText(redactor.label(name), 256)) ?? [];
  const omitted = collector.count - shown.length;
  return {
    workspaceId: workspace.source.id,
    ...(session && { session: session.id }),
    ...(runId && { runId }),
    run: {
      ...runHead(subject, state),
      ...((failuresOnly || !isDone) && { failures: collector.failures() }),
      requests: shown.map((execution) => requestEntry(execution, redactor, TOOL_CAPS)),
    },
    responses: entries,
    detailsTruncated: omitted > 0,
    omittedRequestDetails: omitted,
    omittedResponses: omitted,
    environmentOverridesApplied: Object.keys(options.overrides ?? {}).sort(),
    ...((session || variablesSet.length > 0) && { variablesSet }),
    ...(warnings.length > 0 && { warnings }),
    ...(images.length > 0 && { images }),
  };
}
