import type { CodeResult } from '@postern/protocol';
import { cutBytes, cutText, fairShares } from '@postern/protocol/results';
import { type CodeOutcome, type Failure, jsonOrText } from '@postern/runner/model';
import type { Call } from '../call/call';
import { listed } from '../results/lists';
import { outlineOf, outlineRoom } from '../results/outline';
import { storeResponse } from '../results/stored';
import { identifier, joinShown, type Safe, type Shown, words } from '../show/shown';
import type { Steps } from './steps';

const LOGS_ON_FAILURE = 10;
const MAX_SOURCE = 160;

/** The returned value and the logs share the budget. */
export async function codeResult(
  { result, console, error }: CodeOutcome,
  steps: Steps,
  call: Call,
): Promise<Safe<CodeResult>> {
  const { show, session } = call;
  // The code saw no secret, so names such as `token` in its output are its own. Known values are hidden all the same.
  const json = error || result === undefined ? undefined : show.schema(result);
  const lines = console.slice(error ? -LOGS_ON_FAILURE : 0).map(({ text }) => show.schema(text));
  const needs = [json ?? '', lines.join('","')].map((text) => Buffer.byteLength(text));
  const [resultRoom = 0, logRoom = 0] = fairShares(needs, call.budget);
  const warnings = steps.warnings(Boolean(error));
  const isSilent = !error && json === undefined && lines.length === 0;
  if (isSilent) warnings.push('The code returned nothing. End it with return.');
  const { warning, ...returned } = json === undefined ? {} : await value(json, resultRoom, call);
  if (warning) warnings.push(warning);
  return {
    ...(error && failure(error, call)),
    ...(session && { session: identifier(session.id) }),
    calls: steps.count,
    ...(warnings.length > 0 && { warnings: show.labels(warnings).map(listed) }),
    ...(lines.length > 0 && { logs: lastThatFit(lines, logRoom) }),
    ...returned,
  };
}

function failure({ code, message, location }: Failure, { show, writes }: Call) {
  const { line, source = '' } = location ?? {};
  const sent = writes.count === 1 ? words`1 write was` : words`${writes.count} writes were`;
  const error = joinShown(
    [
      listed(show.label(message)),
      line !== undefined && words`At line ${line}: ${cutText(show.code(source), MAX_SOURCE)}`,
      writes.count === 0
        ? words`No write was sent.`
        : words`${sent} already sent, so take care not to repeat any. Last: ${joinShown(writes.last.map(listed), ', ')}`,
    ],
    '\n',
  );
  return { error, type: identifier(code), ...(line !== undefined && { line }), writes: writes.count };
}

async function value(json: Shown, room: number, call: Call): Promise<Safe<Partial<CodeResult>> & { warning?: Shown }> {
  const start = cutBytes(json, room);
  // Hiding a secret that stood as a number leaves text that is no JSON.
  if (start.length === json.length) return { result: jsonOrText(json) };
  const { responseId, warning } = await storeResponse(json, call);
  return {
    warning,
    resultTruncated: true,
    ...(responseId && { responseId, nextOffset: Buffer.byteLength(start) }),
    outline: await outlineOf(json, outlineRoom(call.budget)),
    result: start,
  };
}

function lastThatFit(lines: Shown[], room: number): Shown[] {
  const kept: Shown[] = [];
  let left = room + 3;
  for (const line of lines.toReversed()) {
    left -= Buffer.byteLength(line) + 3;
    if (left < 0) {
      if (kept.length === 0) kept.push(words`${cutBytes(line, room)}…`);
      if (kept.length < lines.length) kept.push(words`(${lines.length - kept.length} earlier lines are left out.)`);
      break;
    }
    kept.push(line);
  }
  return kept.reverse();
}
