import { isTemplate, textsOf } from '../custody/caller-values';
import type { Collection, DataRow, Folder, SavedRequest, Variable } from '../model/collection';
import type { Dialect, Scope } from '../model/dialect';
import type { Redactor } from '../redact/redactor';
import { credentialVariables } from '../redact/saved';
import { resolveDataRow } from '../variables/data-row';
import { DerivedVariables } from '../variables/derived';
import { SCOPES, Scopes, type VariableChange } from '../variables/scopes';
import { substitute, variableText } from '../variables/template';
import type { RunOptions } from './options';
import type { SessionState, SessionVariable } from './session';

/** Who gave a variable its value. `steered` means a script that had read a caller's value, and so is tainted. */
export type Provenance = 'saved' | 'operator' | 'caller' | 'script' | 'steered';

const MAX_KEPT_SECRETS = 64;

/** Kept, so that running one request costs the same in a collection of any size. */
const credentialsByCollection = new WeakMap<Collection, Set<string>>();

/** The variables of one run, with where each value came from. It tells the redactor of every secret among them. */
export class RunVariables {
  readonly scopes: Scopes;
  /** The variables as they would be if the caller had supplied nothing. */
  readonly trusted: Scopes;
  readonly derived: DerivedVariables;
  /** The names that scripts have written in this run. */
  readonly written = new Set<string>();
  /** Some value that a script set, in this run or its session, names a variable. */
  scriptsWroteTemplates = false;
  /** Hears of each text that a script sets, before the redactor does. */
  onWrite?: (value: string) => void;
  readonly #provenance = new Map<string, Partial<Record<Scope, Provenance>>>();
  readonly #secretNames = new Set<string>();
  readonly #credentials: Set<string>;
  #folders: readonly Folder[] | undefined;

  constructor(
    private readonly options: RunOptions,
    private readonly dialect: Dialect,
    private readonly redactor: Redactor,
    private readonly session: SessionState,
  ) {
    const { collection, environment, globals, secrets = {}, overrides = {} } = options;
    this.#credentials =
      credentialsByCollection.get(collection) ?? credentialVariables(collection, (name) => redactor.isSensitive(name));
    credentialsByCollection.set(collection, this.#credentials);
    this.scopes = new Scopes(dialect.variableOrder);
    this.trusted = new Scopes(dialect.variableOrder);
    this.derived = new DerivedVariables(dialect, { dotenv: collection.dotenv, passEnv: options.passEnv }, redactor);
    this.scopes.derive = this.derived.get;
    this.trusted.derive = this.derived.get;
    this.#replace('global', this.#read(globals));
    this.#replace('environment', this.#read(environment?.variables));
    this.#replace('collection', this.#read(collection.variables));
    for (const [key, value] of Object.entries(secrets)) {
      this.#secretNames.add(key);
      this.#override(key, value, 'operator');
    }
    for (const write of session.variables.values()) {
      for (const secret of write.secrets ?? []) redactor.addSecret(secret);
      if (write.scope !== 'collection' || write.collectionId === collection.id) this.#apply(write, write.tainted);
      if (write.captured) this.#mark(write, 'caller');
      if (write.captured?.secret) this.#secretNames.add(write.key);
    }
    for (const [key, value] of Object.entries(overrides)) this.#override(key, value, 'caller');
    for (const scopes of [this.trusted, this.scopes]) {
      for (const scope of SCOPES) for (const [key, value] of scopes.values[scope]) this.#noteSecret(key, value, true);
    }
  }

  /** Makes a row the iteration's data. */
  useRow(row: DataRow = {}): void {
    // The sandbox is sent every new map, so an empty one stays.
    if (Object.keys(row).length + this.scopes.values.data.size + this.trusted.values.data.size === 0) return;
    const values = this.#withoutOverridden(new Map(Object.entries(resolveDataRow(row, this.dialect))));
    for (const [key, value] of values) {
      this.#noteSecret(key, value, false);
      if (this.options.dataFromCaller) this.#provenancesOf(key).data = 'caller';
    }
    this.scopes.values.data = values;
    if (!this.options.dataFromCaller) this.trusted.values.data = new Map(values);
  }

  /** Brings in the variables of a request's folders. The sandbox is sent them again only if they differ. */
  useFolders(parents: readonly Folder[]): void {
    if (parents === this.#folders) return;
    this.#folders = parents;
    this.#useSaved(
      'folder',
      parents.slice(1).flatMap((folder) => folder.variables ?? []),
    );
  }

  /** Brings in a request's own variables. */
  useRequest({ variables }: SavedRequest): void {
    this.#useSaved('request', variables);
  }

  write(change: VariableChange, tainted: boolean, takenAt?: number): void {
    const { scope, key, value } = change;
    this.#apply(change, tainted);
    if (typeof value === 'string' || typeof value === 'number') this.onWrite?.(String(value));
    this.#noteSecret(key, value, false);
    if (value !== undefined) this.written.add(key);
    if (scope === 'data' || scope === 'folder' || scope === 'request') return;
    const secrets =
      this.options.session && value ? this.redactor.secretsIn(variableText(value)).slice(0, MAX_KEPT_SECRETS) : [];
    const variable: SessionVariable = { scope, key, value, tainted };
    if (secrets.length > 0) variable.secrets = secrets;
    if (takenAt) variable.takenAt = takenAt;
    if (scope === 'collection') variable.collectionId = this.options.collection.id;
    this.session.write(variable);
  }

  /** Of the value that counts or, with `scope`, of the one there. */
  provenanceOf(key: string, scope = this.scopes.scopeOf(key)): Provenance {
    return (scope && this.#provenance.get(key)?.[scope]) ?? 'saved';
  }

  /** Whether a caller had a hand in any value of that name. */
  isInfluenced(key: string): boolean {
    return Object.values(this.#provenance.get(key) ?? {}).some((by) => by === 'caller' || by === 'steered');
  }

  isSecret(key: string): boolean {
    const isMarked = this.#secretNames.has(this.derived.variableOf(key, this.scopes)) || this.derived.isSecret(key);
    return isMarked || this.#credentials.has(key) || this.redactor.isSensitive(key);
  }

  /** A variable's value with the placeholders in it filled in, dynamic ones aside. */
  expand(value: unknown): string {
    const lookUp = (name: string) => {
      const found = this.scopes.get(name);
      return found === undefined ? undefined : variableText(found);
    };
    return substitute(variableText(value), lookUp, this.dialect);
  }

  #useSaved(scope: 'folder' | 'request', variables: Variable[] = []): void {
    if (variables.length + this.trusted.values[scope].size + this.scopes.values[scope].size === 0) return;
    const values = this.#read(variables);
    for (const [key, value] of values) this.#noteSecret(key, value, true);
    this.trusted.values[scope] = new Map([...values].filter(([key]) => !this.trusted.overridden.has(key)));
    this.scopes.values[scope] = this.#withoutOverridden(values);
  }

  #read(variables: Variable[] = []): Map<string, unknown> {
    for (const { key, value, secret, disabled } of variables) {
      if (secret) this.#secretNames.add(key);
      if (disabled) this.#noteSecret(key, value, true);
    }
    const applies = ({ key, disabled, collections }: Variable) =>
      key && !disabled && (collections?.includes(this.options.collection.id) ?? true);
    return new Map(variables.filter(applies).map(({ key, value }) => [key, value ?? null]));
  }

  #replace(scope: Scope, values: Map<string, unknown>): void {
    this.scopes.values[scope] = values;
    this.trusted.values[scope] = new Map(values);
  }

