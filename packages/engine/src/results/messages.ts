// The messages of a stream, once they are redacted: what `select` sees of them, and how they are stored and paged.
import { setImmediate } from 'node:timers/promises';
import type { BodyPage, MessageEntry } from '@postern/protocol';
import { fitMessages } from '@postern/protocol/results';
import { isJson, PosternError } from '@postern/runner/model';
import type { Display } from '../show/display';
import { rearranging, type Safe, type Shown, words } from '../show/shown';
import type { Selection } from './select';

/** How many messages are handled before other calls get a turn. */
const BATCH = 2000;
const LF = 10;

/** What progress says while a stream is open. */
export const listening = (received: number) => words`Listening; messages so far: ${received}`;

async function mapInTurns(messages: Iterable<MessageEntry>, write: (message: MessageEntry) => string) {
  const texts: string[] = [];
  for (const message of messages) if (texts.push(write(message)) % BATCH === 0) await setImmediate();
  return texts;
}

/** The messages as a JSON array, in which data that is JSON stands as itself, with every digit. */
export const messagesAsJson = rearranging(async (messages: Iterable<MessageEntry>): Promise<string> => {
  const write = ({ data, ...rest }: MessageEntry) =>
    `{"data":${isJson(data) ? data : JSON.stringify(data)},${JSON.stringify(rest).slice(1)}`;
  return `[${(await mapInTurns(messages, write)).join(',')}]`;
});

const underItsName = rearranging((array: string) => `{"messages":${array}}`);

/** Selects from `messagesAsJson`. The expression may start at the array, or at `messages` as in the result. */
export async function selectMessages(array: Shown, selection: Selection, show: Display): Promise<Shown> {
  const named = () => selection(underItsName(array));
  const selected = await selection(array).then(
    async (found) => (found === 'null' ? named().catch(() => found) : found),
    async (error) => {
      const found = await named().catch(() => undefined);
      if (found === undefined || found === 'null') throw error;
      return found;
    },
  );
  // Joined, the parts of several messages can spell a secret that none of them holds.
  return show.schema<string>(selected);
}

/** A line of JSON for each message. */
export const messageLines = rearranging(
  async (messages: Iterable<MessageEntry>): Promise<string> =>
    (await mapInTurns(messages, (message) => `${JSON.stringify(message)}\n`)).join(''),
);

/** The messages of `messageLines`, from the one at `offset`. */
export const readLines = rearranging(function* (lines: Uint8Array, offset: number): Iterable<MessageEntry> {
  const bytes = Buffer.from(lines.buffer, lines.byteOffset, lines.length);
  let index = 0;
  for (let start = 0, end = bytes.indexOf(LF); end >= 0; start = end + 1, end = bytes.indexOf(LF, start)) {
    if (index++ >= offset) yield JSON.parse(bytes.toString('utf8', start, end));
  }
  if (offset <= index) return;
  throw new PosternError(
    'invalid_offset',
    `offset ${offset} is past the end, which is at message ${index}. Use a nextOffset.`,
  );
});

export const fitShownMessages = rearranging(fitMessages);

/** `offset` counts messages. */
export function messagePage(lines: Uint8Array, offset: number, budget: number): Safe<Omit<BodyPage, 'body'>> {
  const { messages, isWhole } = fitShownMessages(readLines(lines, offset), budget);
  const nextOffset = offset + Math.max(1, messages.length);
  return { bodyBytes: lines.length, bodyTruncated: !isWhole, ...(!isWhole && { nextOffset }), messages };
}
