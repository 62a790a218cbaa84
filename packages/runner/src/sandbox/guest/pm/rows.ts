// Headers and query parameters.
import { conventions } from './conventions';
import { type Loose, Property, PropertyList, rowsOfMap } from './lists';

class Header extends Property {
  override update(definition: Loose): void {
    Object.assign(this, { key: '', value: '' }, definition, { value: definition.value ?? '' });
  }

  override toString(): string {
    return `${this.key}: ${this.value}`;
  }
}

export class HeaderList extends PropertyList<Header> {
  protected create(definition: Loose): Header {
    return definition instanceof Header ? definition : new Header(definition);
  }

  /** An object is always names and values, also if it has the names `key` and `value`. */
  override populate(items: unknown): void {
    const isMap =
      typeof items === 'object' && items !== null && !(Symbol.iterator in items) && !(items instanceof Header);
    super.populate(isMap ? rowsOfMap(items) : items);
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

  /** Where keys keep their case, the lower-case name can be read too. */
  override toObject(excludeDisabled?: boolean, caseSensitive = conventions.keysKeepCase): Loose {
    const object = super.toObject(excludeDisabled, caseSensitive);
    for (const [key, value] of conventions.keysKeepCase ? Object.entries(object) : []) {
      const lower = key.toLowerCase();
      if (!Object.hasOwn(object, lower)) Object.defineProperty(object, lower, { value, writable: true });
    }
    return object;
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
  override update(definition: Loose): void {
    Object.assign(this, definition, { value: definition.value });
  }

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
    return definition instanceof QueryParam ? definition : new QueryParam(definition);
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

/** The headers of a response, of which an application may count the first with a name rather than the last. */
export class ResponseHeaders extends HeaderList {
  override one(key: unknown): Header | undefined {
    return this.matching(key).at(conventions.repeatedHeaderIndex);
  }
}
