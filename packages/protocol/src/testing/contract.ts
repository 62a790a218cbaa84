import assert from 'node:assert/strict';
import * as z from 'zod';
import type { Awaitable } from '../backend/call';
import type { ToolOptions } from '../backend/server';
import { Dispatcher } from '../server/dispatcher';

/** One test. It fails by throwing, so any test runner can run it. */
export interface ContractTest {
  name: string;
  run(): Promise<void>;
}

export interface Fixture extends Pick<ToolOptions, 'onError'> {
  /** Values that the backend holds, and that no result may show. */
  secrets?: string[];
}

/** Calls tools the way a client does, and checks what holds for every result. */
export class ContractClient {
  readonly #dispatcher: Dispatcher;
  readonly #secrets: string[];
  #unexpected: unknown;

  constructor({ secrets = [], onError, ...backends }: ToolOptions & Fixture) {
    this.#secrets = secrets;
    this.#dispatcher = new Dispatcher({
      ...backends,
      onError: (error) => {
        const shown = onError?.(error);
        if (!shown) this.#unexpected = error;
        return shown;
      },
    });
  }

  list() {
    return this.#dispatcher.list();
  }

  async call<Type extends z.ZodType>(
    name: string,
    input: Record<string, unknown>,
    type: Type,
  ): Promise<z.output<Type>> {
    const { isError, structuredContent } = await this.attempt(name, input);
    assert.ok(!isError, `${name} failed: ${JSON.stringify(structuredContent)}`);
    const parsed = type.safeParse(structuredContent);
    if (!parsed.success) assert.fail(`${name} gave a malformed result:\n${z.prettifyError(parsed.error)}`);
    return parsed.data;
  }

  async refused(name: string, input: Record<string, unknown>) {
    const { isError, structuredContent } = await this.attempt(name, input);
    assert.ok(isError, `${name} accepted ${JSON.stringify(input)}`);
    assert.match(String(structuredContent.type), /^[a-z][a-z0-9_]*$/, 'The type of a ToolError is in snake_case');
  }

  async attempt(name: string, input: Record<string, unknown>, signal: AbortSignal = new AbortController().signal) {
    const result = await this.#dispatcher.call(name, input, { signal, progress() {}, async confirm() {} });
    if (this.#unexpected)
      throw new Error(`${name} threw something other than a ToolError`, { cause: this.#unexpected });
    assert.ok(result, `There is no tool ${name}`);
    const shown = JSON.stringify(result.structuredContent);
    const leaked = this.#secrets.findIndex((secret) => shown.includes(JSON.stringify(secret).slice(1, -1)));
    assert.equal(leaked, -1, `${name} showed secrets[${leaked}]`);
    return result;
  }
}

export type Checks<Given> = Record<string, (client: ContractClient, fixture: Given) => Promise<void>>;

export function contract<Given extends ToolOptions & Fixture>(checks: Checks<Given>, setUp: () => Awaitable<Given>) {
  return Object.entries(checks).map(
    ([name, check]): ContractTest => ({
      name,
      async run() {
        const fixture = await setUp();
        await check(new ContractClient(fixture), fixture);
      },
    }),
  );
}

export const UNKNOWN = 'no-such-thing-4f1c';

export function assertUnique(ids: string[], what: string) {
  assert.equal(new Set(ids).size, ids.length, `${what} are not unique`);
}
