import type { ScriptApi } from '../api';
import { watch } from '../events';
import { current, Memo } from '../state';
import { installV8Habits } from '../v8';
import { headed } from '../v8/errors';
import { installLocaleMethods } from './intl';
import { random } from './random';

/** What scripts have assigned to the API's names. */
let assigned = new Memo();

export function installGlobals({ globals, computedGlobals = {}, scriptGlobals = {} }: ScriptApi): void {
  const define = (name: string, get: () => unknown, set: (value: unknown) => void) =>
    Object.defineProperty(globalThis, name, { get, set, configurable: true });
  const overridable = (name: string, compute: () => unknown) =>
    define(
      name,
      () => (assigned.has(name) ? assigned.get(name, compute) : compute()),
      (value) => assigned.set(name, value),
    );

  // Globals, because scripts keep the text of a function in a variable and evaluate it elsewhere.
  overridable('__watch', () => watch);
  overridable('__headed', () => headed);
  for (const [name, value] of Object.entries(globals)) overridable(name, () => value);
  for (const [name, compute] of Object.entries(computedGlobals)) overridable(name, compute);
  for (const [name, make] of Object.entries(scriptGlobals)) {
    define(
      name,
      () => current.script?.get(name, make),
      (value) => current.script.set(name, value),
    );
  }
  Math.random = random;
  installLocaleMethods();
  installV8Habits();
}

/** Only the globals that scripts have made are enumerable. */
export function forgetScriptGlobals(): void {
  assigned = new Memo();
  for (const name in globalThis) Reflect.deleteProperty(globalThis, name);
}
