// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the syntax of --header
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { runCli, serve } from '../../../../test/support/cli';
import { tempDir } from '../../../../test/support/files';
import { definition, fileOf, storeFile, toolNames } from './support';

const SECRET = 'sec-1a2b3c4d5e6f';
const text = { type: 'string' };
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const post = (schema, type = 'application/json') => ({
  post: { operationId: 'op', requestBody: { required: true, content: { [type]: { schema } } } },
});
const documentOf = (url, paths, rest = {}) => ({ openapi: '3.0.3', servers: url && [{ url }], paths, ...rest });
const many = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`/things${n}`, { get: { operationId: `op${n}` } }]));

async function serveDocument(paths, rest = {}, args = [], env = {}) {
  const api = await startApi({
    '/token': () => ({ access_token: `${SECRET}-fetched`, expires_in: 600 }),
    '/denied': (_request, response) => response.writeHead(401).end(),
  });
  return { api, ...(await serve([fileOf('api.json', documentOf(api.url, paths, rest)), ...args], { env })) };
}

describe('what is offered', () => {
  test('auto lists 40 operations, and searches 41 while the store stays direct', async () => {
    expect(await toolNames((await serveDocument(many(40))).client)).toContain('op39');
    const { client } = await serveDocument(many(41));
    expect(await toolNames(client)).toEqual([
      'search_apis',
      'list_apis',
      'get_api',
      'call_api',
      'read_response',
      'run_code',
    ]);
    const store = ['-s', storeFile([definition('saved')])];
    expect(await toolNames((await serveDocument(many(41), {}, store)).client)).toEqual(
      expect.arrayContaining(['search_apis', 'saved']),
    );
    expect(await toolNames((await serveDocument(many(1), {}, [...store, '--tools', 'search'])).client)).not.toContain(
      'saved',
    );
  });

  test('search takes everyday words, slips and Chinese, and lists the tags when asked nothing', async () => {
    const paths = {
      '/v1/orders': { get: { operationId: 'listOrders' }, post: { operationId: 'createOrder' } },
      '/v1/orders/{id}': { delete: { operationId: 'deleteOrder' } },
      '/v1/stock': { get: { operationId: 'kucun', summary: '查询商品库存数量' } },
    };
    const { call } = await serveDocument(paths, {}, ['--tools', 'search']);
    const best = async (query) => (await call('search_apis', { query })).apis[0]?.name;
    expect(
      await Promise.all(['get rid of a purchase', 'place an ordder', '还有多少库存', 'xylophone'].map(best)),
    ).toEqual(['deleteOrder', 'createOrder', 'kucun', undefined]);
    expect(await call('search_apis', { tag: 'orders', method: 'post' })).toEqual({
      matched: 1,
      apis: [{ name: 'createOrder', method: 'POST', path: '/v1/orders', description: '' }],
    });
    expect((await call('search_apis')).tags).toEqual([
      { name: 'orders', count: 3 },
      { name: 'stock', count: 1 },
    ]);
  });

  test('search tells a question from an order, and takes the action from the opening verb', async () => {
    const paths = {
      '/pins': { get: { operationId: 'listPins' }, post: { operationId: 'createPin' } },
      '/pins/{id}': { patch: { operationId: 'updatePin' }, delete: { operationId: 'deletePin' } },
      '/payments': { get: { operationId: 'listPayments' } },
    };
    const { call } = await serveDocument(paths, {}, ['--tools', 'search']);
    const expected = {
      'which pins were added': 'listPins',
      'how do I add a pin': 'createPin',
      'fix a pin I created': 'updatePin',
      'unpin this': 'deletePin',
      'pin delete': 'deletePin',
      'what was paid': 'listPayments',
    };
    for (const [query, name] of Object.entries(expected)) {
      expect((await call('search_apis', { query })).apis[0]?.name, query).toBe(name);
    }
  });

  test('filters bind call_api, and a pattern that matches nothing is reported', async () => {
    const { call, fail } = await serveDocument(many(12), {}, [
      '--include',
      'path:/things1*',
      '--exclude',
      'op11',
      '--exclude',
      'tag:typo',
    ]);
    expect(await call('list_apis')).toMatchObject({
      apis: [{ name: 'op1' }, { name: 'op10' }],
      warnings: [expect.stringContaining('tag:typo')],
    });
    expect(await fail('call_api', { name: 'op11' })).toMatchObject({ type: 'unknown_api' });
  });

  test('--read-only lists no write, and refuses one by the rule', async () => {
    const { client, fail, api } = await serveDocument({ '/a': post({}) }, {}, ['--read-only']);
    expect(await toolNames(client)).not.toContain('op');
    expect((await fail('op', { body: {} })).error).toContain('--read-only');
    expect(api.received).toEqual([]);
  });

  test('--read-only marks a write in lists and searches', async () => {
    const { call } = await serveDocument({ '/a': post({}) }, {}, ['--read-only', '--tools', 'search']);
    expect((await call('list_apis')).apis).toMatchObject([{ name: 'op', refused: 'read_only' }]);
    expect((await call('search_apis', { query: 'op' })).apis).toMatchObject([{ name: 'op', refused: 'read_only' }]);
  });

  test('a number or boolean may be given as its text', async () => {
    const { call, fail, api } = await serveDocument({
      '/a': post({ properties: { n: { type: 'integer' }, on: { type: 'boolean' }, text } }),
    });
    await call('op', { body: { n: '5', on: 'false', text: 'true' } });
    expect((await fail('op', { body: { on: 'yes' } })).error).toContain('body.on must be a boolean');
    expect(api.received.map(({ body }) => body)).toEqual(['{"n":5,"on":false,"text":"true"}']);
  });

  test('get_api keeps to the budget, and opens a part', async () => {
    const wide = (inner) => ({
      properties: Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`field${n}`, inner])),
    });
    const item = post(wide(ref('Inner')));
    item.post.responses = {
      200: {
        content: {
          'application/json': {
            schema: { properties: { id: { ...text, readOnly: true }, rows: { items: ref('Inner') } } },
          },
        },
      },
    };
    const components = { schemas: { Inner: { properties: { leaf: text } } } };
    const { call } = await serveDocument({ '/a': item }, { components }, ['--max-response-bytes', '2048']);
    const result = await call('get_api', { name: 'op' });
    expect(JSON.stringify(result).length).toBeLessThanOrEqual(2048);
    expect(result.api.response.outline).toEqual({ id: 'string', rows: [{ leaf: 'string' }] });
    expect((await call('get_api', { name: 'op', part: 'body.field199' })).api.input_schema.properties).toEqual({
      leaf: text,
    });
    expect((await call('get_api', { name: 'op', part: 'response.rows' })).api.response.outline).toEqual([
      { leaf: 'string' },
    ]);
  });

  test('a document is fetched from a URL under the policy', async () => {
    const api = await startApi({ '/api.json': () => documentOf('/v2', many(1)) });
    await (await serve([`${api.url}/api.json`])).call('op0');
    expect(api.received.at(-1).path).toBe('/v2/things0');
    expect(await runCli([`${api.url}/api.json`, '--allow-host', 'other.test'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--allow-host'),
    });
  });
});

