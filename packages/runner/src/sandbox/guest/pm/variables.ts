import type { Scope } from '../../../model/dialect';
import { uuid } from '../globals/random';
import { run } from '../state';
import { Variables } from '../variables';
import { conventions } from './conventions';
import type { Loose } from './lists';
import { type Variable, VariableList } from './variable-list';

/** A scope as a list. What is changed through the list, or through its members, is changed in the scope. */
class ScopeValues extends VariableList {
  readonly #variables: Variables;

  constructor(variables: Variables, keys: Iterable<string>) {
    super();
    this.#variables = variables;
    for (const key of keys) this.members.push(this.#member(key));
  }

  protected override create({ key, value }: Loose): Variable {
    this.#variables.set(key, value);
    return this.#member(key);
  }

  override remove(which: unknown, context?: unknown): void {
    const before = this.all();
    super.remove(which, context);
    const kept = new Set(this.members);
    for (const member of before) if (!kept.has(member)) this.#variables.unset(member.key);
  }

  override clear(): void {
    this.remove(() => true);
  }

  #member(key: string): Variable {
    const member = Object.defineProperty(super.create({ type: 'any' }), 'value', {
      enumerable: true,
      get: () => this.#variables.get(key),
      set: (value) => this.#variables.set(key, value),
    });
    return Object.assign(member, { key });
  }
}

/** `pm.environment` and its like. `pm.variables` is the one that writes to `local` and reads from every scope. */
export class VariableScope extends Variables {
  readonly #scope: Scope;
  #id?: string;

  constructor(scope: Scope) {
    super(scope, scope === 'local' ? undefined : [scope]);
    this.#scope = scope;
  }

  get id(): string {
    this.#id ??= uuid();
    return this.#id;
  }

  get name(): string | undefined {
    return this.#scope === 'environment' ? run.environmentName : undefined;
  }

  get values(): VariableList {
    return new ScopeValues(this, run.scopes.values[this.#scope].keys());
  }

  replaceIn(template: unknown): unknown {
    return this.interpolate(template, this.#scope === 'local' ? undefined : conventions.passesInOneScope);
  }

  syncVariablesFrom(values: unknown, track?: boolean) {
    return this.values.syncFromObject(values, track);
  }

  syncVariablesTo(target?: unknown): Loose {
    return this.values.syncToObject(target);
  }

  toJSON(): unknown {
    return conventions.scopeAsJson(this);
  }
}

export const variables = new VariableScope('local');
export const environment = new VariableScope('environment');
export const collectionVariables = new VariableScope('collection');
export const globals = new VariableScope('global');
export const iterationData = new VariableScope('data');
