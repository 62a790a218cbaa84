import { RETENTION, type RecordKind, type Records, type Retention, type Room, type StateStore } from './store';

const SWEEP_MS = 60_000;

interface Entry<Value> {
  owned: OwnerRecords<Value>;
  id: string;
  value: Value;
  bytes: number;
  usedAt: number;
}

/** What one owner has, the least recently used first. */
interface OwnerRecords<Value> extends Room {
  owner: string;
  entries: Map<string, Entry<Value>>;
}

const first = <Item>(items: Iterable<Item>) => items[Symbol.iterator]().next().value as Item;

/** The records of one kind. */
class RecordCache<Value> {
  readonly #byOwner = new Map<string, OwnerRecords<Value>>();
  /** The least recently used first. */
  readonly #entries = new Set<Entry<Value>>();
  #bytes = 0;

  constructor(
    private readonly retention: Retention,
    private readonly sizeOf: (value: Value) => number,
  ) {}

  get(owner: string, id: string): Value | undefined {
    this.sweep();
    const entry = this.#byOwner.get(owner)?.entries.get(id);
    if (entry) this.#put(owner, id, entry.value, entry.bytes);
    return entry?.value;
  }

  set(owner: string, id: string, value: Value): boolean {
    const { each, all } = this.retention;
    const bytes = this.sizeOf(value);
    if (bytes > each.bytes) return false;
    const entry = this.#put(owner, id, value, bytes);
    const { owned } = entry;
    while (owned.count > each.count || owned.bytes > each.bytes) this.#remove(first(owned.entries.values()));
    while (this.#entries.size > all.count) {
      const { count, entries } = this.#largest('count');
      this.#remove(first(count > 1 ? entries.values() : this.#entries));
    }
    while (this.#bytes > all.bytes) this.#remove(first(this.#largest('bytes').entries.values()));
    return this.#entries.has(entry);
  }

  sweep(usedBefore = performance.now() - this.retention.minutes * 60_000): void {
    for (const entry of this.#entries) {
      if (entry.usedAt >= usedBefore) return;
      this.#remove(entry);
    }
  }

  #largest(by: keyof Room): OwnerRecords<Value> {
    return [...this.#byOwner.values()].reduce((most, owned) => (owned[by] > most[by] ? owned : most));
  }

  #put(owner: string, id: string, value: Value, bytes: number): Entry<Value> {
    const owned = this.#byOwner.get(owner) ?? { owner, entries: new Map(), count: 0, bytes: 0 };
    const old = owned.entries.get(id);
    if (old) this.#remove(old);
    const entry = { owned, id, value, bytes, usedAt: performance.now() };
    this.#byOwner.set(owner, owned);
    this.#entries.add(entry);
    owned.entries.set(id, entry);
    this.#count(entry, 1);
    return entry;
  }

  #remove(entry: Entry<Value>): void {
    const { owned } = entry;
    this.#entries.delete(entry);
    owned.entries.delete(entry.id);
    this.#count(entry, -1);
    if (owned.count === 0) this.#byOwner.delete(owned.owner);
  }

  #count({ owned, bytes }: Entry<Value>, sign: 1 | -1): void {
    owned.count += sign;
    owned.bytes += sign * bytes;
    this.#bytes += sign * bytes;
  }
}

const jsonSize = (record: object) => Buffer.byteLength(JSON.stringify(record));

/** The state of one process. */
export function memoryState(retention = RETENTION): StateStore {
  const caches: { [Kind in RecordKind]: RecordCache<Records[Kind]> } = {
    session: new RecordCache<Records['session']>(retention.session, jsonSize),
    response: new RecordCache(retention.response, ({ body }) => body.length),
    run: new RecordCache<Records['run']>(retention.run, jsonSize),
  };
  const sweep = (usedBefore?: number) => {
    for (const cache of Object.values(caches)) cache.sweep(usedBefore);
  };
  const sweeps = setInterval(sweep, SWEEP_MS).unref();
  return {
    lossHint:
      'A restart loses it too. Behind a load balancer, route each client to one replica, or give them one ‹state›.',
    get: async (kind, owner, id) => caches[kind].get(owner, id),
    update: async (kind, owner, id, change) => caches[kind].set(owner, id, change(caches[kind].get(owner, id))),
    async probe() {},
    async close() {
      clearInterval(sweeps);
      sweep(Number.POSITIVE_INFINITY);
    },
  };
}
