// Brief results keep what an agent acts on. Their fields have the same names and meanings as in full ones.
import type { ResponseEntry } from '../backend/responses';
import type { RequestEntry, RunResult } from '../backend/runs';

/** For paging, rate limits, and finding what was made. */
const USEFUL_HEADER =
  /^(link|location|allow|retry-after|content-range|(operation|content)-location)$|rate-?limit|pagina|total|cursor|continuation|has-?more|(^|-)(pages?|next)(-|$)/i;

/** Leaves out what says only that nothing is wrong: `""`, `false`, 0, `[]` and `{}`. */
function withoutBlanks<Fields extends object>(fields: Fields): Partial<Fields> {
  const isBlank = (value: unknown) => !value || (typeof value === 'object' && Object.keys(value).length === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isBlank(value))) as Partial<Fields>;
}

function usefulHeaders({ headers, bodyBytes }: ResponseEntry) {
  const entries = Object.entries(headers);
  // The answer to HEAD is its headers.
  const isHead =
    bodyBytes === 0 && entries.some(([name, [size]]) => /^content-length$/i.test(name) && Number(size) > 0);
  return isHead ? headers : Object.fromEntries(entries.filter(([name]) => USEFUL_HEADER.test(name)));
}

/** An entry without its body, and without what the caller knows already. */
export function briefFacts<Entry extends ResponseEntry>(entry: Entry) {
  const { iteration, requestId, name, path, protocol, durationMs, headersTruncated, ...facts } = entry;
  const { status, statusCode, body, bodyBytes, sent, ...rest } = facts;
  // What was sent explains an error, or a failed test. A plain 404 needs no more than its body.
  const explains = rest.error || rest.script;
  return {
    status,
    statusCode,
    ...withoutBlanks({
      ...rest,
      headers: usefulHeaders(entry),
      sent: explains && sent,
      bodyBytes: (rest.bodyTruncated || !body) && bodyBytes,
    }),
  };
}

function briefFailure({ name, iteration, error, tests, omittedTests }: RequestEntry, namesIteration: boolean) {
  const failed = tests.filter(({ passed }) => !passed);
  return {
    name,
    passed: false,
    ...withoutBlanks({ iteration: namesIteration && iteration, error, tests: failed, omittedTests }),
  };
}

export function briefRun({ run, responses, images, ...result }: RunResult): object {
  const { session, runId, workspaceId, detailsTruncated, omittedRequestDetails, environmentOverridesApplied, ...rest } =
    result;
  const { status, totalRequests, failedRequests, skippedRequests, passedTests, failedTests, error, failures } = run;
  const namesIteration = run.iterations > 1;
  const requests = run.requests.filter(({ passed }) => !passed).map((entry) => briefFailure(entry, namesIteration));
  const isSingle = run.selectionMode === 'MCP_REQUEST';
  return {
    ...withoutBlanks({ session, runId }),
    run: {
      status,
      totalRequests,
      ...withoutBlanks({ failedRequests, skippedRequests, passedTests, failedTests, error, failures, requests }),
    },
    ...withoutBlanks(rest),
    responses: responses.map((entry) => ({
      ...(namesIteration && { iteration: entry.iteration }),
      ...(!isSingle && { requestId: entry.requestId, name: entry.name }),
      ...briefFacts(entry),
      body: entry.body,
    })),
  };
}
