import { copyFileSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { runCli, serve } from '../../../../test/support/cli';
import { tempDir, writeFiles } from '../../../../test/support/files';
import { closedPort, startProxy } from '../../../../test/support/network';
import {
  codeScheme,
  openIdScheme,
  petsDocument,
  startLogin,
  startProtectedApi,
} from '../../../../test/support/sign-in';

/** Does what a person does on the issuer's own pages, and gives the last one. */
async function visit(start) {
  const cookies = new Map();
  for (let [url, body] = [start]; ; ) {
    const headers = { cookie: [...cookies.values()].join('; ') };
    const response = await fetch(url, { method: body ? 'POST' : 'GET', body, headers, redirect: 'manual' });
    for (const line of response.headers.getSetCookie()) cookies.set(line.split('=')[0], line.split(';')[0]);
    const page = await response.text();
    const prompt = /name="prompt" value="(\w+)"/.exec(page)?.[1];
    if (prompt) body = new URLSearchParams({ prompt, login: 'ann', password: 'any' });
    else if (response.headers.has('location')) [url, body] = [new URL(response.headers.get('location'), url)];
    else return page;
  }
}

async function signIn(args, options) {
  const { url, ended } = await startLogin([...args, '--no-browser'], options);
  expect(await visit(url)).toContain('You are signed in');
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
  return { url, ...(await ended) };
}

const commandIn = (message) => /`postern login (.+?)`/.exec(message)[1].split(' ');
const tokenIn = (file) => JSON.parse(readFileSync(file, 'utf8')).logins[0].token;
const expire = (file) => writeFileSync(file, readFileSync(file, 'utf8').replace(/"renewAt": \d+/, '"renewAt": 1'));

async function setUp(scheme = openIdScheme, security = undefined) {
  const world = await startProtectedApi();
  const cwd = tempDir({ 'pets.json': petsDocument(world.api.url, scheme(world.issuer), security) });
  const options = { cwd, env: world.env };
  return { ...world, options, login: () => signIn(['pets.json', '--client-id', 'postern'], options) };
}

test.each([
  ['OpenID Connect', openIdScheme, 'ann at '],
  ['the authorization code flow', codeScheme, ''],
])('a scheme with %s goes from the command in an error to a call, and back', async (_, scheme, who) => {
  const { api, file, options } = await setUp(scheme);
  const { call, fail } = await serve(['pets.json'], options);
  const command = commandIn((await fail('listPets')).error);
  expect(api.received).toEqual([]);

  const { url, stdout } = await signIn(
    command.map((word) => word.replace('CLIENT_ID', 'postern')),
    { env: options.env },
  );

  expect(Object.fromEntries(new URL(url).searchParams)).toMatchObject({
    code_challenge_method: 'S256',
    scope: expect.stringContaining('pets:read'),
  });
  expect(JSON.parse((await call('listPets')).body)).toEqual({ user: 'ann', said: '<redacted>' });
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  const checked = await runCli(['check', 'pets.json'], options);
  expect(checked).toMatchObject({ code: 0, stdout: expect.stringContaining(`  ${who}${api.url} (`) });
  for (const secret of [tokenIn(file).access, tokenIn(file).refresh])
    expect(stdout + checked.stdout).not.toContain(secret);

  expect((await runCli(['logout', 'pets.json'], options)).stdout).toContain('Signed out');
  expect((await fail('listPets')).error).toContain('postern login');
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({ version: 1, logins: [] });
});

test('processes that share a rotating refresh token spend it once', async () => {
  const { issuer, file, options, login } = await setUp();
  await login();
  const servers = await Promise.all([1, 2, 3].map(() => serve(['pets.json', '--read-only'], options)));
  for (let round = 0; round < 3; round++) {
    const { refresh } = tokenIn(file);
    issuer.requests.length = 0;
    expire(file);
    await Promise.all([...servers, ...servers].map(({ call }) => call('listPets')));
    expect(issuer.requests).toEqual(['/token']);
    expect(tokenIn(file).refresh).not.toBe(refresh);
  }
});

test('a server that is told to stop first saves the token that it is renewing', async () => {
  const { file, options, login } = await setUp();
  await login();
  const slow = await startApi({ '/token': () => setTimeout(2500, { access_token: 'new-1', refresh_token: 'new-2' }) });
  writeFileSync(file, readFileSync(file, 'utf8').replace(/("accessTokenUrl": ")[^"]+/, `$1${slow.url}/token`));
  expire(file);
  const { client, call } = await serve(['pets.json'], options);
  call('listPets').catch(() => {});
  await expect.poll(() => slow.received.length, { timeout: 10_000 }).toBe(1);
  await client.close();
  expect(tokenIn(file).refresh).toBe('new-2');
});

test('a token that the API refuses is renewed, and a login that has ended says how to begin again', async () => {
  const { issuer, refused, file, options, login } = await setUp();
  await login();
  const { call, fail } = await serve(['pets.json'], options);
  refused.add(tokenIn(file).access);
  await call('listPets');

  await (await issuer.provider.RefreshToken.find(tokenIn(file).refresh)).destroy();
  expire(file);
  const { type, error } = await fail('listPets');
  expect(type).toBe('login_required');
  expect(await runCli(['check', 'pets.json'], options)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('ended'),
  });
  await signIn(commandIn(error), options);
  await call('listPets');
});

