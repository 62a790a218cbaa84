import { mediaType } from '../model/api';
import type { Dialect } from '../model/dialect';
import { toFailure } from '../model/error';
import type { Exchange } from '../model/execution';
import { headerValue } from '../model/message';
import type { Stream } from '../model/stream';
import type { Listening } from '../streams/transcript';
import { decompressed } from './decompress';
import { brokenStream, transferError } from './errors';
import type { Content, FinalReply, IncomingBody } from './reply';
import { prefixEncodingHeaders, ReceivedResponse } from './response';
import type { Transfer } from './transfer';

const STREAM_TYPES = new Map<string, 'sse' | 'ndjson'>([
  ['text/event-stream', 'sse'],
  ['application/x-ndjson', 'ndjson'],
  ['application/ndjson', 'ndjson'],
  ['application/jsonl', 'ndjson'],
  ['application/x-jsonlines', 'ndjson'],
]);

const STILL_OPEN =
  'The stream was still open at the time-out, so this is what had arrived. To end it sooner or later, give it a bound: ' +
  '"stream" with maxEvents, seconds or until, or ‹streamSeconds› in postern run.';

async function readAll(body: IncomingBody): Promise<Content> {
  const chunks: Buffer[] = [];
  for (let chunk = await body.read(); chunk; chunk = await body.read()) chunks.push(chunk);
  return { chunks, ending: body.ending ?? 'whole' };
}

/** Reads the rest of the last reply into `exchange`. A broken body throws; a broken stream keeps what had arrived. */
export async function receive(
  reply: FinalReply,
  exchange: Exchange,
  origin: string,
  options: Listening & { dialect?: Dialect },
): Promise<void> {
  const { transfer } = options;
  const decodedHeaderPrefix = options.dialect?.decodedHeaderPrefix;
  const body = decompressed(reply);
  const type = mediaType(headerValue(reply.headers, 'content-type') ?? '');
  const kind = STREAM_TYPES.get(type);
  const { chunks, ending, stream, warnings } = await (reply.content ??
    (kind ? (await import('../streams/lines')).readMessages(body, kind, options) : readAll(body)));
  const failure = ending instanceof Error ? transferError(ending, origin, transfer, reply.status) : undefined;
  if (failure && !stream && options.bounds && transfer.timedOut) {
    exchange.warnings.push(
      `The bounds of a stream did not apply, because the response has ${type ? `the type ${type}` : 'no type'}. It needs text/event-stream or application/x-ndjson.`,
    );
  }
  if (failure && !stream) throw failure;

  const isRenamed = decodedHeaderPrefix && body !== reply.body && body.size > 0;
  const head = isRenamed ? { ...reply, headers: prefixEncodingHeaders(reply.headers, decodedHeaderPrefix) } : reply;
  const response = new ReceivedResponse(head, chunks, transfer.elapsedMs);
  exchange.response = response;
  if (stream) exchange.stream = stream;
  if (warnings) exchange.warnings.push(...warnings);

  if (ending === 'size') {
    response.cutBy = 'size';
    exchange.warnings.push(
      `The response is larger than the limit of ${body.limit} bytes, so the rest was dropped. Raise ‹maxDownloadBytes› to read more.`,
    );
  } else if (failure && stream) {
    if (transfer.timedOut) {
      response.cutBy = 'time';
      exchange.warnings.push(STILL_OPEN);
    }
    if (!isStillOpen(stream, transfer)) exchange.error = toFailure(transfer.timedOut ? failure : brokenStream(failure));
  }
}

/** An event stream need not end. NDJSON that has not ended by the time-out is an unfinished answer. */
const isStillOpen = ({ kind }: Stream, { timedOut }: Transfer) => timedOut && kind === 'sse';
