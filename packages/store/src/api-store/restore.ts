import { PosternError } from '@postern/runner/model';
import { isRecord } from '../files/values';

/** Puts the stored value back wherever `given` repeats a masked one as it was `shown`. */
export function restoreMasked(given: unknown, shown: unknown, stored: unknown, mask: string, place: string): unknown {
  if (typeof given === 'string') {
    if (!given.includes(mask)) return given;
    if (given === shown) return stored;
    throw new PosternError(
      'invalid_arguments',
      `"${place}" holds ${mask}, but no stored value was shown that way. Give the real value.`,
    );
  }
  const inner = (item: unknown, key: string | number) =>
    restoreMasked(
      item,
      child(shown, key, item),
      child(stored, key, item),
      mask,
      place ? `${place}.${key}` : String(key),
    );
  if (Array.isArray(given)) return given.map(inner);
  return isRecord(given)
    ? Object.fromEntries(Object.entries(given).map(([key, item]) => [key, inner(item, key)]))
    : given;
}

/** Parameters are matched by name, because a list may come back in another order. */
function child(parent: unknown, key: string | number, like: unknown): unknown {
  if (!Array.isArray(parent)) return isRecord(parent) ? parent[key] : undefined;
  if (!isRecord(like)) return parent[Number(key)];
  return parent.find((item) => isRecord(item) && item.name === like.name && item.in === like.in);
}