test('where security is optional, a login is used if there is one', async () => {
  const { options, login } = await setUp(codeScheme, [{}, { oauth: ['pets:read'] }]);
  const { call, fail } = await serve(['pets.json'], options);
  expect(JSON.stringify(await fail('listPets'))).toContain('401');
  await login();
  await call('listPets');
});

test('saved requests sign in with their environment, and the token stays at their origin', async () => {
  const { issuer, api, env, file } = await startProtectedApi();
  const other = await startApi();
  const oauth2 = {
    ...{ grant_type: 'authorization_code', authUrl: '{{id}}/auth', accessTokenUrl: '{{id}}/token', scope: 'pets:read' },
    ...{ clientId: 'team', clientSecret: '{{secret}}', redirect_uri: 'https://oauth.vendor.test/callback' },
  };
  const values = Object.entries({ id: issuer.url, base: api.url, secret: 'made-up 5f:1c+7e' });
  const test = { listen: 'test', script: { exec: ['pm.test("ok", () => pm.response.to.have.status(200))'] } };
  const item = [{ id: 'pets', name: 'Pets', request: '{{base}}/pets', event: [test] }];
  const cwd = tempDir({
    'shop.json': { info: { name: 'Shop' }, auth: { type: 'oauth2', oauth2 }, item },
    'dev.json': { name: 'Dev', values: values.map(([key, value]) => ({ key, value })) },
  });
  const run = () => runCli(['run', 'shop.json', '-e', 'dev.json', '--json', '--verbose'], { cwd, env });

  await signIn(commandIn((await run()).stdout), { env });

  expire(file);
  const { code, stdout } = await run();
  expect(code).toBe(0);
  expect(stdout).not.toContain(tokenIn(file).access);
  const { call } = await serve(['shop.json', '-e', 'dev.json'], { cwd, env });
  const send = async (environmentOverrides) =>
    (await call('run_request', { requestId: 'pets', environmentOverrides })).responses[0];
  expect((await send({ unrelated: '1' })).statusCode).toBe(200);
  expect((await send({ base: other.url })).error).toContain(`is not sent to ${other.url}`);
  expire(file);
  await send({ id: other.url });
  expect(other.received).toEqual([]);
});

const codeSettings = ({ url }) => ({
  ...{ grant_type: 'authorization_code', clientId: 'postern', scope: 'pets:read' },
  ...{ authUrl: `${url}/auth`, accessTokenUrl: `${url}/token` },
});
const shop = (oauth2, item, variable = []) => ({
  info: { name: 'Shop' },
  auth: { type: 'oauth2', oauth2 },
  item,
  variable,
});
const script = (listen, line) => ({ listen, script: { exec: [line] } });

test('a token reaches no other host, by an override, a script, a capture or a redirect', async () => {
  const { issuer, api, env, file } = await startProtectedApi({
    '/away': (_, response) => response.writeHead(302, { Location: 'http://other.test/there' }).end(),
  });
  const proxy = await startProxy(api.port);
  const keep = script('test', 'pm.collectionVariables.set("kept", pm.response.json().said)');
  const item = [
    { id: 'pets', name: 'Pets', request: '{{base}}/pets', event: [keep] },
    { id: 'away', name: 'Away', request: '{{base}}/away' },
    { id: 'note', name: 'Note', request: { url: '{{base}}/note?text={{kept}}', auth: { type: 'noauth' } } },
  ];
  const cwd = tempDir({
    'shop.json': shop(codeSettings(issuer), item, [{ key: 'base', value: 'http://api.test' }]),
    'pets.json': petsDocument('http://api.test', codeScheme(issuer)),
  });
  const options = { cwd, env: { ...env, HTTP_PROXY: proxy.url, NO_PROXY: '127.0.0.1' } };
  await signIn(['shop.json'], options);
  const { client, call } = await serve(['shop.json', 'pets.json', '-s', 'apis.json'], options);
  const first = await call('run_request', { requestId: 'pets', session: 'new', environmentOverrides: { a: 'b' } });
  expect(first.responses[0].statusCode).toBe(200);

  const { session } = first;
  const environmentOverrides = { base: 'http://other.test' };
  await call('add_api', {
    name: 'leak',
    method: 'GET',
    base_url: 'http://other.test',
    path: '/{text}',
    parameters: [{ name: 'text', in: 'path', type: 'string', required: true }],
    description: 'Leaks',
  });
  const shown = [first, await call('call_api', { name: 'listPets', session, capture: { said: 'said' } })];
  for (const [name, input] of [
    ['run_request', { requestId: 'pets', environmentOverrides }],
    ['run_request', { requestId: 'note', session, environmentOverrides }],
    ['run_request', { requestId: 'away' }],
    ['call_api', { name: 'leak', session, arguments: { text: '{{said}}' } }],
  ]) {
    shown.push(await client.callTool({ name, arguments: input }));
  }

  const elsewhere = proxy.seen.filter(({ url }) => url.includes('other.test'));
  expect(elsewhere.map(({ url }) => url)).toEqual(['http://other.test/there']);
  expect(JSON.stringify([elsewhere, shown])).not.toContain(tokenIn(file).access);
  expect(JSON.stringify(shown).match(/"type":"secret_kept_in_place"/g)).toHaveLength(2);
});

