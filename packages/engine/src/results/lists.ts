import { cutText, jsonBytes, USUAL_CAPS } from '@postern/protocol/results';
import type { Shown } from '../show/shown';

/** A name or a URL in a list. */
export const listed = (text: Shown) => cutText(text, USUAL_CAPS.text);

/** The first items that fit `room` bytes as they are shown, and always at least one. */
export function firstThatFit<Item, Entry>(items: Item[], room: number, describe: (item: Item) => Entry): Entry[] {
  const page: Entry[] = [];
  let left = room;
  for (const item of items) {
    const entry = describe(item);
    left -= jsonBytes(entry);
    if (left < 0 && page.length > 0) break;
    page.push(entry);
  }
  return page;
}
