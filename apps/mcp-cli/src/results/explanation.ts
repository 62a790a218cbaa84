import type { Explanation, ShownRequest } from '@postern/protocol';
import type { Exchange, Execution, SentRequest } from '@postern/runner/model';
import type { Redactor } from '@postern/runner/redact';
import { cutBytes, cutText } from './cut';
import { HeaderAllowance } from './headers';
import { scriptPlace, TOOL_CAPS } from './requests';

/** An exchange and, for a saved request, what its scripts did. */
export type Explainable = Exchange & Partial<Pick<Execution, 'tests' | 'console' | 'scriptRequests'>>;

const CONSOLE_LINES = 10;
const SCRIPT_REQUESTS = 10;
const MIN_LINE = 160;

/** `room` bounds the body, in bytes. */
export function shownRequest(sent: SentRequest, redactor: Redactor, room: number): ShownRequest {
  const whole = redactor.body(sent.body);
  const body = cutBytes(whole, room);
  return {
    method: sent.method,
    url: cutText(redactor.url(sent.url), Math.max(room, TOOL_CAPS.text)),
    headers: new HeaderAllowance(64, Math.max(room, TOOL_CAPS.text)).take(sent.headers, redactor).headers,
    ...(whole && { body, bodyTruncated: body !== whole }),
  };
}

/** The code of the error and the place in the script, which cost little. */
export function briefExplanation({ error, tests }: Explainable, redactor: Redactor): Explanation {
  const location = error?.location ?? tests?.find((test) => !test.passed)?.location;
  return {
    ...(error && { errorType: error.code }),
    ...(location && { script: scriptPlace(location, redactor, TOOL_CAPS) }),
  };
}

/** Why a request failed, in about `room` bytes. */
export function explanation(outcome: Explainable, redactor: Redactor, room: number): Explanation {
  const { sent, console = [], scriptRequests = [] } = outcome;
  const line = (text: string) => cutText(text, Math.max(MIN_LINE, Math.floor(room / 2 / CONSOLE_LINES)));
  const lines = console.slice(-CONSOLE_LINES).map(({ text }) => line(redactor.text(text)));
  const requests = scriptRequests.slice(-SCRIPT_REQUESTS).map(({ url, error, ...request }) => ({
    ...request,
    url: line(redactor.url(url)),
    ...(error && { error: line(redactor.text(error)) }),
  }));
  return {
    ...briefExplanation(outcome, redactor),
    ...(sent && { sent: shownRequest(sent, redactor, Math.floor(room / 2)) }),
    ...(lines.length > 0 && { console: lines }),
    ...(requests.length > 0 && { scriptRequests: requests }),
  };
}
