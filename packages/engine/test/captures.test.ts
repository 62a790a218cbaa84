import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startApi } from '../../../test/support/api';
import { tempDir } from '../../../test/support/files';
import { KEY, shopDocument, shopEngine, shopFiles, TOKEN } from './agent-support';
import { openEngine } from './support';

async function loggedIn(options, routes) {
  const shop = await shopEngine(options, routes);
  const login = await shop.call('call_api', { name: 'logIn', capture: { grant: 'access_token', me: 'user.id' } });
  expect(login).toMatchObject({ captured: ['grant', 'me'], body: expect.stringContaining('<redacted>') });
  return { ...shop, use: (input) => shop.call('call_api', { session: login.session, ...input }) };
}

test('a capture is sent in arguments and headers, and never shown', async () => {
  const { use, api } = await loggedIn();
  const results = [
    await use({ name: 'getItem', arguments: { id: '{{me}}' }, headers: { 'X-Grant': 'is {{grant}}' } }),
    await use({ name: 'addItem', arguments: { body: { owner: '{{me}}', note: '<{{grant}}>' } } }),
    await use({ name: 'addItem', arguments: { body: { note: '{{grant}}' } }, dryRun: true }),
  ];
  const [, item, added] = api.received;
  expect([item.path, item.headers['x-grant'], added.body]).toEqual([
    '/items/58',
    `is ${TOKEN}`,
    `{"owner":58,"note":"<${TOKEN}>"}`,
  ]);
  expect(JSON.stringify(results)).not.toContain(TOKEN);
});

test("Authorization made from a capture replaces the operator's, for that call, and needs none", async () => {
  const headers = { authorization: 'Bearer {{grant}}' };
  const { use, api } = await loggedIn();
  await use({ name: 'listItems', headers });
  await use({ name: 'listItems' });
  expect(api.received.slice(1).map((request) => request.headers.authorization)).toEqual([
    `Bearer ${TOKEN}`,
    `Bearer ${KEY}`,
  ]);
  await expect(use({ name: 'listItems', headers: { Authorization: 'Bearer {{other}}' } })).rejects.toThrow(
    'is a credential',
  );
  expect((await (await loggedIn({ auth: undefined })).use({ name: 'listItems', headers })).statusCode).toBe(200);
});

test("a source's secret, once captured, goes only to the origin that gave it", async () => {
  const { api, cwd } = await shopFiles({ '/login': () => ({ access_token: KEY }) });
  const document = shopDocument(api.url);
  document.paths['/partner'].post.security = undefined;
  const { call } = await openEngine({
    sources: join(tempDir({ 'api.json': document }), 'api.json'),
    secrets: join(cwd, 'secrets.env'),
    auth: { key: 'KEY' },
  });
  const tell = async (text, session) =>
    (await call('call_api', { name: 'tellPartner', dryRun: true, arguments: { body: { text } }, session })).warnings;
  expect(await tell('hello')).toBeUndefined();
  const { session } = await call('call_api', { name: 'logIn', capture: { grant: 'access_token' } });
  expect(await tell('{{grant}}', session)).toEqual([expect.stringMatching(/refused.*\{\{grant\}\}/)]);
});

test('a captured secret goes to no other origin, not even inside a file', async () => {
  const { use } = await loggedIn({ allowHost: ['127.0.0.1', 'partner.test'] });
  for (const input of [
    { arguments: { body: { text: '{{grant}}' } } },
    { arguments: { body: { base64: '{{grant}}' } } },
    { headers: { 'X-A': '{{grant}}' } },
  ]) {
    expect((await use({ name: 'tellPartner', dryRun: true, ...input })).warnings).toEqual([
      expect.stringMatching(/refused.*\{\{grant\}\}/),
    ]);
  }
  expect(
    (await use({ name: 'tellPartner', dryRun: true, arguments: { body: { text: '{{me}}' } } })).warnings,
  ).toBeUndefined();
});

test('a capture cannot cut up or test a secret, and one that misses says so', async () => {
  const { call, api } = await shopEngine();
  const capture = { part: 'access_token[0:8]', guess: `starts_with(access_token, '9f')`, gone: 'nope' };
  const { session, warnings } = await call('call_api', { name: 'logIn', capture });
  expect(warnings).toContainEqual(expect.stringContaining('{{gone}} was not captured'));
  const echo = await call('call_api', {
    name: 'addItem',
    session,
    arguments: { body: { b: '{{guess}}', c: '{{other}}' } },
  });
  expect(JSON.parse(JSON.parse(echo.body).body)).toMatchObject({
    b: false,
    c: '{{other}}',
  });
  expect(echo.warnings).toContainEqual(expect.stringMatching(/\{\{other\}\} is sent as it stands/));
  const part = { name: 'addItem', session, arguments: { body: { a: '{{part}}' } } };
  await call('call_api', part).catch(() => {});
  expect(JSON.stringify(api.received)).not.toContain('9f8e');
});

