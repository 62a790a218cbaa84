// The lists of Postman's collection SDK, as scripts meet them.
import { conventions } from './conventions';
import { Resolvable } from './substitution';

/** An object from a script, of which nothing is known. */
// biome-ignore lint/suspicious/noExplicitAny: scripts pass anything, and each use converts what it reads
export type Loose = Record<string, any>;

export class Property extends Resolvable {
  declare key: string;
  declare value: unknown;
  declare disabled?: boolean;

  constructor(definition: Loose) {
    super();
    this.update(definition);
  }

  update(definition: Loose): void {
    Object.assign(this, definition);
  }

  override valueOf(): unknown {
    return this.value;
  }

  toJSON(): Loose {
    return { ...this };
  }
}

/** A name without a value is left out. */
export function rowsOfMap(map: object): Loose[] {
  return Object.entries(map).flatMap(([key, value]) =>
    value === undefined || value === null || Number.isNaN(value) ? [] : { key, value },
  );
}

type Visitor<Item> = (item: Item, index: number, all: Item[]) => unknown;

export abstract class PropertyList<Item extends Property = Property> {
  /** Always the same array, which scripts may hold on to. */
  readonly members: Item[] = [];

  constructor(items?: unknown) {
    this.populate(items);
  }

  protected abstract create(definition: Loose): Item;

  /** The definitions that a text stands for. */
  protected parse(text: string): Loose[] {
    return [{ key: text, value: '' }];
  }

  /** The form in which keys are compared. */
  protected fold(key: unknown): string {
    return String(key);
  }

  protected keyOf(item: Loose): unknown {
    return item.key;
  }

  /** The members by key. Those that share one are an array. */
  get reference(): Loose {
    return this.#grouped(this.members, (member) => [this.fold(this.keyOf(member)), member]);
  }

  populate(items: unknown): void {
    if (items === undefined || items === null) return;
    if (items instanceof PropertyList) this.populate(items.toJSON());
    else if (Array.isArray(items)) for (const item of items) this.add(item);
    else if (typeof items !== 'object' || this.keyOf(items) !== undefined) this.add(items);
    else this.populate(rowsOfMap(items));
  }

  repopulate(items: unknown): void {
    const added = items === this || items === this.members ? this.all() : items;
    this.clear();
    this.populate(added);
  }

  add(item: unknown, value?: unknown): void {
    for (const definition of this.#definitions(item, value)) this.members.push(this.create(definition));
  }

  append(item: Loose): void {
    this.insert(item);
  }

  prepend(item: Loose): void {
    this.insert(item, this.members[0]);
  }

  insert(item: Loose, before?: unknown): void {
    if (item === before) return;
    this.#drop(new Set([item]));
    const index = before ? this.indexOf(before) : -1;
    this.members.splice(index < 0 ? this.members.length : index, 0, this.create(item));
  }

  insertAfter(item: Loose, after: unknown): void {
    this.insert(item, this.members[this.indexOf(after) + 1]);
  }

  /** Gives whether the item is new. */
  upsert(item: unknown, value?: unknown): boolean | null {
    const [definition] = this.#definitions(item, value);
    if (!definition) return null;
    const existing = this.one(this.keyOf(definition));
    if (!existing) this.add(definition);
    else existing.update(existing.disabled ? { ...conventions.upsertDefaults, ...definition } : definition);
    return !existing;
  }

  assimilate(source: PropertyList | Loose[], prune?: boolean): void {
    const items: Loose[] = Array.isArray(source) ? source : source.toJSON();
    for (const item of items) this.upsert(item);
    const keys = new Set(items.map((item) => this.fold(this.keyOf(item))));
    if (prune) this.remove((member: Item) => !keys.has(this.fold(this.keyOf(member))));
  }

  remove(which: unknown, context?: unknown): void {
    this.#drop(new Set(typeof which === 'function' ? this.filter(which, context) : this.matching(which)));
  }

  clear(): void {
    this.members.length = 0;
  }

  one(key: unknown): Item | undefined {
    return this.matching(key).at(-1);
  }

  get(key: unknown): unknown {
    return this.one(key)?.valueOf() ?? conventions.missing;
  }

  has(key: unknown, ...value: unknown[]): boolean {
    return this.matching(key).some((member) => value.length === 0 || member.valueOf() === value[0]);
  }

  all(): Item[] {
    return [...this.members];
  }

  count(): number {
    return this.members.length;
  }

  idx(index: number): Item | undefined {
    return this.members[index];
  }

  indexOf(item: unknown): number {
    return this.members.indexOf((typeof item === 'string' ? this.one(item) : item) as Item);
  }

  /** Returning `false` ends the loop. */
  each(visit: Visitor<Item>, context?: unknown): void {
    this.all().some((...args) => visit.apply(context, args) === false);
  }

  map(visit: Visitor<Item>, context?: unknown): unknown[] {
    return this.members.map(visit, context);
  }

  /** `rule` is a function, or the fields that an item must have. */
  filter(rule: unknown, context?: unknown): Item[] {
    if (typeof rule === 'function') return this.members.filter(rule as Visitor<Item>, context);
    const fields = Object.entries(rule ?? {});
    return this.members.filter((member: Loose) => fields.every(([name, value]) => member[name] === value));
  }

  find(rule: unknown, context?: unknown): Item | undefined {
    return this.filter(rule, context)[0];
  }

  reduce<Total>(step: (total: Total, item: Item) => Total, start: Total, context?: unknown): Total {
    return this.members.reduce(step.bind(context), start);
  }

  /** The values of a repeated key become an array. */
  toObject(excludeDisabled?: boolean, caseSensitive = conventions.keysKeepCase): Loose {
    const members = excludeDisabled ? this.members.filter((member) => !member.disabled) : this.members;
    const nameOf = (member: Item) => (caseSensitive ? String(this.keyOf(member)) : this.fold(this.keyOf(member)));
    return this.#grouped(members, (member) => [nameOf(member), member.valueOf()]);
  }

  toJSON(): Loose[] {
    return this.members.map((member) => member.toJSON());
  }

  [Symbol.iterator]() {
    return this.members.values();
  }

  protected matching(which: unknown): Item[] {
    if (which instanceof Property) return this.members.filter((member) => member === which);
    const key = this.fold(which);
    return this.members.filter((member) => this.fold(this.keyOf(member)) === key);
  }

  #drop(removed: Set<unknown>): void {
    let kept = 0;
    for (const member of this.members) if (!removed.has(member)) this.members[kept++] = member;
    this.members.length = kept;
  }

  #grouped(members: Item[], entryOf: (member: Item) => [key: string, value: unknown]): Loose {
    const groups = new Map<string, unknown[]>();
    for (const [key, value] of members.map(entryOf)) groups.set(key, [...(groups.get(key) ?? []), value]);
    return Object.fromEntries([...groups].map(([key, values]) => [key, values.length > 1 ? values : values[0]]));
  }

  #definitions(item: unknown, value: unknown): Loose[] {
    if (typeof item !== 'string') return item ? [item as Loose] : [];
    return value === undefined ? this.parse(item) : [{ key: item, value }];
  }
}