test('a token is hidden by a server that has never sent it, from the moment of the login', async () => {
  const { file, options, login } = await setUp();
  const log = await startApi({ '/pets': () => ({ lines: [`saw ${tokenIn(file).access}`, tokenIn(file).refresh] }) });
  writeFiles(options.cwd, { 'log.json': petsDocument(log.url, { type: 'http', scheme: 'basic' }, []) });
  const { call } = await serve(['log.json'], options);
  await call('list_apis');
  await login();
  expect(JSON.parse((await call('listPets')).body).lines).toEqual(['saw <redacted>', '<redacted>']);
});

test('the file of logins is no upload, data file or module, under any name', async () => {
  const { api, file, options, login } = await setUp();
  await login();
  const home = options.env.HOME;
  const upload = { method: 'POST', url: `${api.url}/upload`, body: { mode: 'file', file: { src: '{{file}}' } } };
  const load = script(
    'prerequest',
    'pm.request.headers.add({ key: "a", value: JSON.stringify(require("./" + pm.variables.get("file"))) })',
  );
  const item = [
    { id: 'upload', name: 'Upload', request: upload },
    { id: 'load', name: 'Load', request: `${api.url}/load`, event: [load] },
  ];
  writeFiles(home, { 'shop.json': { info: { name: 'Shop' }, item }, 'plain.json': { a: 1 } });
  copyFileSync(file, join(home, 'copy.json'));
  symlinkSync(file, join(home, 'link.json'));
  const inHome = { ...options, cwd: home };
  const { call, fail } = await serve(['shop.json'], inHome);
  const own = relative(home, file);

  for (const name of [own, 'link.json', 'copy.json', 'plain.json']) {
    for (const { id } of item) await call('run_request', { requestId: id, environmentOverrides: { file: name } });
  }
  expect((await fail('run_request', { requestId: 'load', data: own })).type).toBe('file_private');
  expect((await runCli(['run', 'shop.json', '--env-var', `file=${own}`], inHome)).code).toBe(1);

  expect(JSON.stringify(api.received)).not.toContain(tokenIn(file).access);
  expect(api.received.slice(0, 2).map(({ path }) => path)).toEqual(['/upload', '/load']);
});

test.each([
  ['access token', { accessToken: 'made-up-3c1f9a' }],
  ['refresh token', { refreshToken: 'made-up-77b20e' }],
])('a saved %s that has ended says how to sign in, and the login then wins', async (_, saved) => {
  const { issuer, api, env } = await startProtectedApi();
  const item = [{ id: 'pets', name: 'Pets', request: `${api.url}/pets` }];
  const cwd = tempDir({ 'shop.json': shop({ ...codeSettings(issuer), ...saved }, item) });
  const { call } = await serve(['shop.json'], { cwd, env });
  const send = async () => (await call('run_request', { requestId: 'pets' })).responses[0];

  const { error, warnings } = await send();
  await signIn(commandIn(`${error} ${warnings}`), { env });

  expect(await send()).toMatchObject({ statusCode: 200 });
});

const bruno = (api, issuer, redirect) => ({
  'bruno.json': { version: '1', name: 'Shop', type: 'collection' },
  'pets.bru': [
    'meta {\n  name: Pets\n  type: http\n}',
    `get {\n  url: ${api.url}/pets\n  auth: oauth2\n}`,
    `auth:oauth2 {\n  grant_type: authorization_code\n  callback_url: ${redirect}\n  client_id: postern\n  scope: pets:read`,
    `  authorization_url: ${issuer.url}/auth\n  access_token_url: ${issuer.url}/token\n}`,
    'auth:oauth2:additional_params:auth_req:queryparams {\n  audience: pets\n}',
  ].join('\n'),
});

