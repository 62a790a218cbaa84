import type { Dialect } from '../model/dialect';
import type { Exchange } from '../model/execution';
import type { HttpResponse, ResolvedRequest } from '../model/message';

/** What the test scripts run on, once each: the response, or a response for each message that was received. */
export function* testedResponses(
  { response, stream }: Exchange,
  { protocol }: ResolvedRequest,
  { testsEachMessage }: Dialect,
): Generator<HttpResponse> {
  if (!response) return;
  const hasMessages = protocol === 'WebSocket' || stream?.kind === 'sse';
  if (!testsEachMessage || !hasMessages) return yield response;
  // EasyPostman gives a message no status and no headers. A request that is saved as plain HTTP keeps its own.
  const head = protocol ? { status: 0, statusText: '', headers: [] } : undefined;
  for (const { direction, data, bytes, ms } of stream?.messages ?? []) {
    if (direction === 'out' || bytes !== undefined) continue;
    const body = { body: Buffer.from(data), bodyText: data, text: () => data, isText: true };
    yield { ...response, ...head, ...body, durationMs: ms };
  }
}
