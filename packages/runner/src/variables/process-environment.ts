import type { EnvironmentPrefix } from '../model/dialect';
import { PosternError } from '../model/error';

export interface EnvironmentSources {
  prefixes?: readonly EnvironmentPrefix[];
  dotenv?: Record<string, string>;
  /** The names of the process environment that may be read. `*` stands for any characters. */
  passEnv?: readonly string[];
}

const MAX_LISTED = 20;

const toPattern = (glob: string) =>
  new RegExp(
    `^${glob.replace(/\W/g, (character) => (character === '*' ? '.*' : `\\${character}`))}$`,
    process.platform === 'win32' ? 'is' : 's',
  );

const own = (values: Record<string, string | undefined>, name: string) =>
  Object.hasOwn(values, name) ? values[name] : undefined;

/** What placeholders such as `{{process.env.X}}` read: a workspace's `.env`, and the names that were passed. */
export class ProcessEnvironment {
  readonly #prefixes: readonly EnvironmentPrefix[];
  readonly #dotenv: Record<string, string>;
  readonly #passEnv: readonly string[];
  readonly #patterns: RegExp[];

  constructor({ prefixes = [], dotenv = {}, passEnv = [] }: EnvironmentSources) {
    this.#prefixes = prefixes;
    this.#dotenv = dotenv;
    this.#passEnv = prefixes.length > 0 ? passEnv : [];
    this.#patterns = this.#passEnv.map(toPattern);
  }

  /** The values to know before they are used, since a server may echo them. `*` would bring in `PATH` and its like. */
  declared(): [name: string, value: string][] {
    const patterns = this.#patterns.filter((_, index) => this.#passEnv[index] !== '*');
    const names = patterns.length > 0 ? Object.keys(process.env) : [];
    const passed = names.filter((name) => patterns.some((pattern) => pattern.test(name)));
    return [
      ...Object.entries(this.#dotenv),
      ...passed.map((name): [string, string] => [name, process.env[name] ?? '']),
    ];
  }

  /** `variable` gives the name for `%other`, which reads the name that the variable `other` holds. */
  read(placeholder: string, variable: (name: string) => unknown): string | undefined {
    const { name = '', sources = [] } = this.#parse(placeholder, variable) ?? {};
    for (const source of sources) {
      if (source === 'process' && !this.#isPassed(name)) continue;
      const value = own(source === 'process' ? process.env : this.#dotenv, name);
      if (value !== undefined) return value;
    }
    return undefined;
  }

  /** Throws if placeholders without a value read names that were not passed, whether or not the process has them. */
  checkPassed(unresolved: Iterable<string>, variable: (name: string) => unknown): void {
    const closed = [...unresolved].flatMap((placeholder) => {
      const { name = '', sources = [] } = this.#parse(placeholder, variable) ?? {};
      if (!sources.includes('process') || this.#isPassed(name)) return [];
      // A name that came out of a variable may be anything, a secret too.
      return { placeholder, sources, name: placeholder.includes('%') ? 'NAME' : name };
    });
    if (closed.length === 0) return;
    const listed = closed.slice(0, MAX_LISTED);
    const settings = new Set(listed.map(({ name }) => `‹passEnv ${name}›`));
    const orFile = listed.every(({ sources }) => sources.includes('dotenv')) ? ", or use the workspace's .env" : '';
    throw new PosternError(
      'env_not_passed',
      `The process environment is closed to ${listed.map(({ placeholder }) => `{{${placeholder}}}`).join(', ')}. ` +
        `Open it with ${[...settings].join(' and ')}${orFile}.`,
    );
  }

  #isPassed(name: string): boolean {
    return this.#patterns.some((pattern) => pattern.test(name));
  }

  #parse(placeholder: string, variable: (name: string) => unknown) {
    const text = placeholder.trim();
    const found = this.#prefixes.find(({ prefix }) => text.startsWith(prefix));
    if (!found) return undefined;
    const written = text.slice(found.prefix.length).trim();
    const name = written.startsWith('%') ? String(variable(written.slice(1)) ?? written.slice(1)) : written;
    return { name, sources: found.sources };
  }
}