describe('arguments', () => {
  test('namesakes and refused names all arrive, and defaults are left to the server', async () => {
    const parameters = [
      ['id', 'query'],
      ['id', 'path'],
      ['$filter', 'query'],
      ['theme', 'cookie'],
    ].map(([name, location]) => ({ name, in: location, schema: text }));
    const limit = { name: 'limit', in: 'query', schema: { type: 'integer', default: 20 } };
    const { call, fail, api } = await serveDocument({
      '/a/{id}': { get: { operationId: 'op', parameters: [...parameters, limit] } },
    });
    await call('op', { id: '1', id_query: '2', filter: 'a+b c', theme: 'dark' });
    expect(api.received[0]).toMatchObject({ url: '/a/1?id=2&%24filter=a%2Bb%20c', headers: { cookie: 'theme=dark' } });
    expect((await fail('op', { id: '1', limit: 'many' })).error).toMatch(/limit must be .*integer/);
    expect((await fail('op', { id: '1', limt: 5 })).error).toMatch(/limt is unknown/);
  });

  test("a discriminator's subtypes are offered, and deep values of a cycle are sent", async () => {
    const schemas = {
      Pet: {
        required: ['id', 'kind'],
        discriminator: { propertyName: 'kind' },
        properties: { id: { ...text, readOnly: true }, kind: text, friend: ref('Pet') },
      },
      Cat: { allOf: [ref('Pet'), { properties: { lives: { type: 'integer' } } }] },
    };
    const { client, call, api } = await serveDocument({ '/a': post(ref('Pet')) }, { components: { schemas } });
    const { body: offered } = (await client.listTools()).tools.at(-1).inputSchema.properties;
    expect([offered.required, offered.anyOf[0].properties.lives]).toEqual([['kind'], { type: 'integer' }]);
    const body = { kind: 'Cat', lives: 9, friend: { kind: 'Pet', friend: { kind: 'Cat', extra: true } } };
    await call('op', { body });
    expect(JSON.parse(api.received[0].body)).toEqual(body);
  });

  test('a file is base64, text, or a path under --files', async () => {
    const root = tempDir({ 'files/a.png': 'PNG', 'files/.env': SECRET, 'outside.txt': SECRET });
    const schema = { properties: { photo: { ...text, format: 'binary' }, note: text } };
    const { call, fail, api } = await serveDocument({ '/a': post(schema, 'multipart/form-data') }, {}, [
      '--files',
      join(root, 'files'),
    ]);
    for (const photo of ['AP8=', { text: 'hi', filename: 'b.txt' }, { path: 'a.png' }])
      await call('op', { body: { photo, note: 'n' } });
    expect(api.received.map(({ bytes }) => /filename=.*?(?=\r\n--)/s.exec(bytes.toString('latin1'))[0])).toEqual([
      'filename="photo"\r\nContent-Type: application/octet-stream\r\n\r\n\x00\xff',
      'filename="b.txt"\r\nContent-Type: text/plain\r\n\r\nhi',
      'filename="a.png"\r\nContent-Type: image/png\r\n\r\nPNG',
    ]);
    for (const photo of [{ path: '../outside.txt' }, { path: '.env' }, 'not base64!', {}])
      await fail('op', { body: { photo } });
    expect(api.received).toHaveLength(3);
  });

  test('a Content-Type chooses among the bodies, and a list is a JSON Patch', async () => {
    const content = {
      'application/json-patch+json': {},
      'application/merge-patch+json': {},
      'application/octet-stream': {},
    };
    const { call, api } = await serveDocument({ '/a': { patch: { operationId: 'op', requestBody: { content } } } });
    await call('op', { body: '{"a":1}' });
    await call('op', { body: [] });
    await call('call_api', {
      name: 'op',
      arguments: { body: 'aGk=' },
      headers: { 'Content-Type': 'application/octet-stream' },
    });
    expect(api.received.map(({ headers, body }) => `${headers['content-type']} ${body}`)).toEqual([
      'application/merge-patch+json {"a":1}',
      'application/json-patch+json []',
      'application/octet-stream hi',
    ]);
  });

  test('with no host, the error names --base-url', async () => {
    const { fail } = await serve([fileOf('api.json', { swagger: '2.0', basePath: '/v1', paths: many(1) })]);
    expect((await fail('op0')).error).toContain('--base-url https://HOST/v1');
  });
});

