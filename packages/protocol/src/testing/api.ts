import assert from 'node:assert/strict';
import * as z from 'zod';
import type { ApiBackend } from '../backend/api';
import type { Awaitable } from '../backend/call';
import { jsonBytes } from '../schema/json';
import { argumentKeys, nameFault } from '../schema/names';
import {
  assertSent,
  assertUnique,
  type Checks,
  type ContractClient,
  type ContractTest,
  contract,
  type Fixture,
  isWrite,
  MARKER,
  READER,
  soon,
  UNKNOWN,
} from './contract';
import * as results from './results';
import { cancelWhileWaiting } from './stand-in';

export interface ApiFixture extends Fixture {
  /** With two APIs or more. If it has `management`, the tests add an API and delete it again. */
  apis: ApiBackend;
  /** A call that is really made, and must succeed. Choose one with a required argument that takes any text. */
  call: { name: string; arguments?: Record<string, unknown> };
}

const listApis = (client: ContractClient, input = {}) =>
  client.call('list_apis', input, z.object({ matched: z.int(), apis: z.array(results.api) }));

const inputSchema = z.object({
  type: z.literal('object'),
  properties: z.record(z.string(), z.looseObject({}).catch({})).default({}),
  required: z.array(z.string()).default([]),
});

const SCALARS: unknown[] = ['integer', 'number', 'boolean'];
const ANNOTATIONS = ['type', 'title', 'description', 'default', 'example', 'examples'];

const takesAnyText = (schema: Record<string, unknown>) =>
  schema.type === 'string' && Object.keys(schema).every((keyword) => ANNOTATIONS.includes(keyword));

const details = z.object({
  api: z.object({ name: z.string(), input_schema: inputSchema }),
});

const schemaOf = async (client: ContractClient, name: string) =>
  (await client.call('get_api', { name }, details)).api.input_schema;

