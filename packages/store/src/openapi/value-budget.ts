import { MAX_NESTING } from '../files/limits';

// In characters, about, once written as JSON.
const MAX_VALUE_SIZE = 500_000;
const MAX_TOTAL_SIZE = 32_000_000;

/**
 * Bounds the lists and objects that one document's schemas hold as plain values, such as `enum` and `default`.
 * YAML's aliases can make one endless or vast, so each is measured without being spelled out.
 */
export class ValueBudget {
  readonly #sizes = new WeakMap<object, number>();
  #room = MAX_TOTAL_SIZE;

  /** Whether the value may be kept. If so, it is safe to walk, compare and print. */
  admits(value: unknown): boolean {
    if (typeof value !== 'object' || !value) return true;
    const size = this.#sizeOf(value, 0);
    if (size > Math.min(MAX_VALUE_SIZE, this.#room)) return false;
    this.#room -= size;
    return true;
  }

  #sizeOf(value: unknown, depth: number): number {
    if (typeof value !== 'object' || !value) return typeof value === 'string' ? value.length + 1 : 1;
    if (depth > MAX_NESTING) return Infinity;
    let size = this.#sizes.get(value);
    if (size === undefined) {
      // A value that is met again inside itself is endless.
      this.#sizes.set(value, Infinity);
      size = Object.entries(value).reduce((sum, [key, item]) => sum + key.length + this.#sizeOf(item, depth + 1), 1);
      this.#sizes.set(value, size);
    }
    return size;
  }
}
