import type { Dialect } from '../model/dialect';
import { isPlainSetting } from '../model/setting';
import type { Redactor } from '../redact/redactor';
import { splitVariablePath, valueAt } from './path';
import { type EnvironmentSources, ProcessEnvironment } from './process-environment';
import type { Scopes } from './scopes';

/** The placeholders that name no variable but have a fixed value: a path into a variable, a choice of two, or the process environment. */
export class DerivedVariables {
  readonly #environment: ProcessEnvironment;
  readonly #secrets = new Set<string>();

  constructor(
    private readonly dialect: Dialect,
    sources: Omit<EnvironmentSources, 'prefixes'>,
    private readonly redactor: Redactor,
  ) {
    this.#environment = new ProcessEnvironment({ prefixes: dialect.environmentPrefixes, ...sources });
    for (const [name, value] of this.#environment.declared()) this.#noteSecret(name, value);
  }

  readonly get = (placeholder: string, scopes: Scopes): unknown => {
    const chosen = this.#choiceOf(placeholder, scopes);
    if (chosen !== undefined) return scopes.get(chosen);
    const path = this.#pathOf(placeholder, scopes);
    if (path && this.dialect.mergedObjects) {
      const values = scopes.order.map((scope) => valueAt(scopes.values[scope].get(path.name), path.steps));
      return values.find((value) => value !== undefined);
    }
    if (path) return valueAt(scopes.get(path.name), path.steps);
    const value = this.#environment.read(placeholder, (name) => scopes.own(name));
    if (value !== undefined && this.#noteSecret(placeholder, value)) this.#secrets.add(placeholder);
    return value;
  };

  /** The variable that a placeholder takes its value from: `a` for `a.b[1]`. */
  variableOf(placeholder: string, scopes: Scopes): string {
    const name = this.#choiceOf(placeholder, scopes) ?? placeholder;
    return this.#pathOf(name, scopes)?.name ?? name;
  }

  /** Whether a placeholder has given a secret of the process environment or of `.env`. */
  isSecret(placeholder: string): boolean {
    return this.#secrets.has(placeholder);
  }

  /** Throws if one of these unresolved placeholders reads a name of the process environment that was not passed. */
  checkPassed(unresolved: Iterable<string>, scopes: Scopes): void {
    this.#environment.checkPassed(unresolved, (name) => scopes.own(name));
  }

  /** Of `a ?? b`, the first name if it has a value, and else the second. */
  #choiceOf(placeholder: string, scopes: Scopes): string | undefined {
    if (!this.dialect.dynamicArguments || !placeholder.includes(' ?? ')) return undefined;
    const [first = '', second] = placeholder.trim().split(' ?? ');
    return scopes.get(first) === undefined ? second : first;
  }

  #pathOf(placeholder: string, scopes: Scopes) {
    if (!this.dialect.variablePaths || scopes.scopeOf(placeholder)) return undefined;
    const { variablePrefix = '' } = this.dialect;
    const written = placeholder.trim();
    const path = written.startsWith(variablePrefix) ? written.slice(variablePrefix.length) : written;
    return splitVariablePath(path, (name) => scopes.scopeOf(name) !== undefined);
  }

  #noteSecret(name: string, value: string): boolean {
    const isSecret = !isPlainSetting(value) || this.redactor.isSensitive(name);
    if (isSecret) this.redactor.addSecret(value);
    else this.redactor.learnText(value);
    return isSecret;
  }
}
