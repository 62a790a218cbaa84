import { randomUUID } from 'node:crypto';
import type { BodyPage, MessageEntry, ReadResponseInput } from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import type { Call } from '../call/call';
import {
  decodeShown,
  encodeShown,
  identifier,
  type Safe,
  type Shown,
  type ShownBytes,
  startOf,
  words,
} from '../show/shown';
import { RETENTION, StateError } from '../state/store';
import { openDownload } from './downloads';
import { pickLines } from './lines';
import { messageLines, messagePage, messagesAsJson, readLines, selectMessages } from './messages';
import { outlineOf, outlineRoom } from './outline';
import { compileSelection, isNothing } from './select';

/**
 * Keeps a body for `read_response`, and gives its id, or else a warning: the call has its answer, and must not fail for
 * this. The body is redacted, so nothing can probe it.
 */
export async function storeResponse(
  body: Shown,
  call: Call,
  messages?: Safe<MessageEntry>[],
): Promise<{ responseId?: Shown; warning?: Shown }> {
  const id = randomUUID();
  const record = messages
    ? { body: encodeShown(words`${body}${await messageLines(messages)}`), messagesAt: Buffer.byteLength(body) }
    : { body: encodeShown(body) };
  const unkept = (reason: Shown) => ({ warning: words`The whole body was not kept for read_response. ${reason}` });
  try {
    const isKept = await (await call.runtime.state()).update('response', call.owner, id, () => record);
    return isKept ? { responseId: identifier(id) } : unkept(words`It is too large.`);
  } catch (error) {
    if (!(error instanceof StateError)) throw error;
    return unkept(call.show.label(error.message));
  }
}

export async function readResponse(input: ReadResponseInput, call: Call): Promise<Safe<BodyPage>> {
  const { responseId, select, grep, tail, saveTo, offset, maxBytes } = input;
  // A page holds at least one character.
  call.lowerBudget(maxBytes === undefined ? undefined : Math.max(4, maxBytes));
  const state = await call.runtime.state();
  const record = await state.get('response', call.owner, responseId);
  if (!record) {
    throw new PosternError(
      'unknown_response',
      `That responseId is not known here. A response is kept for ${RETENTION.response.minutes} minutes after its last ` +
        `use, and the oldest go first when room runs out. Send the request again. ${state.lossHint}`,
    );
  }
  const selection = await compileSelection(select);
  const download = await openDownload(saveTo, call.runtime.settings.downloads);
  const { messagesAt } = record;
  const lines = messagesAt === undefined ? undefined : record.body.subarray(messagesAt);
  const picksLines = (grep ?? tail) !== undefined;
  if (lines && messagesAt === 0 && !selection && !picksLines && !download) {
    return { ...messagePage(lines, offset, call.budget), body: words`` };
  }
  const whole = startOf(record.body, messagesAt || undefined);
  let selected: Shown | undefined;
  let missed: Shown | undefined;
  if (selection) {
    const json = lines ? await messagesAsJson(readLines(lines, 0)) : decodeShown(whole);
    selected = await (lines ? selectMessages(json, selection, call.show) : selection(json));
    if (isNothing(selected)) missed = json;
  }
  if (picksLines) selected = pickLines(selected ?? decodeShown(whole), { grep, tail });
  const bytes = selected === undefined ? whole : encodeShown(selected);
  if (download)
    return { savedTo: identifier(await download(bytes)), bodyBytes: bytes.length, bodyTruncated: false, body: words`` };
  if (offset > bytes.length) {
    throw new PosternError(
      'invalid_offset',
      `offset ${offset} is past the end, which is at ${bytes.length}. Use a nextOffset.`,
    );
  }
  const page = pageOf(bytes, offset, call.budget);
  const outlined = missed ?? (page.bodyTruncated && offset === 0 ? selected : undefined);
  return outlined ? { ...page, outline: await outlineOf(outlined, outlineRoom(call.budget)) } : page;
}

/** At most `limit` bytes, cut at whole characters. */
function pageOf(bytes: ShownBytes, offset: number, limit: number): Safe<BodyPage> {
  const start = characterStart(bytes, offset);
  const end = characterStart(bytes, start + limit);
  const bodyTruncated = end < bytes.length;
  return {
    body: decodeShown(bytes, start, end),
    bodyBytes: bytes.length,
    bodyTruncated,
    ...(bodyTruncated && { nextOffset: end }),
  };
}

/** The last start of a UTF-8 character at or before `offset`. */
function characterStart(bytes: Uint8Array, offset: number): number {
  let start = Math.min(offset, bytes.length);
  while (start > 0 && ((bytes[start] ?? 0) & 0xc0) === 0x80) start--;
  return start;
}
