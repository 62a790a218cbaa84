// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the store's own syntax
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { runCli, serve } from '../../../../test/support/cli';
import { tempDir } from '../../../../test/support/files';
import { definition, storeFile, toolNames } from './support';

const TOKEN = 'tok-9f8e7d6c5b4a';
const bearer = (token) => ({ authentication: { type: 'bearer', token } });

describe('tools', () => {
  test("an API's life, in mcp-openapi's words, with every change announced", async () => {
    const api = await startApi();
    const { client, call } = await serve(['-s', join(tempDir(), 'apis.json')]);
    const announced = vi.fn();
    client.setNotificationHandler('notifications/tools/list_changed', announced);
    const say = async (name, input) => (await client.callTool({ name, arguments: input })).content[0].text;

    expect(await say('add_api', definition('ping', api.url, { tags: ['t'] }))).toMatch(
      /^API 'ping' added successfully with ID: [\da-f-]{36}$/,
    );
    expect(await say('ping', {})).toMatch(/^Status: 200 OK\n\nResponse:\n\{/);
    expect(await say('update_api', { name: 'ping', new_name: 'pong' })).toBe("API 'pong' updated successfully");
    expect(await say('list_apis_by_tag', { tag: 't' })).toMatch(/^APIs with tag 't':\n\[\{"id".*"name":"pong"/);
    expect(await say('get_api', { name: 'pong' })).toMatch(/^API Details:\n.*"input_schema"/);
    await call('disable_api', { name: 'pong' });
    expect(await toolNames(client)).not.toContain('pong');
    expect(await say('call_api', { name: 'pong' })).toContain('api_disabled');
    await call('enable_api', { name: 'pong' });
    expect(await toolNames(client)).toContain('pong');
    expect(await say('delete_api', { name: 'pong' })).toBe("API 'pong' deleted successfully");
    await vi.waitFor(() => expect(announced).toHaveBeenCalledTimes(5));
  });

  test.each(['--nomg', '--read-only'])('%s leaves nothing that changes the store', async (flag) => {
    const { client } = await serve(['-s', storeFile([]), flag]);
    expect((await toolNames(client)).sort()).toEqual([
      'call_api',
      'get_api',
      'get_var',
      'list_apis',
      'list_apis_by_tag',
      'list_vars',
      'read_response',
      'run_code',
    ]);
    await expect(client.callTool({ name: 'set_var', arguments: { key: 'a', value: 'b' } })).rejects.toThrow(
      'Unknown tool',
    );
  });

  test('MCP_OPENAPI_STORE counts only when no source is named', async () => {
    const env = { MCP_OPENAPI_STORE: storeFile([definition('from_env')]) };
    const workspace = tempDir({
      'collections.json': [
        { type: 'group', name: 'Shop', children: [{ type: 'request', data: { url: 'https://api.test' } }] },
      ],
    });
    const names = async (args) => toolNames((await serve(args, { env })).client);
    expect(await names([])).toContain('from_env');
    expect(await names([workspace])).not.toContain('add_api');
    expect(await names([workspace, '-s', storeFile([definition('named')])])).toEqual(
      expect.arrayContaining(['run_request', 'named']),
    );
  });

  test('bad names are served under safe ones, and an invalid entry is reported and kept', async () => {
    const path = storeFile([definition('add_api'), definition('my api!'), { name: 'broken' }]);
    const { client, call, fail } = await serve(['-s', path]);
    expect(await toolNames(client)).toEqual(expect.arrayContaining(['add_api_2', 'my_api']));
    expect((await call('list_apis')).warnings[0]).toMatch(/"broken".*base_url/);
    expect(await fail('add_api', definition('my_api'))).toMatchObject({ type: 'name_taken' });
    await call('delete_api', { name: 'my_api' });
    expect(JSON.parse(readFileSync(path, 'utf8')).apis.map(({ name }) => name)).toEqual(['add_api', 'broken']);
    await call('delete_api', { name: 'broken' });
  });

  test('a filter binds the management tools too', async () => {
    const { fail } = await serve(['-s', storeFile([definition('hidden')]), '--exclude', 'hidden']);
    expect(await fail('update_api', { name: 'hidden', new_name: 'shown' })).toMatchObject({ type: 'unknown_api' });
  });
});

describe('calls', () => {
  test('parameters go where they belong, with defaults applied and types checked', async () => {
    const api = await startApi();
    const parameters = [
      { name: 'id', in: 'path' },
      { name: 'tag', in: 'query', type: 'array' },
      { name: 'units', in: 'query', default: 'metric', enum: ['metric', 'kelvin'] },
      { name: 'X-Trace', in: 'header' },
      { name: 'title', in: 'body' },
    ];
    const fields = { method: 'POST', path: 'items/{id}', parameters, request_body: {} };
    const { call, fail } = await serve(['-s', storeFile([definition('post', `${api.url}/v1/`, fields)])]);
    await call('post', { id: 'a/b', tag: ['x', 'y'], 'X-Trace': '7', title: 'new', body: '{"title":"old","n":1}' });
    expect(api.received[0]).toMatchObject({
      url: '/v1/items/a%2Fb?tag=x&tag=y&units=metric',
      headers: { 'x-trace': '7', 'content-type': 'application/json' },
      body: '{"title":"new","n":1}',
    });
    expect((await fail('post', { id: 'a', units: 'feet' })).error).toMatch(/units.*metric.*kelvin/);
    expect((await fail('post', { id: '..' })).error).toContain('"id"');
    expect(api.received).toHaveLength(1);
  });

  test.each([
    ['application/json', '{"id":4634343214213523454}', '{"id":4634343214213523454}'],
    ['application/x-www-form-urlencoded', { a: 'x y' }, 'a=x%20y'],
    ['multipart/form-data', { a: 'x' }, 'name="a"\r\n\r\nx\r\n'],
    ['application/xml', '<a>{"b"}</a>', '<a>{"b"}</a>'],
  ])('a body is sent as %s', async (type, body, sent) => {
    const api = await startApi();
    const fields = {
      method: 'PUT',
      request_body: { content_type: type },
      headers: { 'Content-Type': 'application/json' },
    };
    await (await serve(['-s', storeFile([definition('put', api.url, fields)])])).call('put', { body });
    expect(api.received[0].headers['content-type']).toContain(type);
    expect(api.received[0].body).toContain(sent);
  });

  test('extra headers are never credentials or a host', async () => {
    const api = await startApi();
    const fields = {
      authentication: { type: 'api_key', header_name: 'appid', api_key: TOKEN },
      headers: { 'X-Tenant': '1' },
    };
    const { call, fail } = await serve(['-s', storeFile([definition('get', api.url, fields)])]);
    for (const name of ['Authorization', 'host', 'Cookie', 'AppId', 'X-Tenant', 'X-HTTP-Method-Override']) {
      expect((await fail('call_api', { name: 'get', headers: { [name]: 'x' } })).error).toContain(`"${name}"`);
    }
    await call('call_api', { name: 'get', headers: { 'Idempotency-Key': 'k1' } });
    expect(api.received).toMatchObject([{ headers: { 'idempotency-key': 'k1', appid: TOKEN } }]);
  });

  test('an unknown variable fails the call by name, until it is set', async () => {
    const api = await startApi();
    const { call, fail } = await serve(['-s', storeFile([])]);
    expect((await call('add_api', definition('get', '${BASE}'))).warnings[0]).toContain('${BASE}');
    expect((await fail('get')).error).toContain('${BASE} has no value');
    await call('set_var', { key: 'BASE', value: api.url });
    expect(await call('get')).toMatchObject({ statusCode: 200 });
  });
});

describe('secrets', () => {
  test('reach the API and no result, and survive a round trip through update_api', async () => {
    const api = await startApi();
    const secrets = join(tempDir({ '.env': `OUT=${TOKEN}3` }), '.env');
    const fields = {
      ...bearer(`${TOKEN}1`),
      path: '/?api_key=${KEY}',
      headers: { 'X-A': '${PAT_TOKEN}', 'X-B': '${OUT}', 'X-C': `${TOKEN}1` },
    };
    const path = storeFile([definition('echo', api.url, fields)], { PAT_TOKEN: `${TOKEN}2`, REGION: 'eu' });
    const { call } = await serve(['-s', path, '--secrets', secrets]);

    const { api: shown } = await call('get_api', { name: 'echo' });
    expect(shown).toMatchObject({ ...bearer('<redacted>'), headers: { 'X-A': '${PAT_TOKEN}' } });
    await call('update_api', { name: 'echo', path: '/', authentication: shown.authentication, headers: shown.headers });
    const results = [
      shown,
      await call('echo'),
      await call('call_api', { name: 'echo', dryRun: true }),
      await call('list_apis'),
    ];
    expect(JSON.stringify(results)).not.toContain(TOKEN);
    expect(await call('list_vars')).toEqual({
      variables: { PAT_TOKEN: '<redacted>', REGION: 'eu', OUT: '<redacted>' },
    });
    expect(api.received).toMatchObject([
      { headers: { authorization: `Bearer ${TOKEN}1`, 'x-a': `${TOKEN}2`, 'x-b': `${TOKEN}3`, 'x-c': `${TOKEN}1` } },
    ]);
  });

  test('go to a new origin only if the operator trusts it', async () => {
    const path = storeFile([definition('get', 'https://home.test', bearer('${TOKEN}'))], { TOKEN });
    const { call, fail } = await serve(['-s', path, '--trust-host', '*.friend.test']);
    const refusal = await fail('update_api', { name: 'get', base_url: 'https://away.test' });
    expect(refusal).toEqual({ type: 'secret_kept_in_place', error: expect.stringContaining('--trust-host') });
    await call('update_api', { name: 'get', base_url: 'https://api.friend.test' });
    await call('update_api', { name: 'get', base_url: 'http://localhost:8080' });
  });

  test('are dropped by a redirect to another origin, whatever their header is called', async () => {
    const other = await startApi();
    const api = await startApi({ '/': (_request, response) => response.writeHead(302, { Location: other.url }).end() });
    const fields = {
      authentication: { type: 'api_key', header_name: 'appid', api_key: 'abc' },
      headers: { 'X-A': '${TOKEN}' },
    };
    await (await serve(['-s', storeFile([definition('get', api.url, fields)], { TOKEN })])).call('get');
    expect(Object.keys(other.received[0].headers).filter((name) => /appid|x-a/.test(name))).toEqual([]);
  });
});

describe('a file that others change', () => {
  test('is announced, and seen by the next call', async () => {
    const path = storeFile([]);
    const [reader, writer] = await Promise.all([serve(['-s', path]), serve(['-s', path])]);
    const announced = vi.fn();
    reader.client.setNotificationHandler('notifications/tools/list_changed', announced);
    await writer.call('add_api', definition('one'));
    await vi.waitFor(() => expect(announced).toHaveBeenCalled(), 10_000);
    await writer.call('add_api', definition('two'));
    expect((await reader.call('list_apis')).matched).toBe(2);
  });

  test.each(['{\n  "apis": [oops', ''])(
    'keeps its last good tools while it reads %j, and is not overwritten',
    async (broken) => {
      const api = await startApi();
      const path = storeFile([definition('ping', api.url)]);
      const good = readFileSync(path);
      const { call, fail } = await serve(['-s', path]);
      writeFileSync(path, broken);
      expect(await call('ping')).toMatchObject({ statusCode: 200 });
      expect(await fail('set_var', { key: 'a', value: 'b' })).toMatchObject({ type: 'malformed_file' });
      expect(readFileSync(path, 'utf8')).toBe(broken);
      writeFileSync(path, good);
      await call('set_var', { key: 'a', value: 'b' });
    },
  );

  test('ends the start with 2 if it does not parse', async () => {
    const path = join(tempDir({ 'apis.json': '{\n  "apis": [oops' }), 'apis.json');
    expect(await runCli(['-s', path])).toMatchObject({ code: 2, stderr: expect.stringContaining('line 2, column 12') });
  });
});

test('a secret that a definition quotes is hidden in its tool and schema', async () => {
  const parameters = [{ name: 'q', in: 'query', default: TOKEN }];
  const apis = [
    definition('a', undefined, { parameters }),
    definition('b', undefined, { description: `Use ${TOKEN}` }),
  ];
  const { client, call } = await serve(['-s', storeFile(apis, { TOKEN })]);
  expect(JSON.stringify([await client.listTools(), await call('get_api', { name: 'a' })])).not.toContain(TOKEN);
});

test('a response cannot make other results hide what it names', async () => {
  const api = await startApi({ '/': () => ({ token: 'get_user_profile' }) });
  const { call } = await serve(['-s', storeFile([definition('get_user_profile', api.url)])]);
  await call('get_user_profile');
  expect((await call('list_apis')).apis[0].name).toBe('get_user_profile');
});

test('--confirm-writes binds the tools that change the store', async () => {
  const file = storeFile([definition('a')], { A: '1' });
  const before = readFileSync(file, 'utf8');
  const { fail } = await serve(['-s', file, '--confirm-writes']);
  for (const [tool, input] of Object.entries({
    add_api: definition('b'),
    update_api: { name: 'a', path: '/b' },
    delete_api: { name: 'a' },
    disable_api: { name: 'a' },
    set_var: { key: 'A', value: '2' },
    delete_var: { key: 'A' },
  }))
    expect((await fail(tool, input)).type).toBe('confirmation_unavailable');
  expect(readFileSync(file, 'utf8')).toBe(before);
});