describe('credentials', () => {
  const key = (location, name) => ({ type: 'apiKey', in: location, name });
  const securitySchemes = {
    header: key('header', 'X-App'),
    query: key('query', 'app'),
    cookie: key('cookie', 'sid'),
    raw: key('header', 'Authorization'),
    bearer: { type: 'http', scheme: 'Bearer' },
    basic: { type: 'http', scheme: 'basic' },
    oauth: { type: 'oauth2', flows: { clientCredentials: { tokenUrl: '/token' } } },
  };
  const env = { KEY: SECRET, PAIR: `me:${SECRET}`, ID: 'me' };
  const secured = (security, args, path = '/a') =>
    serveDocument({ [path]: { get: { operationId: 'op', security } } }, { components: { securitySchemes } }, args, env);

  test.each([
    ['header=KEY', { headers: { 'x-app': SECRET } }],
    ['query=KEY', { query: { app: SECRET } }],
    ['cookie=KEY', { headers: { cookie: `sid=${SECRET}` } }],
    ['bearer=KEY', { headers: { authorization: `Bearer ${SECRET}` } }],
    ['basic=PAIR', { headers: { authorization: `Basic ${btoa(`me:${SECRET}`)}` } }],
    ['oauth=KEY', { headers: { authorization: `Bearer ${SECRET}` } }],
    ['oauth=ID:KEY', { headers: { authorization: `Bearer ${SECRET}-fetched` } }],
  ])('--auth %s is sent, and hidden', async (auth, sent) => {
    const { call, api } = await secured(
      [{}, ...Object.keys(securitySchemes).map((name) => ({ [name]: [] }))],
      ['--auth', auth],
    );
    expect(JSON.stringify(await call('op'))).not.toContain(SECRET);
    expect(api.received.at(-1)).toMatchObject(sent);
  });

  test('schemes of one alternative are needed together, and the error shows the flags', async () => {
    const { fail, api } = await secured([{ header: [], query: [] }, { bearer: [] }], ['--auth', 'header=KEY']);
    expect((await fail('op')).error).toContain('--auth query=ENV_VAR, or --auth bearer=ENV_VAR');
    expect(api.received).toEqual([]);
  });

  test('--header meets a scheme, and an operation without security gets no credential', async () => {
    const { call, api } = await secured([{ bearer: [] }], ['--header', 'Authorization: Bearer ${KEY}']);
    expect(JSON.stringify(await call('op'))).not.toContain(SECRET);
    expect(api.received[0].headers.authorization).toBe(`Bearer ${SECRET}`);
    const open = await secured([], ['--auth', 'bearer=KEY']);
    await open.call('op');
    expect(open.api.received[0].headers).not.toHaveProperty('authorization');
  });

  test('any name of --secrets can be used in --header and --auth', async () => {
    const secrets = ['--secrets', fileOf('.env', `my-key=${SECRET}\nmy.team=blue-team`)];
    const flags = ['--auth', 'bearer=my-key', '--header', 'X-Team=${my.team}'];
    const { call, api } = await secured([{ bearer: [] }], [...secrets, ...flags]);
    await call('op');
    expect(api.received[0].headers).toMatchObject({ authorization: `Bearer ${SECRET}`, 'x-team': 'blue-team' });
  });

  test('a 401 on a key named Authorization hints at the prefix', async () => {
    const { fail } = await secured([{ raw: [] }], ['--auth', 'raw=KEY'], '/denied');
    expect((await fail('op')).warnings[0]).toContain('"Bearer "');
  });

  test.each([
    [['--auth', 'nope=KEY'], 'Choose from: header'],
    [['--auth', `bearer=${SECRET}`], 'SCHEME=ENV_VAR'],
    [['--base-url', `htps://me:${SECRET}@api.test`], 'https://'],
    [['OTHER', '--auth', 'bearer=KEY'], '--config'],
  ])('%j is wrong usage, and no value is printed', async (args, advice) => {
    const file = () => fileOf('api.json', documentOf('https://api.test', many(1), { components: { securitySchemes } }));
    const { code, stderr } = await runCli([file(), ...args.map((arg) => (arg === 'OTHER' ? file() : arg))]);
    expect([code, stderr.includes(advice), stderr.includes(SECRET)]).toEqual([2, true, false]);
  });
});

