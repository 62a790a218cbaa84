import type { BodyPage } from '@postern/protocol';

export const jsonBytes = (value: unknown) => Buffer.byteLength(JSON.stringify(value) ?? '');

/** At most `units` UTF-16 units, with no split surrogate. Redact first, or a cut could expose half a secret. */
export function cutText(text: string, units: number): string {
  if (text.length <= units) return text;
  return text.slice(0, /[\ud800-\udbff]/.test(text.charAt(units - 1)) ? units - 1 : units);
}

/** The last start of a UTF-8 character at or before `offset`. */
function characterStart(bytes: Uint8Array, offset: number): number {
  let start = Math.min(offset, bytes.length);
  while (start > 0 && ((bytes[start] ?? 0) & 0xc0) === 0x80) start--;
  return start;
}

/** At most `limit` bytes of UTF-8, ending at a whole character. */
export function cutBytes(text: string, limit: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(Math.min(limit, 3 * text.length))).read);
}

/** A page of a body, of at most `limit` bytes and cut at whole characters. */
export function pageOf(bytes: Buffer, offset: number, limit: number): BodyPage {
  const start = characterStart(bytes, offset);
  const end = characterStart(bytes, start + limit);
  const bodyTruncated = end < bytes.length;
  return {
    body: bytes.toString('utf8', start, end),
    bodyBytes: bytes.length,
    bodyTruncated,
    ...(bodyTruncated && { nextOffset: end }),
  };
}

/** Shares a pool so that none gets more than it needs, and those that want more get equal parts of the rest. */
export function fairShares(needs: number[], pool: number): number[] {
  const shares = needs.map(() => 0);
  let left = pool;
  const smallestFirst = [...needs.entries()].sort(([, a], [, b]) => a - b);
  for (const [rank, [index, need]] of smallestFirst.entries()) {
    const share = Math.min(need, Math.floor(left / (needs.length - rank)));
    shares[index] = share;
    left -= share;
  }
  return shares;
}

/** At most `limit` items in their own order, of which the failures are the first to be kept. */
export function failuresFirst<T extends { passed: boolean }>(items: T[], limit: number): T[] {
  if (items.length <= limit) return items;
  let failuresLeft = Math.min(limit, items.filter(({ passed }) => !passed).length);
  let othersLeft = limit - failuresLeft;
  return items.filter(({ passed }) => (passed ? othersLeft-- > 0 : failuresLeft-- > 0));
}
