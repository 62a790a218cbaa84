import { type Loose, Property, PropertyList } from './lists';
import { substituteFrom } from './substitution';

export class Variable extends Property {
  get(): unknown {
    return this.value;
  }

  set(value: unknown): void {
    this.value = value;
  }

  override toString(): string {
    return this.value === undefined ? '' : String(this.value);
  }
}

/** Path variables, form fields, the parameters of auth, and the values of a scope. */
export class VariableList extends PropertyList<Variable> {
  protected create(definition: Loose): Variable {
    return new Variable(definition);
  }

  replace(text: unknown, overrides?: unknown): unknown {
    return typeof text === 'string' ? substituteFrom(text, this, overrides) : text;
  }

  /** A URL, a request or another object of the SDK comes back as one of its kind. */
  substitute(value: Loose, overrides?: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (typeof value.update !== 'function' && !(value instanceof PropertyList)) {
      return substituteFrom(value, this, overrides);
    }
    return Reflect.construct(value.constructor, [substituteFrom(value.toJSON(), this, overrides)]);
  }

  oneNormalizedVariable(key: string): Variable | undefined {
    return this.members.findLast((member) => member.key === key && !member.disabled) ?? this.one(key);
  }

  syncFromObject(values: unknown, track?: boolean, prune = true) {
    const changes = { created: [] as string[], updated: [] as string[], deleted: [] as string[] };
    if (typeof values === 'object' && values !== null) {
      for (const [key, value] of Object.entries(values)) {
        changes[this.upsert({ key, value }) ? 'created' : 'updated'].push(key);
      }
      if (prune) changes.deleted = this.members.map(({ key }) => key).filter((key) => !Object.hasOwn(values, key));
      for (const key of changes.deleted) this.remove(key);
    }
    return track ? changes : undefined;
  }

  syncToObject(target?: unknown): Loose {
    const object: Loose = typeof target === 'object' && target !== null ? target : {};
    for (const key of Object.keys(object)) if (!this.has(key)) delete object[key];
    for (const { key, value } of this.members) object[key] = value;
    return object;
  }

  override toString(): string {
    return `[${this.members.join()}]`;
  }
}
