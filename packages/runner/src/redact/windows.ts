import type { Span } from './spans';
import type { Steps } from './steps';

/** How much of a text is searched in one step. */
export const WINDOW = 128 * 1024;
/** A name and what lies between it and its value fit in this. */
const MIN_MARGIN = 8 * 1024;

/**
 * Searches a long text piece by piece. Each piece is read with a margin on both sides, and a span belongs to the piece
 * in which it starts. `reach` is the length of the longest thing that is found only when it is whole.
 */
export function* findInWindows(text: string, reach: number, find: (piece: string) => Span[]): Steps<Span[]> {
  const margin = Math.max(MIN_MARGIN, reach);
  const size = Math.max(WINDOW, 4 * margin);
  if (text.length <= size) return find(text);
  const spans: Span[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    const from = Math.max(0, start - margin);
    let found: Span[];
    // A value that runs to the edge may go on, so the piece grows until it does not.
    for (let length = size; ; length *= 2) {
      end = start + length;
      const piece = text.slice(from, end + margin);
      found = find(piece).filter((span) => from + span.start >= start && from + span.start < end);
      yield;
      if (from + piece.length === text.length || found.every((span) => span.end < piece.length - 1)) break;
    }
    for (const span of found) spans.push({ start: from + span.start, end: from + span.end, secret: span.secret });
  }
  return spans;
}
