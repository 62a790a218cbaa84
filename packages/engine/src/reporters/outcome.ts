import type { RunOutcome } from '@postern/protocol/results';
import {
  cutText,
  explanation,
  HeaderAllowance,
  requestEntry,
  streamDetails,
  USUAL_CAPS,
} from '@postern/protocol/results';
import type { Execution } from '@postern/runner/model';
import { toOutcome } from '../results/outcome';
import type { Display } from '../show/display';
import { rearranging, type Safe, words } from '../show/shown';
import type { Outcome } from './reporter';

/** How much of a body a report shows. */
const BODY_ROOM = 8192;
const WHOLE_BODY_ROOM = 1024 * 1024;
const MESSAGES_ROOM = 32_768;

/** What the reporters are given of an execution: what a tool would show of it, under other limits. */
export async function reportedOutcome(
  execution: Execution,
  show: Display,
  verbose: boolean | 'whole' = false,
): Promise<Safe<Outcome>> {
  const { response, passed, scriptsRun, scriptRequests } = execution;
  const explains = Boolean(verbose) || !passed;
  const hasMessages = Boolean(execution.stream?.messages.length);
  const body = explains && response ? (hasMessages ? words`` : await show.response(response)) : undefined;
  const outcome = toOutcome(execution, show, { body, explains });
  return {
    entry: Object.assign(rearranging(requestEntry)(outcome), await reportedStream(execution, show)),
    requestId: outcome.request.id,
    scripts: { prerequest: 0, test: 0, ...scriptsRun },
    scriptRequests: { total: scriptRequests.length, failed: scriptRequests.filter(({ status }) => !status).length },
    received: response && {
      statusText: show.text(response.statusText),
      bytes: response.body.length,
      readMs: response.durationMs - response.waitMs,
    },
    warnings: outcome.warnings ?? [],
    console: outcome.console ?? execution.console.map(({ text }) => show.text(text)),
    details: explains ? detailsOf(outcome, verbose === 'whole' ? WHOLE_BODY_ROOM : BODY_ROOM) : undefined,
  };
}

async function reportedStream({ stream }: Execution, show: Display) {
  if (!stream) return undefined;
  const messages = await show.messages(stream.messages, MESSAGES_ROOM);
  const shown = { messages, count: stream.messages.length, end: stream.end };
  // Copied, because a slice of a string keeps the whole of it alive.
  return structuredClone(rearranging(streamDetails)({ stream: shown }, MESSAGES_ROOM));
}

const detailsOf = rearranging((outcome: RunOutcome, room: number): Outcome['details'] => {
  const { response, error, errorType, script } = outcome;
  return {
    response: response && {
      headers: new HeaderAllowance(USUAL_CAPS.headers).take(response.headers).headers,
      // Copied, because a slice of a string keeps the whole of it alive.
      body: response.body.length > room ? structuredClone(`${cutText(response.body, room)}…`) : response.body,
    },
    ...explanation(outcome, 2 * room),
    ...(error && { errorType, script }),
  };
});
