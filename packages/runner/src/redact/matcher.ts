import type { Span } from './spans';

/** The shortest text that can be searched for. */
export const MIN_PATTERN = 6;

/** Up to this many secrets, a small filter lets few places through. */
const FEW_SECRETS = 100;

const scratch = Buffer.allocUnsafeSlow(160 * 1024);

/** Finds any of many patterns in one pass, at a cost that does not depend on how many there are. */
export class Matcher {
  readonly #secrets = new Map<string, string>();
  /** The lengths of the patterns, by their first characters. */
  readonly #lengths = new Map<string, Set<number>>();
  readonly #signs = new Set<string>();
  /** Each character shifts the hash by this many bits, so that it holds exactly the last six. */
  readonly #shift: number;
  /** One bit for each hash, set if a pattern starts with it. */
  readonly #filter: Int32Array;

  constructor(expectedSecrets: number) {
    this.#shift = expectedSecrets > FEW_SECRETS ? 4 : 3;
    this.#filter = new Int32Array(2 ** (this.#shift * MIN_PATTERN) / 32);
  }

  add(pattern: string, secret: string): void {
    if (pattern.length < MIN_PATTERN) return;
    this.#secrets.set(pattern, secret);
    for (const sign of pattern.match(/\W/gu) ?? []) this.#signs.add(sign);
    const head = pattern.slice(0, MIN_PATTERN);
    this.#lengths.set(head, (this.#lengths.get(head) ?? new Set<number>()).add(pattern.length));
    const mask = this.#filter.length * 32 - 1;
    let hash = 0;
    for (let i = 0; i < MIN_PATTERN; i++) hash = roll(hash, pattern.charCodeAt(i) & 0xff, this.#shift) & mask;
    this.#filter[hash >>> 5] = (this.#filter[hash >>> 5] ?? 0) | (1 << hash);
  }

  /** Whether some pattern holds a character that is no letter or digit. A half of a surrogate pair may. */
  uses(sign: string): boolean {
    return this.#signs.has(sign) || /\p{Surrogate}/u.test(sign);
  }

  find(text: string): Span[] {
    const spans: Span[] = [];
    if (this.#secrets.size === 0) return spans;
    // Bytes are read twice as fast as characters. Only the low byte of each counts for the hash.
    const bytes = text.length <= scratch.length ? scratch : Buffer.allocUnsafe(text.length);
    const length = bytes.write(text, 'latin1');
    for (let i = this.#next(bytes, MIN_PATTERN - 1, length); i < length; i = this.#next(bytes, i + 1, length)) {
      const start = i + 1 - MIN_PATTERN;
      for (const size of this.#lengths.get(text.slice(start, i + 1)) ?? []) {
        const end = start + size;
        const secret = end <= text.length ? this.#secrets.get(text.slice(start, end)) : undefined;
        if (secret !== undefined) spans.push({ start, end, secret });
      }
    }
    return spans;
  }

  /** The first position from `from` on at which the head of a pattern may end. */
  #next(bytes: Uint8Array, from: number, length: number): number {
    const filter = this.#filter;
    const shift = this.#shift;
    const mask = filter.length * 32 - 1;
    for (let i = from + 1 - MIN_PATTERN, hash = 0; i < length; i++) {
      hash = roll(hash, bytes[i] as number, shift);
      if (((filter[(hash & mask) >>> 5] as number) & (1 << hash)) !== 0 && i >= from) return i;
    }
    return length;
  }
}

const roll = (hash: number, code: number, shift: number) => (hash << shift) ^ (Math.imul(code, 0x9e3779b1) >>> 8);
