import type { BodyPage, ResponseEntry, ScriptPlace, StreamDetails } from '../backend/responses';
import type { RequestEntry, TestEntry } from '../backend/runs';
import type { Caps } from './caps';
import { cutBytes, cutText, failuresFirst, fairShares } from './cut';
import { explainFailures } from './explanation';
import { HeaderAllowance } from './headers';
import { fitMessages } from './messages';
import { type CallOutcome, hasPassed, type RunOutcome } from './outcome';

type TextCaps = Pick<Caps, 'tests' | 'text'>;

/** A response entry but for what the budget pays for. */
export type ResponseDetails = Omit<ResponseEntry, keyof BodyPage>;

const NO_CAPS: TextCaps = { tests: Number.POSITIVE_INFINITY, text: Number.POSITIVE_INFINITY };
const MAX_WARNINGS = 10;
/** The part of the budget that failures may take to explain themselves. */
const EXPLANATION_SHARE = 1 / 4;

const statusOf = ({ response, skipped }: CallOutcome) =>
  String(response?.statusCode ?? (skipped ? 'Skipped' : 'Error'));

function scriptPlace({ phase, owner, line, source }: ScriptPlace, units: number): ScriptPlace {
  return { phase, owner: cutText(owner, units), line, source: source && cutText(source, units) };
}

function testEntry(test: TestEntry, units: number): TestEntry {
  const { name, message, expected, actual, script } = test;
  return Object.assign({}, test, {
    name: cutText(name, units),
    message: cutText(message, units),
    ...(expected !== undefined && { expected: cutText(expected, units) }),
    ...(actual !== undefined && { actual: cutText(actual, units) }),
    ...(script && { script: scriptPlace(script, units) }),
  });
}

/** The entry of an outcome in `run.requests`. Without caps, nothing in it is cut. */
export function requestEntry(outcome: RunOutcome, caps: TextCaps = NO_CAPS): RequestEntry {
  const { request, iteration = 1, durationMs, error = '', tests: all = [] } = outcome;
  const tests = failuresFirst(all, caps.tests, ({ passed }) => passed);
  return {
    iteration,
    name: cutText(request.name, caps.text),
    path: cutText(request.path, caps.text),
    method: cutText(request.method, caps.text),
    url: cutText(request.url, caps.text),
    status: statusOf(outcome),
    durationMs,
    passed: hasPassed(outcome),
    ...(outcome.skipped && { skipped: true }),
    error: cutText(error, caps.text),
    tests: caps === NO_CAPS ? tests : tests.map((test) => testEntry(test, caps.text)),
    testsTruncated: tests.length < all.length,
    omittedTests: all.length - tests.length,
  };
}

export function responseDetails(outcomes: CallOutcome[], caps: Caps): ResponseDetails[] {
  const headers = new HeaderAllowance(caps.headers);
  const cut = (text: string) => cutText(text, caps.text);
  return outcomes.map((outcome) => {
    const { request, response, iteration = 1, durationMs, error = '', warnings = [], errorType, script } = outcome;
    return {
      iteration,
      requestId: request.id,
      name: cut(request.name),
      path: cut(request.path),
      status: statusOf(outcome),
      statusCode: response?.statusCode ?? null,
      protocol: response?.protocol ?? '',
      durationMs,
      error: cut(error),
      ...(warnings.length > 0 && { warnings: warnings.slice(0, Math.min(MAX_WARNINGS, caps.items)).map(cut) }),
      ...(errorType && { errorType }),
      ...(script && { script: scriptPlace(script, caps.text) }),
      ...headers.take(response?.headers ?? []),
    };
  });
}

/** Completes the entries of some outcomes with their explanations and bodies, which share `budget` bytes fairly. */
export function withBodies(details: ResponseDetails[], outcomes: CallOutcome[], budget: number): ResponseEntry[] {
  const { explanations, cost } = explainFailures(outcomes, Math.floor(budget * EXPLANATION_SHARE));
  const sizes = outcomes.map(({ response }) => (response && !response.isBinary ? Buffer.byteLength(response.body) : 0));
  const pool = Math.max(0, budget - cost);
  const messageSizes = outcomes.map(({ stream }) => (stream ? fitMessages(stream.messages, pool).bytes : 0));
  // Messages take the share of the body that they stand for. Those that only repeat a body get what is left.
  const shares = fairShares(
    sizes.map((size, index) => size || (messageSizes[index] ?? 0)),
    pool,
  );
  const repeats = messageSizes.map((size, index) => (sizes[index] ? size : 0));
  const extras = fairShares(
    repeats,
    shares.reduce((left, share) => left - share, pool),
  );
  return outcomes.map((outcome, index) => {
    const [size = 0, share = 0] = [sizes[index], shares[index]];
    const { body = '', bodyBytes = size, isPartial = false } = outcome.response ?? {};
    const stream = streamDetails(outcome, size ? (extras[index] ?? 0) : share);
    // The body comes last, so that a client which cuts a long result loses nothing else.
    const page = {
      bodyBytes,
      bodyTruncated: isPartial || share < size,
      body: share < size ? cutBytes(body, share) : body,
    };
    return Object.assign({}, details[index], explanations.get(outcome), stream, page);
  });
}

/** How a stream ended, and those of its messages that fit in `room` bytes. */
export function streamDetails({ stream }: Pick<CallOutcome, 'stream'>, room: number): StreamDetails | undefined {
  if (!stream) return undefined;
  const { messages } = fitMessages(stream.messages, room);
  const omittedMessages = stream.count - messages.length;
  return { streamEnd: stream.end, ...(omittedMessages > 0 && { omittedMessages }), messages };
}
