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
const MESSAGES_ROOM = 32_768;

/** What the reporters are given of an execution: what a tool would show of it, under other limits. */
export async function reportedOutcome(execution: Execution, show: Display, verbose = false): Promise<Safe<Outcome>> {
  const { response, passed } = execution;
  const explains = verbose || !passed;
  const hasMessages = Boolean(execution.stream?.messages.length);
  const body = explains && response ? (hasMessages ? words`` : await show.response(response)) : undefined;
  const outcome = toOutcome(execution, show, { body, explains });
  return {
    entry: Object.assign(rearranging(requestEntry)(outcome), await reportedStream(execution, show)),
    received: response && {
      statusText: show.text(response.statusText),
      bytes: response.body.length,
      readMs: response.durationMs - response.waitMs,
    },
    warnings: outcome.warnings ?? [],
    console: outcome.console ?? execution.console.map(({ text }) => show.text(text)),
    details: explains ? detailsOf(outcome) : undefined,
  };
}

async function reportedStream({ stream }: Execution, show: Display) {
  if (!stream) return undefined;
  const messages = await show.messages(stream.messages, MESSAGES_ROOM);
  const shown = { messages, count: stream.messages.length, end: stream.end };
  // Copied, because a slice of a string keeps the whole of it alive.
  return structuredClone(rearranging(streamDetails)({ stream: shown }, MESSAGES_ROOM));
}

const detailsOf = rearranging((outcome: RunOutcome): Outcome['details'] => {
  const { response, error, errorType, script } = outcome;
  return {
    response: response && {
      headers: new HeaderAllowance(USUAL_CAPS.headers).take(response.headers).headers,
      // Copied, because a slice of a string keeps the whole of it alive.
      body: response.body.length > BODY_ROOM ? structuredClone(`${cutText(response.body, BODY_ROOM)}…`) : response.body,
    },
    ...explanation(outcome, 2 * BODY_ROOM),
    ...(error && { errorType, script }),
  };
});
