import type { MessageEntry } from '../backend/responses';
import { jsonBytes } from '../schema/json';
import { cutBytes, cutText } from './cut';

/** Of an event's type and of its id. */
const MAX_LABEL = 200;

/** The first messages that fit in `room` bytes of JSON, and the bytes that they take. Only the very first is ever cut. */
export function fitMessages(messages: Iterable<MessageEntry>, room: number) {
  const fitting: MessageEntry[] = [];
  let bytes = 0;
  for (const message of messages) {
    // A long text need not be measured to know that it is too long.
    const size = message.data.length > room ? room + 1 : jsonBytes(message) + 1;
    if (bytes + size > room) {
      const start = fitting.length === 0 && startOf(message, room);
      return start ? { messages: [start], bytes: room, isWhole: false } : { messages: fitting, bytes, isWhole: false };
    }
    fitting.push(message);
    bytes += size;
  }
  return { messages: fitting, bytes, isWhole: true };
}

function startOf({ direction, data, event, id, ...rest }: MessageEntry, room: number): MessageEntry | undefined {
  const labels = { event: event && cutText(event, MAX_LABEL), id: id && cutText(id, MAX_LABEL) };
  const empty = { direction, data: '', ...labels, ...rest, truncated: true };
  const left = room - jsonBytes(empty);
  // Copied, because a slice of a string keeps the whole of it alive.
  return left > 0 ? { ...empty, data: structuredClone(cutBytes(data, left)) } : undefined;
}
