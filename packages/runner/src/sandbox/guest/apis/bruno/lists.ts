export interface Entry {
  key: string;
  value: unknown;
  disabled?: boolean;
}

type Visitor<T, R = unknown> = (entry: T, index: number) => R;

/** The reading side of Bruno's lists of headers and cookies. `read` gives the entries as they are now. */
export class EntryList<T extends Entry> {
  readonly #read: () => T[];

  constructor(read: () => T[]) {
    this.#read = read;
  }

  protected isNamed(entry: T, name: unknown): boolean {
    return entry.key === name;
  }

  all(): T[] {
    return this.#read();
  }

  one(name: unknown): T | undefined {
    return this.all().findLast((entry) => this.isNamed(entry, name));
  }

  get(name: unknown): unknown {
    return this.one(name)?.value;
  }

  has(name: unknown, value?: unknown): boolean {
    const key = Object(name).key ?? name;
    return this.all().some((entry) => this.isNamed(entry, key) && (value === undefined || entry.value === value));
  }

  indexOf(wanted: string | Entry): number {
    return this.all().findIndex((entry) =>
      typeof wanted === 'string'
        ? this.isNamed(entry, wanted)
        : this.isNamed(entry, wanted?.key) && entry.value === wanted.value,
    );
  }

  idx(index: number): T | undefined {
    return this.all()[index];
  }

  count(): number {
    return this.all().length;
  }

  each(visit: Visitor<T>, context?: unknown): void {
    this.all().forEach(visit, context);
  }

  map(visit: Visitor<T>, context?: unknown): unknown[] {
    return this.all().map(visit, context);
  }

  filter(test: Visitor<T>, context?: unknown): T[] {
    return this.all().filter(test, context);
  }

  find(test: Visitor<T>, context?: unknown): T | undefined {
    return this.all().find(test, context);
  }

  reduce(step: (...args: unknown[]) => unknown, ...rest: unknown[]): unknown {
    return Reflect.apply(Array.prototype.reduce, this.all(), [step.bind(rest[1]), ...rest.slice(0, 1)]);
  }

  toObject(withoutDisabled?: boolean, keepsCase = true): Record<string, unknown> {
    const entries = this.filter(({ disabled }) => !(withoutDisabled && disabled));
    return Object.fromEntries(entries.map(({ key, value }) => [keepsCase ? key : key.toLowerCase(), value]));
  }

  toJSON(): T[] {
    return this.all();
  }
}
