import type { Scope } from '../../../../model/dialect';
import { substitute } from '../../../../variables/template';
import { call, parse, stringify } from '../../bridge';
import { run } from '../../state';
import { Variables } from '../../variables';

/** Reads from every scope. */
export const allVariables = new Variables('local');

/** The host knows paths into objects, the process environment and dynamic variables. */
function lookUp(name: string): string | undefined {
  if (!allVariables.has(name)) return /[$.[ ]/.test(name) ? call('dynamicVariable', name) : undefined;
  const value = allVariables.get(name);
  return typeof value === 'object' ? stringify(value) : String(value);
}

/** Fills in a text, or the texts in a copy of an object. */
export function interpolate<T>(value: T): T {
  const fill = (item: unknown) => (typeof item === 'string' ? substitute(item, lookUp, run) : item);
  return typeof value === 'object' ? parse(stringify(value), (_key, item) => fill(item)) : (fill(value) as T);
}

/** One scope. A script gets copies of objects, with their placeholders filled in. */
function scopeOf(scope: Scope) {
  const variables = new Variables(scope, [scope]);
  return {
    get: (key: unknown) => interpolate(variables.get(key)),
    has: (key: unknown) => variables.has(key),
    set(key: unknown, value: unknown): void {
      if (!key) throw new Error('A variable needs a name.');
      if (value === undefined) variables.unset(key);
      else variables.set(key, typeof value === 'object' ? parse(stringify(value)) : value);
    },
    unset: (key: unknown) => variables.unset(key),
    all: (): Record<string, unknown> => parse(stringify(variables.toObject())),
    clear: () => variables.clear(),
  };
}

/** `getEnvVar`, `setEnvVar` and the rest, for `Env`. */
function methodsOf(word: string, scope: Scope) {
  const { get, has, set, unset, all, clear } = scopeOf(scope);
  return {
    [`get${word}Var`]: get,
    [`has${word}Var`]: has,
    [`set${word}Var`]: set,
    [`delete${word}Var`]: unset,
    [`getAll${word}Vars`]: all,
    [`deleteAll${word}Vars`]: clear,
  };
}

export const runtimeVariables = scopeOf('local');

export const variableMethods = {
  ...methodsOf('', 'local'),
  ...methodsOf('Env', 'environment'),
  ...methodsOf('GlobalEnv', 'global'),
  ...methodsOf('Collection', 'collection'),
  getFolderVar: scopeOf('folder').get,
  getRequestVar: scopeOf('request').get,
};

const data = scopeOf('data');

export const iterationData = {
  get: (key?: unknown) => (key ? data.get(key) : data.all()),
  has: data.has,
  set: data.set,
  unset: data.unset,
  stringify: () => stringify(data.all()),
};
