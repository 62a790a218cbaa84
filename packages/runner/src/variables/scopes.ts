// Bundled into the sandbox too, so it uses nothing of Node's.
import type { Scope } from '../model/dialect';

export const SCOPES: readonly Scope[] = ['local', 'data', 'request', 'folder', 'collection', 'environment', 'global'];

/** A write by a script. Without `value` the variable is removed. */
export interface VariableChange {
  scope: Scope;
  key: string;
  value?: unknown;
}

/** The scopes as JSON. */
export interface ScopesSnapshot {
  order: readonly Scope[];
  values: Record<Scope, [key: string, value: unknown][]>;
  overridden: string[];
}

/** The variables of a run. The host and the sandbox each hold one, kept equal by applying the same changes. */
export class Scopes {
  readonly values = Object.fromEntries(SCOPES.map((scope) => [scope, new Map()])) as Record<
    Scope,
    Map<string, unknown>
  >;
  /** Names whose override has been written into every scope that defines them. */
  readonly overridden = new Set<string>();

  /** Gives the value of a placeholder that is the name of no variable, such as `a.b[1]`. */
  derive: ((placeholder: string, scopes: Scopes) => unknown) | undefined;

  constructor(readonly order: readonly Scope[]) {}

  static from({ order, values, overridden }: ScopesSnapshot): Scopes {
    const scopes = new Scopes(order);
    for (const scope of SCOPES) scopes.values[scope] = new Map(values[scope]);
    for (const key of overridden) scopes.overridden.add(key);
    return scopes;
  }

  snapshot(): ScopesSnapshot {
    const values = Object.fromEntries(SCOPES.map((scope) => [scope, [...this.values[scope]]]));
    return { order: this.order, values: values as ScopesSnapshot['values'], overridden: [...this.overridden] };
  }

  /** The scope whose value counts. */
  scopeOf(key: string): Scope | undefined {
    return this.order.find((scope) => this.values[scope].has(key));
  }

  get(key: string): unknown {
    const scope = this.scopeOf(key);
    return scope ? this.values[scope].get(key) : this.derive?.(key, this);
  }

  /** The value of the variable of exactly that name. */
  own(key: string): unknown {
    const scope = this.scopeOf(key);
    return scope && this.values[scope].get(key);
  }

  /** An override stands in several scopes, and its other copies must not hide a script's new value. */
  spreads({ scope, key, value }: VariableChange): boolean {
    return value !== undefined && scope !== 'local' && this.overridden.has(key);
  }

  apply(change: VariableChange): void {
    const { scope, key, value } = change;
    if (value === undefined) this.values[scope].delete(key);
    else this.values[scope].set(key, value);
    if (!this.spreads(change)) return;
    for (const other of SCOPES)
      if (other !== 'local' && this.values[other].has(key)) this.values[other].set(key, value);
  }
}
