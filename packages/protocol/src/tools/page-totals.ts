/** The totals that lead every list. */
export function pageTotals(items: unknown[], matched = items.length, start = 0) {
  const end = start + items.length;
  return { count: items.length, truncated: end < matched, ...(end < matched && { nextOffset: end }) };
}
