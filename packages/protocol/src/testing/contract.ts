import assert from 'node:assert/strict';
import * as z from 'zod';
import type { Awaitable, Caller } from '../backend/call';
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
  /** What your test API has received: an item for each request, in any shape that JSON can hold. */
  received?: unknown[];
}

/** Calls tools the way a client does, and checks what holds for every result. */
export class ContractClient {
  caller?: Caller;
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

  async list() {
    const tools = await this.#dispatcher.list();
    this.#assertNoSecret('The list of tools', tools);
    return tools;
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
    const said: unknown[] = [];
    const [progress, confirm] = [(update: unknown) => said.push(update), async (text: string) => void said.push(text)];
    const result = await this.#dispatcher.call(name, input, { signal, progress, confirm, caller: this.caller });
    if (this.#unexpected)
      throw new Error(`${name} threw something other than a ToolError`, { cause: this.#unexpected });
    assert.ok(result, `There is no tool ${name}`);
    this.#assertNoSecret(name, [result.structuredContent, said]);
    return result;
  }

  /** Also gives what `received` gained meanwhile, as text. */
  async watch(received: unknown[] = [], ...call: Parameters<ContractClient['attempt']>) {
    const before = received.length;
    const result = await this.attempt(...call);
    return [received.length > before ? JSON.stringify(received.slice(before)) : '', result] as const;
  }

  #assertNoSecret(what: string, value: unknown) {
    const shown = JSON.stringify(value);
    const leaked = this.#secrets.findIndex((secret) => spellingsOf(secret).some((text) => shown.includes(text)));
    assert.equal(leaked, -1, `${what} showed secrets[${leaked}]`);
  }
}

/** As it would stand in a result's JSON: plain, within a JSON body, in a URL and in base64. */
function spellingsOf(secret: string): string[] {
  const escaped = (text: string) => JSON.stringify(text).slice(1, -1);
  // Within a longer text, base64 takes one of three forms, whose ends depend on the neighbours.
  const base64 = [0, 1, 2].map((skip) => Buffer.from(secret).subarray(skip).toString('base64').slice(0, -4));
  const forms = [escaped(secret), escaped(escaped(secret)), encodeURIComponent(secret)];
  return [...forms, ...base64.filter(({ length }) => length >= 8)];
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

export const READER: Caller = { id: 'reader', readOnly: true };

export const isWrite = ({ method }: { method: string }) => /^(POST|PUT|PATCH|DELETE)$/i.test(method);

export function assertUnique(ids: string[], what: string) {
  assert.equal(new Set(ids).size, ids.length, `${what} are not unique`);
}

/** A value that no encoding changes, and that no fixture holds. */
export const MARKER = 'given4f1c';

export function assertSent(trace: string, value: string, what: string) {
  assert.ok(trace.includes(value), `${what} was ignored: its value shows neither in the result nor in received`);
}

const CANCEL_MS = 3000;

/** Fails if the call goes on for long once `signal` is aborted. */
export function soon<Result>(call: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error('The signal was ignored: the call went on after it was cancelled'));
    signal.addEventListener('abort', () => setTimeout(fail, CANCEL_MS).unref());
    call.then(resolve, reject);
  });
}
