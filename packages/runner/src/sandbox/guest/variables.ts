import type { Scope } from '../../model/dialect';
import { substitute, variableText } from '../../variables/template';
import { call, journal, parse, stringify } from './bridge';
import { current, run } from './state';

/** The value as the host will have it. */
function portable(value: unknown): unknown {
  if (typeof value === 'object') return value && parse(stringify(value) ?? 'null');
  if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
  return typeof value === 'string' || typeof value === 'boolean' ? value : String(value);
}

function write(scope: Scope, key: string, value: unknown): void {
  if (current.outcome.skipRequest) return;
  if (scope === 'data') writeData(key, value);
  else {
    journal.changes.push({ scope, key, value: value === undefined ? undefined : portable(value) });
    run.scopes.apply({ scope, key, value });
    watch(scope, key, value, true);
  }
}

/** The objects that the running script holds and could change in place, each with its JSON as the host has it. */
const watched = new Map<string, { scope: Scope; key: string; value: object; json: string; wasSet: boolean }>();

function watch(scope: Scope, key: string, value: unknown, wasSet: boolean): void {
  if (typeof value !== 'object' || value === null) return;
  const slot = `${scope}:${key}`;
  if (wasSet || !watched.has(slot)) watched.set(slot, { scope, key, value, json: stringify(value), wasSet });
}

/** As in newman, a change in place outlasts the script only if that script has also set the variable. */
export function settleObjects(): void {
  for (const { scope, key, value, json, wasSet } of watched.size > 0 ? [...watched.values()] : []) {
    const values = run.scopes.values[scope];
    if (values.get(key) !== value) continue;
    if (wasSet && stringify(value) !== json) write(scope, key, value);
    values.set(key, wasSet ? portable(value) : parse(json));
  }
  watched.clear();
}

/** The row as the host has it, while a script works on a copy. */
let originalData: Map<string, unknown> | undefined;

/** As in newman, a change to the iteration's data lasts only until the script ends. */
function writeData(key: string, value: unknown): void {
  const { values } = run.scopes;
  if (!originalData) [originalData, values.data] = [values.data, new Map(values.data)];
  if (value === undefined) values.data.delete(key);
  else values.data.set(key, value);
}

export function restoreData(): void {
  if (originalData) run.scopes.values.data = originalData;
  originalData = undefined;
}

export function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item, change)]));
}

/** A view of the run's variables, which writes to one scope. Without `searched`, it reads from every scope. */
export class Variables {
  readonly #scope: Scope;
  readonly #only?: readonly Scope[];

  constructor(scope: Scope, searched?: readonly Scope[]) {
    this.#scope = scope;
    this.#only = searched;
  }

  has(key: unknown): boolean {
    return this.#holder(String(key)) !== undefined;
  }

  get(key: unknown): unknown {
    const name = String(key);
    const holder = this.#holder(name);
    if (!holder) return run.dialect.stringVariables ? null : undefined;
    journal.reads.add(name);
    const value = run.scopes.values[holder].get(name);
    if (run.dialect.stringVariables) return variableText(value);
    watch(holder, name, value, false);
    return value;
  }

  set(key: unknown, value: unknown): void {
    write(this.#scope, String(key), run.dialect.stringVariables ? String(value ?? '') : (value ?? null));
  }

  unset(key: unknown): void {
    write(this.#scope, String(key), undefined);
  }

  clear(): void {
    for (const key of [...run.scopes.values[this.#scope].keys()]) this.unset(key);
  }

  toObject(): Record<string, unknown> {
    const keys = this.#searched()
      .toReversed()
      .flatMap((scope) => [...run.scopes.values[scope].keys()]);
    return Object.fromEntries(keys.map((key) => [key, this.get(key)]));
  }

  /** Fills in the placeholders of a text, or of every text in a value. */
  interpolate(template: unknown, passes?: number): unknown {
    const lookUp = (name: string) => {
      if (this.has(name)) return variableText(this.get(name));
      return name.startsWith('$') ? call('dynamicVariable', name) : undefined;
    };
    return mapStrings(template, (text) => substitute(text, lookUp, run, passes));
  }

  #searched(): readonly Scope[] {
    return this.#only ?? run.scopes.order;
  }

  #holder(key: string): Scope | undefined {
    return this.#searched().find((scope) => run.scopes.values[scope].has(key));
  }
}
