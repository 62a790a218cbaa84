/** A map that knows which keys were written since it was restored, so that only those are saved. Newest last. */
export class TrackedMap<Value> {
  readonly #entries: Map<string, Value>;
  readonly #written = new Set<string>();

  constructor(restored: Iterable<readonly [string, Value]> = []) {
    this.#entries = new Map(restored);
  }

  get size(): number {
    return this.#entries.size;
  }

  get(key: string): Value | undefined {
    return this.#entries.get(key);
  }

  values(): IterableIterator<Value> {
    return this.#entries.values();
  }

  set(key: string, value: Value): void {
    this.#entries.delete(key);
    this.#entries.set(key, value);
    this.#written.add(key);
  }

  /** Forgets the oldest entries. */
  trim(size: number): void {
    for (const key of this.#entries.keys()) {
      if (this.#entries.size <= size) return;
      this.#entries.delete(key);
      this.#written.delete(key);
    }
  }

  /** `latest` with the entries that were written here. `combine` decides where both have the key. */
  mergeInto(latest: Iterable<readonly [string, Value]>, combine = (_theirs: Value, ours: Value) => ours) {
    const merged = new Map(latest);
    for (const [key, value] of this.#entries) {
      if (!this.#written.has(key)) continue;
      const theirs = merged.get(key);
      merged.delete(key);
      merged.set(key, theirs === undefined ? value : combine(theirs, value));
    }
    return [...merged];
  }
}
