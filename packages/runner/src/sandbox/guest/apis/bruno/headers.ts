import { type Entry, EntryList } from './lists';

export const sameName = (a: unknown, b: unknown) => String(a).toLowerCase() === String(b).toLowerCase();

export interface HeaderStore {
  setHeader(name: string, value: unknown): void;
  /** The rows that are switched off too. */
  removeHeader(name: string): void;
}

function parseLine(line: string): Entry | undefined {
  const colon = line.indexOf(':');
  return colon < 0 ? undefined : { key: line.slice(0, colon).trim(), value: line.slice(colon + 1).trim() };
}

function entriesOf(source: unknown): Entry[] {
  if (typeof source === 'string') return source.split(/\r?\n/).flatMap((line) => parseLine(line) ?? []);
  const list = source instanceof EntryList ? source.all() : source;
  return Array.isArray(list) ? list.filter((entry) => entry?.key) : [];
}

/** `req.headerList`, and without a `store` `res.headerList`. */
export class HeaderList extends EntryList<Entry> {
  readonly #store: HeaderStore | undefined;

  constructor(read: () => Entry[], store?: HeaderStore) {
    super(read);
    this.#store = store;
  }

  protected override isNamed({ key }: Entry, name: unknown): boolean {
    return sameName(key, name);
  }

  add(header: string | Entry, value?: unknown): void {
    this.upsert(typeof header === 'string' && value === undefined ? parseLine(header) : header, value);
  }

  /** Whether the header is new. */
  upsert(header: string | Entry | undefined, value?: unknown): boolean | null {
    const store = this.#writable();
    const entry = typeof header === 'string' ? { key: header, value } : header;
    if (!entry?.key) return null;
    const isNew = !this.find((each) => !each.disabled && this.isNamed(each, entry.key));
    store.setHeader(entry.key, entry.value);
    return isNew;
  }

  remove(which: string | Entry | ((entry: Entry) => unknown), context?: unknown): void {
    const store = this.#writable();
    const chosen = typeof which === 'function' ? this.filter(which, context) : [{ key: Object(which).key ?? which }];
    for (const { key } of chosen) store.removeHeader(key);
  }

  clear(): void {
    this.remove(() => true);
  }

  populate(source: unknown): void {
    for (const entry of entriesOf(source)) if (!this.has(entry.key)) this.upsert(entry);
  }

  repopulate(source: unknown): void {
    this.clear();
    this.populate(source);
  }

  assimilate(source: unknown, prunes?: boolean): void {
    const entries = entriesOf(source);
    if (prunes) this.remove((own) => !entries.some(({ key }) => sameName(key, own.key)));
    for (const entry of entries) this.upsert(entry);
  }

  override toString(): string {
    return this.filter(({ disabled }) => !disabled)
      .map(({ key, value }) => `${key}: ${value}\n`)
      .join('');
  }

  #writable(): HeaderStore {
    if (this.#store) return this.#store;
    throw new Error("A response's headers are read-only.");
  }
}