  #withoutOverridden(values: Map<string, unknown>): Map<string, unknown> {
    return new Map([...values].filter(([key]) => !this.scopes.overridden.has(key)));
  }

  /** Writes the environment, where scripts look for it, and every other scope that has the name. */
  #override(key: string, value: string, by: 'operator' | 'caller'): void {
    this.#noteSecret(key, this.scopes.get(key), true);
    for (const scopes of by === 'operator' ? [this.scopes, this.trusted] : [this.scopes]) {
      scopes.overridden.add(key);
      scopes.apply({ scope: 'local', key });
      scopes.apply({ scope: 'environment', key, value });
    }
    this.#mark({ scope: 'environment', key, value }, by);
  }

  #apply(change: VariableChange, tainted: boolean): void {
    this.scopes.apply(change);
    this.scriptsWroteTemplates ||= textsOf(change.value).some(isTemplate);
    if (!tainted) this.trusted.apply(change);
    this.#mark(change, tainted ? 'steered' : 'script');
  }

  #mark(change: VariableChange, by: Provenance): void {
    const reached = this.scopes.spreads(change) ? SCOPES.filter((other) => other !== 'local') : [change.scope];
    for (const target of reached) this.#provenancesOf(change.key)[target] = by;
  }

  #provenancesOf(key: string): Partial<Record<Scope, Provenance>> {
    const byScope = this.#provenance.get(key) ?? {};
    this.#provenance.set(key, byScope);
    return byScope;
  }

  #noteSecret(key: string, value: unknown, lasting: boolean): void {
    if (value === undefined || value === null) return;
    const text = variableText(value);
    if (!this.isSecret(key)) this.redactor.learnText(text);
    else if (lasting) this.redactor.addSecret(text);
    else this.redactor.learnSecret(text);
  }
}
