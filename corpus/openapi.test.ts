import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Ajv from 'ajv';
import Ajv2020 from 'ajv/dist/2020';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { startApi } from '../test/support/api';
import { serve } from '../test/support/cli';
import { exampleOf } from './example-values';
import { shared } from './location';

const pathOf = (file) => shared('corpus/openapi', file);
const documents = Object.entries(JSON.parse(readFileSync(pathOf('expected.json'), 'utf8')));
const drafts = [new Ajv(), new Ajv2020()];

function parse(path) {
  const bytes = readFileSync(path);
  const text = String(path.endsWith('.gz') ? gunzipSync(bytes) : bytes);
  return path.includes('.json') ? JSON.parse(text) : load(text);
}

/** What the document says of each operation, in order, read without Postern. */
function readOperations(file) {
  const root = parse(pathOf(file));
  const schemes = Object.keys(root.securityDefinitions ?? root.components?.securitySchemes ?? {});
  const operations = Object.entries(root.paths).flatMap(([path, written]) => {
    const item = written.$ref ? parse(join(dirname(pathOf(file)), written.$ref)) : written;
    const methods = Object.keys(item).filter((key) => /^(get|put|post|delete|options|head|patch|trace)$/.test(key));
    return methods.map((method) => {
      const { operationId, requestBody, consumes = root.consumes } = item[method];
      const body = requestBody?.$ref ? root.components.requestBodies[requestBody.$ref.split('/').at(-1)] : requestBody;
      const types = (body ? Object.keys(body.content) : consumes)?.map((type) =>
        type.replace('*/*', 'application/json'),
      );
      return { operationId, method: method.toUpperCase(), path: path.split('#')[0], types };
    });
  });
  return { schemes, operations };
}

function* subschemas(schema) {
  yield schema;
  const { properties = {}, items, anyOf = [], additionalProperties } = schema;
  for (const child of [...Object.values(properties), items, ...anyOf, additionalProperties]) {
    if (typeof child === 'object') yield* subschemas(child);
  }
}

function expectAcceptable({ name, description, inputSchema, outputSchema, annotations }) {
  expect(name).toMatch(/^[a-zA-Z][\w-]{0,47}$/);
  expect(description.length).toBeLessThan(1024);
  expect(outputSchema).toBeUndefined();
  expect(Object.keys(annotations).sort()).toEqual([
    'destructiveHint',
    'idempotentHint',
    'openWorldHint',
    'readOnlyHint',
  ]);
  expect(Buffer.byteLength(JSON.stringify(inputSchema)), name).toBeLessThan(5000);
  expect(inputSchema).toMatchObject({ type: 'object', properties: {} });
  expect(['oneOf', 'anyOf', 'allOf', 'not'].filter((keyword) => keyword in inputSchema)).toEqual([]);
  expect(Object.keys(inputSchema.properties).filter((key) => !/^[\w.-]{1,64}$/.test(key))).toEqual([]);
  for (const draft of drafts) expect(draft.validateSchema(inputSchema), `${name}: ${draft.errorsText()}`).toBe(true);
  const isRefused = (node) =>
    node.$ref ||
    node.$schema ||
    node.$id ||
    'nullable' in node ||
    ([node.type].flat().includes('array') && !node.items);
  expect([...subschemas(inputSchema)].filter(isRefused), name).toEqual([]);
}

describe.each(documents)('%s', (file, count) => {
  test('every operation is a tool that clients accept, and arrives as the document says', async () => {
    const { schemes, operations } = readOperations(file);
    const api = await startApi();
    const auth = schemes.flatMap((scheme) => ['--auth', `${scheme}=KEY`]);
    const args = [
      pathOf(file),
      '--tools',
      'direct',
      '--base-url',
      `${api.url}/base`,
      '--header',
      'Authorization: Bearer corpus-key',
      ...auth,
    ];
    const { client, call } = await serve(args, { env: { KEY: 'corpus-key' } });
    const tools = (await client.listTools()).tools.filter(
      ({ name }) => !/^(list_apis(_by_tag)?|get_api|call_api|read_response|run_code)$/.test(name),
    );
    expect([new Set(tools.map(({ name }) => name)).size, operations.length]).toEqual([count, count]);

    for (const [index, tool] of tools.entries()) {
      expectAcceptable(tool);
      const { method, path, types } = operations[index];
      const input = exampleOf((await call('get_api', { name: tool.name })).api.input_schema, true);
      await call(tool.name, input);
      const received = api.received.at(-1);
      const route = new RegExp(`^/base${path.replace(/[.$]/g, '\\$&').replace(/\{[^}]+\}/g, '[^/{}]+')}$`);
      expect(received, tool.name).toMatchObject({ method, path: expect.stringMatching(route) });
      const type = received.headers['content-type']?.split(';')[0];
      expect(input.body === undefined ? [undefined] : types, tool.name).toContain(type);
    }
    expect(api.received).toHaveLength(count);
  });

  test('in search mode the tool list, run_code included, is under 5,500 bytes', async () => {
    const { client } = await serve([pathOf(file), '--tools', 'search']);
    expect(Buffer.byteLength(JSON.stringify(await client.listTools()))).toBeLessThan(5500);
  });

  test('without run_code it is at most 4,500 bytes', async () => {
    const { client } = await serve([pathOf(file), '--tools', 'search', '--no-code']);
    expect(Buffer.byteLength(JSON.stringify(await client.listTools()))).toBeLessThanOrEqual(4500);
  });
});
