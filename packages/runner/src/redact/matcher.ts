import type { Span } from './spans';

/** The shortest text that can be searched for. */
export const MIN_PATTERN = 6;

// Each step shifts the hash by 3 bits, so 18 bits hold exactly the last six characters.
const HASH_MASK = (1 << 18) - 1;
const roll = (hash: number, code: number) => ((hash << 3) ^ (code * 0x9e37)) & HASH_MASK;

/** Finds any of many patterns in one pass, at a cost that does not depend on how many there are. */
export class Matcher {
  readonly #secrets = new Map<string, string>();
  /** The lengths of the patterns, by their first characters. */
  readonly #lengths = new Map<string, Set<number>>();
  readonly #filter = new Uint32Array((HASH_MASK + 1) / 32);

  add(pattern: string, secret: string): void {
    if (pattern.length < MIN_PATTERN) return;
    this.#secrets.set(pattern, secret);
    const head = pattern.slice(0, MIN_PATTERN);
    this.#lengths.set(head, (this.#lengths.get(head) ?? new Set<number>()).add(pattern.length));
    let hash = 0;
    for (let i = 0; i < MIN_PATTERN; i++) hash = roll(hash, pattern.charCodeAt(i));
    this.#filter[hash >>> 5] = (this.#filter[hash >>> 5] ?? 0) | (1 << hash);
  }

  find(text: string): Span[] {
    const spans: Span[] = [];
    const filter = this.#filter;
    for (let i = 0, hash = 0; i < text.length; i++) {
      hash = roll(hash, text.charCodeAt(i));
      if (((filter[hash >>> 5] ?? 0) & (1 << hash)) === 0 || i < MIN_PATTERN - 1) continue;
      const start = i + 1 - MIN_PATTERN;
      for (const length of this.#lengths.get(text.slice(start, i + 1)) ?? []) {
        const end = start + length;
        const secret = end <= text.length ? this.#secrets.get(text.slice(start, end)) : undefined;
        if (secret !== undefined) spans.push({ start, end, secret });
      }
    }
    return spans;
  }
}
