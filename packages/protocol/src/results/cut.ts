/** At most `units` UTF-16 units, with no split surrogate. Redact first, or a cut could expose half a secret. */
export function cutText<Text extends string>(text: Text, units: number): Text {
  if (text.length <= units) return text;
  return text.slice(0, /[\ud800-\udbff]/.test(text.charAt(units - 1)) ? units - 1 : units) as Text;
}

/** At most `limit` bytes of UTF-8, ending at a whole character. */
export function cutBytes<Text extends string>(text: Text, limit: number): Text {
  if (3 * text.length <= limit) return text;
  return text.slice(0, new TextEncoder().encodeInto(text.slice(0, limit + 1), new Uint8Array(limit)).read) as Text;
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
export function failuresFirst<Item>(items: Item[], limit: number, hasPassed: (item: Item) => boolean): Item[] {
  if (items.length <= limit) return items;
  let failuresLeft = Math.min(limit, items.filter((item) => !hasPassed(item)).length);
  let othersLeft = limit - failuresLeft;
  return items.filter((item) => (hasPassed(item) ? othersLeft-- > 0 : failuresLeft-- > 0));
}
