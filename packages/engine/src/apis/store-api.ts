import { type ApiOperation, PosternError } from '@postern/runner/model';
import type { StoreContents, StoredApi } from '@postern/store';
import type { Api } from './api';
import { asStoredCall } from './stored-arguments';

/** An entry of the API store. */
export class StoreApi implements Api {
  #operation?: ApiOperation;

  constructor(
    readonly name: string,
    readonly stored: StoredApi,
    readonly contents: StoreContents,
  ) {}

  get savedName() {
    return this.stored.name;
  }

  get id() {
    return this.stored.id;
  }

  get method() {
    return this.stored.method;
  }

  get tags() {
    return this.stored.tags;
  }

  get status() {
    return this.stored.status;
  }

  get description() {
    return this.stored.description;
  }

  get summary() {
    return this.stored.description;
  }

  get path() {
    return this.stored.path.includes('?') ? this.definition().path : this.stored.path;
  }

  get baseUrl() {
    return this.definition().base_url;
  }

  signature() {
    return this.contents.signature(this.stored);
  }

  operation() {
    this.#operation ??= this.contents.operation(this.stored);
    return this.#operation;
  }

  address() {
    try {
      return this.operation();
    } catch (error) {
      if (error instanceof PosternError) return undefined;
      throw error;
    }
  }

  readArguments(operation: ApiOperation, given: Record<string, unknown>) {
    return asStoredCall(operation, given);
  }

  requirements() {
    return [() => this.operation()];
  }

  embeddedSecrets() {
    return this.contents.embeddedSecrets(this.stored);
  }

  undefinedVariables(): string[] {
    return this.contents.variablesOf(this.stored).filter((name) => !this.contents.variables.has(name));
  }

  definition() {
    return this.contents.conceal(this.stored);
  }
}
