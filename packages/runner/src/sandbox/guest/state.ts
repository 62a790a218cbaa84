import { POSTMAN } from '../../model/dialect';
import { Scopes } from '../../variables/scopes';
import type { ScriptTask } from '../contract';
import type { CodeName, GuestOutcome, GuestTask } from '../messages';
import { parse } from './bridge';

/** Values that are made on first use and belong to one phase or one script. */
export class Memo {
  #values?: Map<unknown, unknown>;

  get<T>(key: unknown, make: () => T): T {
    this.#values ??= new Map();
    if (!this.#values.has(key)) this.#values.set(key, make());
    return this.#values.get(key) as T;
  }

  has(key: unknown): boolean {
    return this.#values?.has(key) ?? false;
  }

  set(key: unknown, value: unknown): void {
    this.#values ??= new Map();
    this.#values.set(key, value);
  }
}

/** What lasts for the whole run. The first task fills it in. */
export const run = {
  dialect: POSTMAN.scripts,
  composedVariables: true,
  environmentName: undefined as string | undefined,
  scopes: new Scopes([]),
};

/** What belongs to the phase and the script that are running. */
export const current = {} as {
  task: GuestTask;
  infoJson: string;
  outcome: GuestOutcome;
  phase: Memo;
  script: Memo;
  code: CodeName;
  owner: string;
};

const parseInfo = (): ScriptTask['info'] => parse(current.infoJson);

/** Which request and iteration the scripts run for. */
export const taskInfo = () => current.phase.get(parseInfo, parseInfo);
