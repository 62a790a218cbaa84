import type { Explanation, ShownRequest } from '../backend/responses';
import { jsonBytes } from '../schema/json';
import { USUAL_CAPS } from './caps';
import { cutBytes, cutText } from './cut';
import { HeaderAllowance } from './headers';
import { type CallOutcome, hasPassed, type SentOutcome } from './outcome';

const LAST_LINES = 10;
const MIN_LINE = 160;
const MAX_SENT_HEADERS = 64;
/** The least room that is worth giving one failure. */
const MIN_EXPLANATION = 1024;
/** What explanations may take beyond their room before it costs the bodies, which a small budget would starve. */
const SLACK = 8192;

/** A request with its body cut to `room` bytes. */
export function shownRequest(sent: SentOutcome, room: number): ShownRequest {
  const body = cutBytes(sent.body, room);
  const characters = Math.max(room, USUAL_CAPS.text);
  return {
    method: sent.method,
    url: cutText(sent.url, characters),
    headers: new HeaderAllowance(characters, MAX_SENT_HEADERS).take(sent.headers).headers,
    ...(sent.body && { body, bodyTruncated: body !== sent.body }),
  };
}

/** What was sent, and what the scripts logged and sent, in about `room` bytes. */
export function explanation({ sent, console = [], scriptRequests = [] }: CallOutcome, room: number): Explanation {
  const line = (text: string) => cutText(text, Math.max(MIN_LINE, Math.floor(room / 2 / LAST_LINES)));
  const requests = scriptRequests.slice(-LAST_LINES).map(({ method, url, error, ...request }) => ({
    method: line(method),
    url: line(url),
    ...request,
    ...(error && { error: line(error) }),
  }));
  return {
    ...(sent && { sent: shownRequest(sent, Math.floor(room / 2)) }),
    ...(console.length > 0 && { console: console.slice(-LAST_LINES).map(line) }),
    ...(requests.length > 0 && { scriptRequests: requests }),
  };
}

/** Explains the first failure, and later ones while the room lasts. `cost` is what that takes from the budget. */
export function explainFailures(outcomes: CallOutcome[], room: number) {
  const failures = outcomes.filter((outcome) => !hasPassed(outcome));
  const each = Math.min(room, Math.max(MIN_EXPLANATION, Math.floor(room / failures.length)));
  const explanations = new Map<CallOutcome, Explanation>();
  let spent = 0;
  for (const outcome of failures) {
    if (spent >= room) break;
    const explained = explanation(outcome, each);
    spent += jsonBytes(explained);
    explanations.set(outcome, explained);
  }
  return { explanations, cost: Math.max(Math.min(spent, room), spent - SLACK) };
}
