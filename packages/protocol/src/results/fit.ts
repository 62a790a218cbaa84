import type { ResponseEntry } from '../backend/responses';
import type { FailureGroup, RunReport, RunResult } from '../backend/runs';
import { type Caps, withinAllowance } from './caps';
import { cutText, failuresFirst } from './cut';
import { requestEntry, responseDetails, withBodies } from './entries';
import { type CallOutcome, hasPassed, type RunOutcome } from './outcome';

export const DEFAULT_BUDGET = 65_536;

/** All of a run's result that does not come from its outcomes. */
export interface RunFacts
  extends Omit<RunResult, 'run' | 'responses' | 'detailsTruncated' | 'omittedRequestDetails' | 'omittedResponses'> {
  run: Omit<RunReport, 'requests'>;
}

/**
 * The one builder of a run's result: the bodies fit `budget`, and all else the allowance. `outcomes` may be only some
 * of the run's. `shown` are those that got an entry, in the order of `responses`.
 */
export function fitRun<Outcome extends RunOutcome>(facts: RunFacts, outcomes: Outcome[], budget: number) {
  const shownUnder = ({ entries }: Caps) => failuresFirst(outcomes, entries, hasPassed);
  const { details, caps } = withinAllowance((caps) => {
    const shown = shownUnder(caps);
    const { run, ...rest } = cutFacts(facts, caps);
    const omitted = run.totalRequests + (run.skippedRequests ?? 0) - shown.length;
    return {
      run: Object.assign(run, { requests: shown.map((outcome) => requestEntry(outcome, caps)) }),
      responses: responseDetails(shown, caps),
      detailsTruncated: omitted > 0,
      omittedRequestDetails: omitted,
      omittedResponses: omitted,
      ...rest,
    };
  });
  const shown = shownUnder(caps);
  const result: RunResult = { ...details, responses: withBodies(details.responses, shown, budget) };
  return { result, shown };
}

/** Makes the result of `callApi` of an outcome, with its body cut to `maxBytes`. */
export function responseEntry(outcome: CallOutcome, maxBytes = DEFAULT_BUDGET): ResponseEntry {
  const { details } = withinAllowance((caps) => responseDetails([outcome], caps));
  return withBodies(details, [outcome], maxBytes)[0] as ResponseEntry;
}

function cutFacts(facts: RunFacts, caps: Caps): RunFacts {
  const { run, environmentOverridesApplied, variablesSet, warnings } = facts;
  const cut = (text: string) => cutText(text, caps.text);
  const cutAll = (texts: string[]) => texts.slice(0, caps.items).map(cut);
  const cutGroup = (group: FailureGroup): FailureGroup => ({
    ...group,
    ...(group.test !== undefined && { test: cut(group.test) }),
    message: cut(group.message),
    requests: group.requests.map((place) => ({ ...place, path: cut(place.path) })),
  });
  return {
    ...facts,
    run: {
      ...run,
      workspaceName: cut(run.workspaceName),
      collections: cutAll(run.collections),
      environment: cut(run.environment),
      ...(run.failures && { failures: run.failures.slice(0, caps.items).map(cutGroup) }),
    },
    environmentOverridesApplied: cutAll(environmentOverridesApplied),
    ...(variablesSet && { variablesSet: cutAll(variablesSet) }),
    ...(warnings && { warnings: cutAll(warnings) }),
  };
}