test('after a capture has missed, neither its name nor an earlier value is sent', async () => {
  const { use, sent } = await loggedIn({}, { '/items/2': () => ({ hook: 2 }) });
  const write = (secret) => use({ name: 'addItem', arguments: { body: { secret } } });
  await use({ name: 'getItem', arguments: { id: 2 }, capture: { grant: 'secret', fresh: 'secret' } });
  for (const text of ['{{grant}}', '{{fresh}}', 'is {{ grant }}']) {
    await expect(write(text)).rejects.toMatchObject({ type: 'capture_missing' });
  }
  expect(sent()).not.toContain('POST /items');
  await use({ name: 'logIn', capture: { grant: 'access_token' } });
  expect((await write('{{grant}}')).statusCode).toBe(200);
});

test('a captured long integer stays a number, and digits in quotes stay text', async () => {
  const body = '{"id":9007199254740993,"code":"9007199254740995","owner":{"ids":[9007199254740997]}}';
  const { use, api } = await loggedIn({}, { '/file': (_, response) => void response.end(body) });
  await use({ name: 'getFile', capture: { id: 'id', code: 'code', owner: 'owner' } });
  await use({ name: 'addItem', arguments: { body: { id: '{{id}}', code: '{{code}}', owner: '{{owner}}' } } });
  expect(api.received.at(-1).body).toBe(body);
  await use({ name: 'getItem', arguments: { id: '{{id}}' }, headers: { 'X-A': 'is {{id}}' } });
  expect(api.received.at(-1)).toMatchObject({
    path: '/items/9007199254740993',
    headers: { 'x-a': 'is 9007199254740993' },
  });
});

test('a value that is captured under a sensitive name is hidden from that response on', async () => {
  const { call } = await shopEngine({}, { '/login': () => ({ value: TOKEN }) });
  expect((await call('call_api', { name: 'logIn', capture: { token: 'value' } })).body).toBe('{"value":"<redacted>"}');
});

test.each([
  [
    'call_api',
    { name: 'addItem', arguments: { body: { config: [{ secret: '<redacted>' }] } } },
    'arguments.body.config[0].secret',
  ],
  ['call_api', { name: 'listItems', headers: { 'X-A': 'a <redacted>' } }, 'headers.X-A'],
  ['call_api', { url: '/items?sig=%3Credacted%3E' }, 'url'],
  [
    'run_request',
    { requestId: 'Saved note', environmentOverrides: { title: '<redacted>' } },
    'environmentOverrides.title',
  ],
  ['run_request', { requestId: 'Saved note', body: '{"a":"<redacted>"}' }, 'body'],
  ['run_collection', { collectionId: 'Shop', data: [{ title: '<redacted>' }] }, 'data[0].title'],
])('%s refuses %j', async (tool, input, place) => {
  const { call, sent } = await shopEngine({ allowEdits: true });
  await expect(call(tool, input)).rejects.toMatchObject({
    type: 'redacted_in_request',
    message: expect.stringContaining(`${place} holds`),
  });
  expect(sent()).toEqual([]);
});

test('the password flow trades user:password for a token, once', async () => {
  const api = await startApi({ '/token': () => ({ access_token: TOKEN, expires_in: 3600 }) });
  const components = {
    securitySchemes: { key: { type: 'oauth2', flows: { password: { tokenUrl: '/token', scopes: {} } } } },
  };
  const cwd = tempDir({
    'api.json': { ...shopDocument(api.url), components },
    'secrets.env': 'LOGIN=ada:open:sesame&42',
  });
  const engine = await openEngine({
    sources: join(cwd, 'api.json'),
    secrets: join(cwd, 'secrets.env'),
    auth: 'key=LOGIN',
  });
  for (const name of ['listItems', 'getFile']) await engine.call('call_api', { name });
  const [grant, ...calls] = api.received;
  expect(Object.fromEntries(new URLSearchParams(grant.body))).toEqual({
    grant_type: 'password',
    username: 'ada',
    password: 'open:sesame&42',
  });
  expect(calls.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${TOKEN}`, `Bearer ${TOKEN}`]);
});

test('a credential that names no capture says which there are, or that the session is missing', async () => {
  const { use, call } = await loggedIn();
  const input = { name: 'listItems', headers: { Authorization: 'Bearer {{grnt}}' } };
  await expect(use(input)).rejects.toThrow('Nothing is captured as {{grnt}}. This session has {{grant}}, {{me}}.');
  await expect(call('call_api', input)).rejects.toThrow('Give the "session" that captured {{grnt}}');
});
