// The lists of Postman's collection SDK, as scripts meet them.
import { conventions } from './conventions';

/** An object from a script, of which nothing is known. */
// biome-ignore lint/suspicious/noExplicitAny: scripts pass anything, and each use converts what it reads
export type Loose = Record<string, any>;

export class Property {
  declare key: string;
  declare value: unknown;
  declare disabled?: boolean;

  constructor(definition: Loose) {
    this.update(definition);
  }

  update(definition: Loose): void {
    Object.assign(this, definition);
  }

  valueOf(): unknown {
    return this.value;
  }

  toJSON(): Loose {
    return { ...this };
  }
}

type Visitor<Item> = (item: Item, index: number, all: Item[]) => unknown;

export abstract class PropertyList<Item extends Property = Property> {
  members: Item[] = [];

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

  populate(items: unknown): void {
    if (items === undefined || items === null) return;
    if (items instanceof PropertyList) this.populate(items.toJSON());
    else if (Array.isArray(items)) for (const item of items) this.add(item);
    else if (typeof items !== 'object' || this.keyOf(items) !== undefined) this.add(items);
    else for (const [key, value] of Object.entries(items)) this.add({ key, value });
  }

  repopulate(items: unknown): void {
    const added = items === this ? this.toJSON() : items;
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
    const index = before ? this.indexOf(before) : -1;
    this.members.splice(index < 0 ? this.members.length : index, 0, this.create(item));
    this.members = this.members.filter((member) => member !== item);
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
    const removed = new Set(typeof which === 'function' ? this.filter(which, context) : this.#matching(which));
    this.members = this.members.filter((member) => !removed.has(member));
  }

  clear(): void {
    this.members = [];
  }

  one(key: unknown): Item | undefined {
    return this.#matching(key).at(conventions.repeatedKeyIndex);
  }

  get(key: unknown): unknown {
    return this.one(key)?.valueOf() ?? conventions.missing;
  }

  has(key: unknown, ...value: unknown[]): boolean {
    return this.#matching(key).some((member) => value.length === 0 || member.valueOf() === value[0]);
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
    const groups = new Map<string, unknown[]>();
    for (const member of this.members) {
      if (excludeDisabled && member.disabled) continue;
      const key = caseSensitive ? String(this.keyOf(member)) : this.fold(this.keyOf(member));
      groups.set(key, [...(groups.get(key) ?? []), member.valueOf()]);
    }
    return Object.fromEntries([...groups].map(([key, values]) => [key, values.length > 1 ? values : values[0]]));
  }

  toJSON(): Loose[] {
    return this.members.map((member) => member.toJSON());
  }

  [Symbol.iterator]() {
    return this.members.values();
  }

  #matching(which: unknown): Item[] {
    if (which instanceof Property) return this.members.filter((member) => member === which);
    const key = this.fold(which);
    return this.members.filter((member) => this.fold(this.keyOf(member)) === key);
  }

  #definitions(item: unknown, value: unknown): Loose[] {
    if (typeof item !== 'string') return item ? [item as Loose] : [];
    return value === undefined ? this.parse(item) : [{ key: item, value }];
  }
}

/** Form fields, path variables and the parameters of auth. */
export class VariableList extends PropertyList {
  protected create(definition: Loose): Property {
    return new Property(definition);
  }
}

class Header extends Property {
  override toString(): string {
    return `${this.key}: ${this.value}`;
  }
}

export class HeaderList extends PropertyList<Header> {
  protected create({ key, value, ...rest }: Loose): Header {
    return new Header({ key: key ?? '', value: value ?? '', ...rest });
  }

  protected override parse(text: string): Loose[] {
    return (text.match(/.+/g) ?? []).map((line) => {
      const [key = '', ...rest] = line.split(':');
      return { key: key.trim(), value: rest.join(':').trim() };
    });
  }

  protected override fold(key: unknown): string {
    return String(key).toLowerCase();
  }

  override add(item: unknown, second?: unknown): void {
    const areTexts = typeof item === 'string' && typeof second === 'string';
    if (areTexts && conventions.headerArguments === 'value-first') super.add(second, item);
    else super.add(item, second);
  }

  contentSize(): number {
    return this.toString().length;
  }

  override toString(): string {
    return this.members.map((header) => (header.disabled ? '' : `${header}\r\n`)).join('');
  }
}

/** Encodes what would end a key or value early, except inside a `{{variable}}`. */
function escapeSeparators(text: unknown, separators: string): string {
  return String(text ?? '').replace(/\{\{[^{}]*\}\}|[&#=]/g, (found) =>
    separators.includes(found) ? encodeURIComponent(found) : found,
  );
}

class QueryParam extends Property {
  override valueOf(): unknown {
    return this.value ?? '';
  }

  override toString(): string {
    const key = escapeSeparators(this.key, '&#=');
    return this.value === null || this.value === undefined ? key : `${key}=${escapeSeparators(this.value, '&#')}`;
  }
}

export class QueryList extends PropertyList<QueryParam> {
  protected create(definition: Loose): QueryParam {
    return new QueryParam(definition);
  }

  protected override parse(text: string): Loose[] {
    return text.split('&').map((pair) => {
      const [key, ...rest] = pair.split('=');
      return { key, value: rest.length > 0 ? rest.join('=') : null };
    });
  }

  override toString(): string {
    return this.members
      .filter((param) => !param.disabled)
      .map((param) => param.toString())
      .join('&');
  }
}
