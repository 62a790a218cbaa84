import { createParser } from 'eventsource-parser';
import type { Content, IncomingBody } from '../http/reply';
import type { StreamEnd, StreamMessage } from '../model/stream';
import { type Listening, Transcript } from './transcript';

const [LF, CR] = [10, 13];

type Emit = (data: string, event?: string, id?: string) => void;

/** A kind of stream whose messages are made of lines of UTF-8. */
interface LineFormat {
  /** The position of the last line end, or -1. */
  lastLineEnd(bytes: Buffer): number;
  /** Gives a function that takes the stream's text, some whole lines at a time. */
  parser(emit: Emit): (lines: string) => void;
  /** When the server closes, a last line without its end counts. */
  keepsLastLine: boolean;
  write(message: StreamMessage): string;
}

const NDJSON: LineFormat = {
  lastLineEnd: (bytes) => bytes.lastIndexOf(LF),
  parser: (emit) => (lines) => {
    for (const line of lines.split('\n')) if (line.trim()) emit(line.endsWith('\r') ? line.slice(0, -1) : line);
  },
  keepsLastLine: true,
  write: ({ data }) => `${data}\n`,
};

/**
 * An id holds until the next, also from a block without data. The parser drops those, but reports every comment, so an
 * id that no data follows is repeated as one.
 */
const LONE_ID = /(?<![^\n])id(?:: ?([^\n]*))?\n(?!data:)/g;
const WITH_COMMENT = ':\0$1\n$&';

const SSE: LineFormat = {
  lastLineEnd: (bytes) => Math.max(bytes.lastIndexOf(LF), bytes.lastIndexOf(CR)),
  parser(emit) {
    let id: string | undefined;
    let endedInCr = false;
    const { feed } = createParser({
      onEvent(message) {
        id = (message.id ?? id) || undefined;
        emit(message.data, message.event, id);
      },
      onComment(text) {
        if (text.lastIndexOf('\0') === 0) id = text.slice(1) || undefined;
      },
    });
    return (text) => {
      // A CR ends its line at once. The parser would wait to see whether an LF follows.
      const lines = endedInCr && text.startsWith('\n') ? text.slice(1) : text;
      endedInCr = text.endsWith('\r');
      feed((lines.includes('\r') ? lines.replace(/\r\n?/g, '\n') : lines).replace(LONE_ID, WITH_COMMENT));
    };
  },
  keepsLastLine: false,
  write: ({ data, event, id }) =>
    `${event ? `event: ${event}\n` : ''}${id ? `id: ${id}\n` : ''}data: ${data.replaceAll('\n', '\ndata: ')}\n\n`,
};

/** Reads a body of server-sent events or NDJSON as messages, until it ends or a bound is reached. */
export async function readMessages(body: IncomingBody, kind: 'sse' | 'ndjson', listening: Listening): Promise<Content> {
  const { transfer, bounds } = listening;
  const format = kind === 'sse' ? SSE : NDJSON;
  const transcript = new Transcript(kind, body.limit, listening);
  let ms = 0;
  let isFirst = true;
  const parse = format.parser((data, event, id) => transcript.add({ direction: 'in', data, event, id, ms }));
  // Only whole lines are decoded, so no character is ever split.
  const take = (parts: Buffer[]) => {
    const text = (parts.length > 1 ? Buffer.concat(parts) : (parts[0] ?? '')).toString();
    ms = transfer.elapsedMs;
    parse(isFirst ? text.replace(/^\uFEFF/, '') : text);
    isFirst = false;
  };

  const chunks: Buffer[] = [];
  let unfinished: Buffer[] = [];
  for (let chunk = await body.read(); chunk; chunk = await body.read()) {
    chunks.push(chunk);
    if (transcript.reached) continue;
    const length = format.lastLineEnd(chunk) + 1;
    if (length > 0) {
      take([...unfinished, chunk.subarray(0, length)]);
      unfinished = [];
    }
    if (length < chunk.length) unfinished.push(chunk.subarray(length));
    if (bounds && transcript.reached) break;
  }
  body.close();
  const { ending = 'whole' } = body;
  if (ending === 'whole' && format.keepsLastLine) take(unfinished);

  const isStopped = bounds && (transcript.reached || (ending instanceof Error && transfer.timedOut));
  const ends: Record<string, StreamEnd> = { whole: 'closed', size: 'limit' };
  const stream = transcript.finish(
    typeof ending === 'string' ? (ends[ending] ?? 'closed') : transfer.timedOut ? 'seconds' : 'broken',
  );
  const { warnings } = transcript;
  if (!isStopped) return { chunks, ending, stream, warnings };
  // What came after the bound depends on chance, so the body is made of the messages that were kept.
  return { chunks: [Buffer.from(stream.messages.map(format.write).join(''))], ending: 'dropped', stream, warnings };
}
