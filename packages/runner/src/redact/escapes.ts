import { decodeEscape, PERCENT_ESCAPE } from '../encoding/percent';
import type { Span } from './spans';

interface Escaping {
  marker: string;
  pattern: RegExp;
  decode(escaped: string): string;
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

const PERCENT: Escaping = { marker: '%', pattern: PERCENT_ESCAPE, decode: decodeEscape };

const BACKSLASH: Escaping = {
  marker: '\\',
  pattern: /\\(u[\da-fA-F]{4}|["'\\/bfnrt])/g,
  decode: (escaped) => (escaped === "\\'" ? "'" : JSON.parse(`"${escaped}"`)),
};

const ENTITY: Escaping = {
  marker: '&',
  pattern: /&(#\d{1,6}|#x[\da-fA-F]{1,5}|amp|lt|gt|quot|apos);/g,
  decode: (escaped) => ENTITIES[escaped.slice(1, -1)] ?? String.fromCodePoint(Number(`0${escaped.slice(2, -1)}`)),
};

export const entityDecode = (text: string) => text.replace(ENTITY.pattern, ENTITY.decode);

export interface Search {
  find(text: string): Span[];
  /** Whether a character can be part of what `find` finds. */
  uses(character: string): boolean;
}

/** Most escapes stand for a space or a line break that no secret holds, and are not worth a second search. */
function hidesSomething(text: string, { pattern, decode }: Escaping, search: Search): boolean {
  return [...new Set(text.match(pattern))]
    .map(decode)
    .some((character) => /[\w%\\&#;]/.test(character) || search.uses(character));
}

/**
 * Searches a text, and what it says once unescaped, two layers deep. Encoders disagree on which characters they
 * escape, so decoding the text finds what no list of encoded forms would.
 */
export function findThroughEscapes(text: string, search: Search, layers = 2): Span[] {
  const spans = search.find(text);
  if (layers === 0) return spans;
  for (const escaping of [PERCENT, BACKSLASH, ENTITY]) {
    if (!text.includes(escaping.marker) || !hidesSomething(text, escaping, search)) continue;
    const found = findThroughEscapes(text.replace(escaping.pattern, escaping.decode), search, layers - 1);
    if (found.length === 0) continue;
    const original = originalOffsets(text, escaping, found);
    for (const { start, end, secret } of found) {
      spans.push({ start: original.get(start) ?? 0, end: original.get(end) ?? text.length, secret });
    }
  }
  return spans;
}

/** Where the ends of spans in the decoded text lie in the escaped one. */
function originalOffsets(text: string, { pattern, decode }: Escaping, spans: Span[]): Map<number, number> {
  const offsets = new Map<number, number>();
  const escapes = text.matchAll(pattern);
  let next = escapes.next().value;
  let shift = 0;
  for (const offset of spans.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b)) {
    for (; next && next.index - shift < offset; next = escapes.next().value) {
      shift += next[0].length - decode(next[0]).length;
    }
    offsets.set(offset, offset + shift);
  }
  return offsets;
}