test.each(['/malformed', '/other', '/empty', '/references', '/missing', 'x/bad-port', 'SCHEME'])(
  'what is said of the URL %s holds neither its password nor its query',
  async (path) => {
    const api = await startApi({
      '/malformed': (_request, response) => response.end('{"openapi": '),
      '/empty': () => documentOf(undefined, {}),
      '/references': () => documentOf(undefined, { '/a': { $ref: `missing?code=${SECRET}#/a` } }),
      '/missing': (_request, response) => response.writeHead(404).end(),
    });
    const url = `${path === 'SCHEME' ? 'htp' : 'http'}://me:${SECRET}@127.0.0.1:${api.port}${path}?v=${SECRET}-2`;
    const { code, stdout, stderr } = await runCli(['check', url]);
    expect(code).toBeGreaterThan(0);
    expect(stdout + stderr).toContain(`://127.0.0.1:${api.port}${path}`);
    expect(stdout + stderr).not.toContain(SECRET);
  },
);

describe('--config', () => {
  test('check takes the file of an HTTP server', async () => {
    const source = fileOf('api.json', documentOf('https://api.test', many(1)));
    const config = fileOf('postern.json', {
      sources: source,
      transport: 'http',
      host: '::1',
      port: 4000,
      token: SECRET,
    });
    expect(await runCli(['check', '--config', config])).toMatchObject({ code: 0, stderr: '' });
  });

  test("YAML's numbers keep their spelling, and a document's header beats the general one in any case", async () => {
    const api = await startApi();
    const root = tempDir({
      'api.json': documentOf(api.url, many(1)),
      'postern.yaml': `
documents: [{ source: api.json, headers: { x-version: 1.10 } }]
headers: [X-Version: 1, X-Agent: 007]
readOnly: True`,
    });
    await (await serve(['--config', join(root, 'postern.yaml')])).call('op0');
    expect(api.received[0].headers).toMatchObject({ 'x-version': '1.10', 'x-agent': '007' });
  });

  test('gives each document its own settings, and a flag beats it', async () => {
    const [one, two] = await Promise.all([startApi(), startApi()]);
    const document = documentOf(undefined, many(2), {
      security: [{ key: [] }],
      components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
    });
    const config = `
documents:
  - { source: a.json, prefix: a, base-url: "${one.url}", auth: { key: A }, exclude: op1 }
  - { source: b.json, prefix: b, baseUrl: "${two.url}", auth: { key: B } }
secrets: keys.env
read-only: true
tools: Search
allowHost: [127.0.0.1]`;
    const root = tempDir({
      'a.json': document,
      'b.json': document,
      'keys.env': 'A=aaa111aaa\nB=bbb222bbb',
      'postern.yaml': config,
    });
    const { client, call } = await serve(['--config', join(root, 'postern.yaml'), '--tools', 'direct']);
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name).filter((name) => name.includes('_op'))).toEqual(['a_op0', 'b_op0', 'b_op1']);
    expect(tools.find(({ name }) => name === 'call_api').annotations.readOnlyHint).toBe(true);
    await Promise.all([call('a_op0'), call('b_op0')]);
    expect([one, two].map(({ received }) => received[0].headers.authorization)).toEqual([
      'Bearer aaa111aaa',
      'Bearer bbb222bbb',
    ]);
  });

  test.each([
    [{ readOnyl: true }, '"readOnyl": there is no such option. Write "readOnly"'],
    [{ readOnly: 'yes' }, '"readOnly": It must be true or false'],
    [{ secrets: { a: 1 } }, '"secrets": It must be text'],
    [{ headers: 'no name' }, '"headers": Write'],
    [{ port: 99999 }, '"port": It must be'],
    [{ documents: [{ source: 'a.json', baseUrl: 'ftp://x' }] }, '"documents[0].baseUrl"'],
  ])('%j is refused by name', async (config, message) => {
    expect(await runCli(['--config', fileOf('postern.json', config)])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
