import { once } from 'node:events';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { serve, startCli } from '../../../../test/support/cli';
import { definition, fileOf, storeFile } from './support';

const text = { type: 'string' };
const int64 = { type: 'integer', format: 'int64' };
const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
const content = (schema, type = 'application/json') => ({ content: { [type]: { schema } } });

async function documentWith(operation) {
  const api = await startApi();
  const paths = { '/notes': { patch: { operationId: 'op', ...operation } } };
  return { api, file: fileOf('api.json', { openapi: '3.0.3', servers: [{ url: api.url }], paths }) };
}

describe('64-bit integers', () => {
  const ID = '9007199254740993';
  const operation = {
    parameters: [{ name: 'after', in: 'query', schema: int64 }],
    requestBody: content(object({ quoted: int64, code: text, free: {} })),
  };
  // Written by hand, since a client in JavaScript would round them.
  const input = `{"after":${ID},"body":{"quoted":"${ID}","code":"${ID}","free":[-${ID},1.5]}}`;
  const message = (params) => `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":${params}}`;
  const expected = { url: `/notes?after=${ID}`, body: `{"quoted":${ID},"code":"${ID}","free":[-${ID},1.5]}` };

  test('keep every digit over stdio', async () => {
    const { api, file } = await documentWith(operation);
    const { child } = startCli([file]);
    child.stdin.write(`${message(`{"name":"op","arguments":${input}}`)}\n`);
    await once(child.stdout, 'data');
    expect(api.received).toMatchObject([expected]);
  });

  test('and over HTTP, through call_api', async () => {
    const { api, file } = await documentWith(operation);
    const { child, output } = startCli([file, '-t', 'http', '-p', '0']);
    const address = () => /http:\/\/\S+\/mcp/.exec(output.stderr)?.[0];
    while (!address()) await once(child.stderr, 'data');
    const withDigits = (url, init) => fetch(url, { ...init, body: init.body?.replace('"INPUT"', input) });
    const client = new Client({ name: 'test', version: '1.0.0' });
    onTestFinished(() => client.close());
    await client.connect(new StreamableHTTPClientTransport(new URL(address()), { fetch: withDigits }));
    await client.callTool({ name: 'call_api', arguments: { name: 'op', arguments: 'INPUT' } });
    expect(api.received).toMatchObject([expected]);
  });
});

test('a merge patch takes null, and asks for no field', async () => {
  const note = object({ title: text, due: text }, { required: ['title'] });
  const { api, file } = await documentWith({ requestBody: content(note, 'application/merge-patch+json') });
  await (await serve([file])).call('op', { body: { due: null } });
  expect(api.received[0].body).toBe('{"due":null}');
});

test('a slip is sent with a warning, which a dry run shows too', async () => {
  const form = object({ assignees: text, file: { ...text, format: 'binary' } });
  const { api, file } = await documentWith({ requestBody: content(form, 'multipart/form-data') });
  const { call, client } = await serve([file]);
  const input = { name: 'op', arguments: { body: { asignees: 'ada', file: '/data/reports/june' } } };
  const warnings = [expect.stringContaining('Did you mean assignees?'), expect.stringMatching(/body\.file.*base64/)];
  expect(await call('call_api', { ...input, dryRun: true })).toMatchObject({ warnings });
  const { content: blocks, structuredContent } = await client.callTool({ name: 'call_api', arguments: input });
  expect(structuredContent).toMatchObject({ warnings });
  expect(blocks[0].text).toMatch(/^Status: 200 OK\nWarning: .*assignees/);
  expect(api.received[0].body).toContain('name="asignees"');
});

test('get_api gives the input first, and the enums of the response', async () => {
  const responses = { 200: content(object({ id: text, state: { ...text, enum: ['open', 'closed'] } })) };
  const { file } = await documentWith({ responses });
  const { api } = await (await serve([file])).call('get_api', { name: 'op' });
  expect(Object.keys(api).slice(0, 2)).toEqual(['name', 'input_schema']);
  expect(api.response.outline).toEqual({ id: 'string', state: "'open'|'closed'" });
});

test("mcp-openapi's callers keep their names and their body", async () => {
  const api = await startApi();
  const post = (name, parameters, more = {}) => definition(name, api.url, { method: 'POST', parameters, ...more });
  const required = (name, location, more = {}) => ({ name, in: location, required: true, ...more });
  const { call, fail } = await serve([
    '-s',
    storeFile([
      post('whole', [required('body', 'body', { type: 'object' })]),
      post('comment', [required('body', 'body')]),
      post('fields', [required('title', 'body'), { name: 'state', in: 'body', default: 'open' }]),
      post('bare', []),
      post('odata.find', [required('$top', 'query'), required('id', 'path'), required('id', 'query')], {
        path: '/{id}',
      }),
    ]),
  ]);
  const sent = async (name, input) => {
    await call(name, input);
    return api.received.at(-1).body || api.received.at(-1).url;
  };
  expect(await sent('whole', { body: { a: 1 } })).toBe('{"a":1}');
  expect(await sent('comment', { body: 'hi' })).toBe('{"body":"hi"}');
  expect(await sent('comment', { body: { body: 'hi', a: 1 } })).toBe('{"body":"hi","a":1}');
  expect(await sent('fields', { title: 'a' })).toBe('{"title":"a","state":"open"}');
  expect(await sent('fields', { body: { title: 'b', state: 'done' } })).toBe('{"title":"b","state":"done"}');
  expect((await fail('fields', { body: {} })).error).toContain('title is required');
  expect(await sent('bare', { body: [1] })).toBe('[1]');
  expect(await sent('odata.find', { $top: '5', id: '1' })).toBe('/1?%24top=5&id=1');
  expect(await sent('odata_find', { top: '5', id: '1', id_query: '2' })).toBe('/1?%24top=5&id=2');
});