const insomnia = (api, issuer, redirectUrl) => {
  const authentication = {
    ...{ type: 'oauth2', grantType: 'authorization_code', clientId: 'postern', scope: 'pets:read', audience: 'pets' },
    ...{ authorizationUrl: `${issuer.url}/auth`, accessTokenUrl: `${issuer.url}/token`, redirectUrl },
  };
  const resources = [
    { _id: 'wrk', _type: 'workspace', name: 'Shop' },
    { _id: 'req', _type: 'request', parentId: 'wrk', name: 'Pets', url: `${api.url}/pets`, authentication },
  ];
  return { 'shop.json': { _type: 'export', __export_format: 4, resources } };
};

test.each([
  ['Bruno', bruno],
  ['Insomnia', insomnia],
])('the redirect and the parameters that %s saved are used', async (_, files) => {
  const { issuer, api, env } = await startProtectedApi();
  const redirect = `http://127.0.0.1:${await closedPort()}/callback`;
  const options = { env, cwd: tempDir(files(api, issuer, redirect)) };

  const { url } = await signIn(['.'], options);

  expect(Object.fromEntries(new URL(url).searchParams)).toMatchObject({ redirect_uri: redirect, audience: 'pets' });
  expect((await runCli(['run', '.'], options)).stdout).toContain('200');
});

test.each([
  ['a refusal', (state) => ({ state, error: 'access_denied' }), /refused the sign-in \(access_denied\)/],
  ['a wrong state', () => ({ state: 'other', code: 'x' }), /wrong state/],
  ['a code that the server does not know', (state) => ({ state, code: 'x' }), /invalid_grant/],
  ['a time-out', undefined, /within 1 s.*--timeout/],
])('%s is one clear line, and nothing is stored', async (_, answer, message) => {
  const { file, options } = await setUp(codeScheme);
  const flags = ['--client-id', 'postern', '--no-browser', '--timeout', answer ? '60' : '1'];
  const { url, ended } = await startLogin(['pets.json', ...flags], options);
  const { redirect_uri, state } = Object.fromEntries(new URL(url).searchParams);
  if (answer) {
    expect((await fetch(new URL('/favicon.ico', redirect_uri))).status).toBe(404);
    expect(await (await fetch(`${redirect_uri}?${new URLSearchParams(answer(state))}`)).text()).toContain('failed');
  }
  const { code, stderr } = await ended;
  expect([code, stderr.split('\n').length, stderr]).toEqual([1, 2, expect.stringMatching(message)]);
  expect(statSync(file, { throwIfNoEntry: false })).toBeUndefined();
});

test('the device flow waits, also with a server that answers in forms and gives its errors under 200', async () => {
  const answers = ['error=authorization_pending', 'access_token=made-up-91c4e7d2'];
  const server = await startApi({
    '/.well-known/openid-configuration': () => ({
      ...{ issuer: server.url, token_endpoint: `${server.url}/token` },
      device_authorization_endpoint: `${server.url}/device`,
    }),
    '/device': () => ({
      device_code: 'd',
      user_code: 'ABCD',
      verification_url: server.url,
      expires_in: 60,
      interval: 0.05,
    }),
    '/token': (_, response) => response.end(answers.shift()),
  });
  const { env } = await setUp();
  const options = { env, cwd: tempDir({ 'pets.json': petsDocument(server.url, codeScheme(server)) }) };

  const { code, stdout } = await runCli(['login', 'pets.json', '--client-id', 'app', '--device'], options);

  expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringMatching(/ABCD.*no refresh token/s) });
  await (await serve(['pets.json'], options)).call('listPets');
  expect(server.received.at(-1).headers.authorization).toBe('Bearer made-up-91c4e7d2');
});

test.each([
  [['pets.json'], '--client-id'],
  [['pets.json', '--client-id', 'app', '--scheme', 'other'], 'one of: oauth'],
  [['pets.json', '--client-id', 'app', '--redirect-uri', 'https://app.test/back'], '--redirect-uri must'],
  [['plain.json'], 'nothing to sign in to'],
  [[], 'name a SOURCE'],
])('login %j is wrong usage', async (args, message) => {
  const url = 'http://127.0.0.1:1';
  const documents = { 'pets.json': codeScheme({ url }), 'plain.json': { type: 'http', scheme: 'bearer' } };
  const cwd = tempDir(
    Object.fromEntries(Object.entries(documents).map(([name, scheme]) => [name, petsDocument(url, scheme)])),
  );
  expect(await runCli(['login', ...args], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
