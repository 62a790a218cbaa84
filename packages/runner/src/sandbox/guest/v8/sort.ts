// V8 only ever asks a comparator whether the later item comes first, and QuickJS asks the other way round. That shows
// with a comparator that answers just one of the two, such as `(a, b) => (a < b ? -1 : 0)`, so sorting follows V8.

type Compare = (a: unknown, b: unknown) => number;

const { sort: nativeSort, splice, slice } = Array.prototype;
/** Shorter lists are compared in exactly V8's order. */
const MERGED_FROM = 64;

/** Takes the run at the start, and inserts each other item by binary search. */
function sortShort(items: unknown[], compare: Compare): unknown[] {
  if (items.length < 2) return items;
  const isDescending = compare(items[1], items[0]) < 0;
  let next = 2;
  while (next < items.length && compare(items[next], items[next - 1]) < 0 === isDescending) next++;
  const sorted = slice.call(items, 0, next);
  if (isDescending) sorted.reverse();
  for (; next < items.length; next++) {
    const item = items[next];
    let low = 0;
    for (let high = next; low < high; ) {
      const middle = (low + high) >> 1;
      if (compare(item, sorted[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    splice.call(sorted, low, 0, item);
  }
  return sorted;
}

function sortAll(items: unknown[], compare: Compare): unknown[] {
  if (items.length < MERGED_FROM) return sortShort(items, compare);
  const left = sortAll(slice.call(items, 0, items.length >> 1), compare);
  const right = sortAll(slice.call(items, items.length >> 1), compare);
  let l = 0;
  let r = 0;
  while (l < left.length && r < right.length) items[l + r] = compare(right[r], left[l]) < 0 ? right[r++] : left[l++];
  while (l < left.length) items[l + r] = left[l++];
  while (r < right.length) items[l + r] = right[r++];
  return items;
}

function sort(this: unknown[], compare?: Compare): unknown[] {
  if (typeof compare !== 'function' || !Array.isArray(this)) return nativeSort.call(this, compare);
  // Holes and `undefined` go last, unasked.
  if (this.includes(undefined)) nativeSort.call(this, () => 0);
  const count = this.findLastIndex((item) => item !== undefined) + 1;
  const sorted = sortAll(slice.call(this, 0, count), compare);
  for (let index = 0; index < count; index++) this[index] = sorted[index];
  return this;
}

function toSorted(this: unknown[], compare?: Compare): unknown[] {
  return sort.call(Array.from(this), compare);
}

export function installSort(): void {
  Object.assign(Array.prototype, { sort, toSorted });
}
