import type { Scope } from '../../../model/dialect';
import { run } from '../state';
import { Variables } from '../variables';
import { conventions } from './conventions';
import { VariableList } from './lists';

/** `pm.environment` and its like. `pm.variables` is the one that writes to `local` and reads from every scope. */
export class VariableScope extends Variables {
  readonly #scope: Scope;

  constructor(scope: Scope) {
    super(scope, scope === 'local' ? undefined : [scope]);
    this.#scope = scope;
  }

  get name(): string | undefined {
    return this.#scope === 'environment' ? run.environmentName : undefined;
  }

  get values(): VariableList {
    return new VariableList(Object.entries(this.toObject()).map(([key, value]) => ({ type: 'any', value, key })));
  }

  replaceIn(template: unknown): unknown {
    return this.interpolate(template, this.#scope === 'local' ? undefined : conventions.passesInOneScope);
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