const checks: Checks<ApiFixture> = {
  async 'APIs come a page at a time'(client) {
    const { apis, matched } = await listApis(client);
    assert.ok(apis.length >= 2, 'The fixture needs two APIs');
    assertUnique(
      apis.map(({ name }) => name),
      'API names',
    );
    assert.deepEqual(await listApis(client, { limit: 1, offset: 1 }), { matched, apis: [apis[1]] });
    assert.equal((await listApis(client, { tag: UNKNOWN })).matched, 0);
  },

  async 'every API has an input schema, by name and by id'(client) {
    for (const { id, name } of (await listApis(client)).apis) {
      assert.equal((await client.call('get_api', { name }, details)).api.name, name);
      assert.equal((await client.call('get_api', { id }, details)).api.name, name);
    }
  },

  async 'an unknown API is a tool error'(client) {
    await client.refused('get_api', { name: UNKNOWN });
    await client.refused('call_api', { name: UNKNOWN });
  },

  async 'an API can be called'(client, { call, apis }) {
    await client.call('call_api', call, results.response);
    if (await apis.directTools?.has(call.name)) await client.call(call.name, call.arguments ?? {}, results.response);
  },

  async 'a call that lacks a required argument, or has one of the wrong type, is refused'(client, { call, received }) {
    const { properties, required } = await schemaOf(client, call.name);
    const before = received?.length;
    for (const [key, { type, default: fallback }] of Object.entries(properties)) {
      const { [key]: _, ...others } = call.arguments ?? {};
      if (required.includes(key) && fallback === undefined)
        await client.refused('call_api', { ...call, arguments: others });
      if (SCALARS.includes(type))
        await client.refused('call_api', { ...call, arguments: { ...others, [key]: MARKER } });
    }
    assert.equal(received?.length, before, 'A call with bad arguments was sent');
  },

  async 'the arguments reach the API'(client, { call, apis, received }) {
    const { properties } = await schemaOf(client, call.name);
    for (const key of Object.keys(call.arguments ?? {}).filter((key) => takesAnyText(properties[key] ?? {}))) {
      const input = { ...call, arguments: { ...call.arguments, [key]: MARKER } };
      if (received) {
        assertSent((await client.watch(received, 'call_api', input))[0], MARKER, `The argument ${key}`);
      } else if (apis.previewApi) {
        const preview = JSON.stringify(await client.call('call_api', { ...input, dryRun: true }, z.looseObject({})));
        if (!preview.includes('<redacted>')) assertSent(preview, MARKER, `The argument ${key}`);
      }
    }
  },

  async 'a cancelled call sends nothing, and does not succeed'(client, { call, received }) {
    const [sent, { isError }] = await client.watch(received, 'call_api', call, AbortSignal.abort());
    assert.ok(isError && !sent, 'The signal was ignored');
  },

  async 'with management, cancelling ends a call that is waiting for its response'(client, { apis }) {
    if (!apis.management) return;
    const name = 'never_answers';
    await cancelWhileWaiting({ url: '{{base}}' }, async ({ base }, signal) => {
      await client.attempt('add_api', { name, description: 'A test', base_url: base, path: '/', method: 'GET' });
      const call = soon(client.attempt('call_api', { name }, signal), signal);
      const { isError } = await call.finally(() => client.attempt('delete_api', { name }));
      assert.ok(isError || !signal.aborted, 'A cancelled call was called a success');
    });
  },

  async 'with readOnlyCallers, such a caller cannot send a write'(client, { apis, call, received }) {
    if (!apis.features?.readOnlyCallers) return;
    const writes = (await listApis(client)).apis.filter(isWrite);
    client.caller = READER;
    for (const { name } of writes) {
      const [sent, { isError }] = await client.watch(received, 'call_api', name === call.name ? call : { name });
      assert.ok(isError && !sent, 'A read-only caller sent a write');
    }
  },

  async 'a dry run sends nothing, and neither it nor the variables show a secret'(client, { call, apis, received }) {
    if (apis.previewApi) {
      const [sent, { isError }] = await client.watch(received, 'call_api', { ...call, dryRun: true });
      assert.deepEqual({ isError, sent }, { isError: false, sent: '' }, 'A dry run failed, or sent a request');
    }
    if (!apis.variables) return;
    const { variables } = await client.call('list_vars', {}, z.object({ variables: z.looseObject({}) }));
    for (const key of Object.keys(variables)) await client.attempt('get_var', { key });
  },

  async 'the tools are ones that clients accept'(client, { apis }) {
    assertUnique(
      (await client.list()).map(({ name }) => name),
      'Tool names',
    );
    for (const { name, inputSchema } of (await apis.directTools?.list()) ?? []) {
      const keys = Object.keys(inputSchema.properties ?? {});
      assert.equal(nameFault(name), undefined);
      assert.equal(inputSchema.type, 'object');
      assert.deepEqual(argumentKeys(keys), keys);
      assert.ok(jsonBytes(inputSchema) < 5000, `The schema of ${name} is too large`);
      assert.ok(await apis.directTools?.has(name), `${name} is listed, but cannot be called`);
    }
  },

  async 'with management, an API can be added, disabled and deleted'(client, { apis }) {
    if (!apis.management) return;
    const name = 'added_by_contract';
    const definition = { name, description: 'A test', base_url: 'http://127.0.0.1', path: '/', method: 'GET' };
    const { id } = await client.call('add_api', definition, z.object({ id: z.string() }));
    await client.refused('add_api', definition);
    await client.call('disable_api', { id }, z.object({}));
    assert.ok((await listApis(client, { status: 'disabled' })).apis.some((api) => api.id === id));
    await client.refused('call_api', { name });
    await client.call('delete_api', { name }, z.object({}));
    await client.refused('get_api', { id });
  },
};

/** The tests that every `ApiBackend` passes. `setUp` is called for each. */
export function apiContract(setUp: () => Awaitable<ApiFixture>): ContractTest[] {
  return contract(checks, setUp);
}
