import { createHmac } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { runCli, serve } from '../../../../test/support/cli';
import { tempDir, writeFiles } from '../../../../test/support/files';

const TOKEN = 'tk-4f9Qz71xLm';
const SECRET = 'Zx81-quiet-river';

async function setUp(files) {
  const api = await startApi({
    '/login': () => ({ token: TOKEN, users: [{ id: 1 }, { id: 2 }] }),
    '/cookie': (_request, response) => response.setHeader('Set-Cookie', ['a=1', 'b=x=y; Path=/; HttpOnly']).end(),
    '/xml': (_request, response) => response.setHeader('Content-Type', 'text/xml').end('<r><id>4</id></r>'),
  });
  const root = tempDir({ '.git/HEAD': '', 'http-client.env.json': { dev: { host: api.url } }, ...files });
  const run = (args = [], env = {}) => runCli(['run', root, ...args], { env });
  return { api, root, run };
}

const LOGIN = `# @name login
POST /login

###
@token = {{login.response.body.$.token}}

### Me
GET /me?second={{login.users[1].id}}
Authorization: Bearer {{token}}
`;

async function runNamed(client, name, more = {}) {
  const { requests } = await client.call('list_requests');
  return client.call('run_request', { requestId: requests.find((each) => each.name === name).id, ...more });
}

describe('serving', () => {
  test('a named request is sent first, once in a session, and its token stays hidden', async () => {
    const { api, root } = await setUp({ 'api.http': LOGIN });
    const client = await serve([root]);

    const first = await runNamed(client, 'Me', { session: 'new' });
    const results = [first, await runNamed(client, 'Me', { session: first.session ?? first.run.session })];

    expect(api.received.map(({ url }) => url)).toEqual(['/login', '/me?second=2', '/me?second=2']);
    expect(api.received[2].headers.authorization).toBe(`Bearer ${TOKEN}`);
    expect(JSON.stringify(results)).not.toContain(TOKEN);
  });

  test('the policy decides about the request that is sent first', async () => {
    const { api, root } = await setUp({ 'api.http': LOGIN });
    const result = await runNamed(await serve([root, '--read-only']), 'Me').catch(({ message }) => message);
    expect(JSON.stringify(result)).toContain('--read-only');
    expect(api.received).toEqual([]);
  });

  test('a file that is saved later is seen by the next call, with the private environment hidden', async () => {
    const { api, root } = await setUp({ 'api.http': LOGIN });
    const client = await serve([root]);
    await client.call('list_requests');

    writeFiles(root, {
      'new/own.http': '### Own\nPOST /own\n\n{{phrase}} {{nested.inner}}',
      'http-client.private.env.json': { dev: { phrase: SECRET, nested: { inner: TOKEN } } },
    });
    const result = await runNamed(client, 'Own');

    expect(api.received[0].body).toBe(`${SECRET} ${TOKEN}`);
    expect(JSON.stringify(result)).toContain('<redacted> <redacted>');
  });

  test('the process environment is read only as --pass-env allows, while a run reads all', async () => {
    const { api, root, run } = await setUp({
      'api.http': '### Env\nPOST /env\n\n{{$processEnv SHOP_A}} {{$env.SHOP_B}}',
    });
    const env = { SHOP_A: SECRET, SHOP_B: '42' };

    const closed = await runNamed(await serve([root], { env }), 'Env');
    expect(JSON.stringify(closed)).toContain('--pass-env SHOP_A and --pass-env SHOP_B');
    expect(api.received).toEqual([]);

    const open = await runNamed(await serve([root, '--pass-env', 'SHOP_*'], { env }), 'Env');
    const { code, stdout } = await run(['--verbose'], env);
    expect(api.received.map(({ body }) => body)).toEqual([`${SECRET} 42`, `${SECRET} 42`]);
    expect(JSON.stringify(open)).toContain('<redacted> 42');
    expect({ code, shows: stdout.includes(SECRET) }).toEqual({ code: 0, shows: false });
  });
});

describe('running', () => {
  test('variables come from the nearest definition and the nearest environment file', async () => {
    const { api, root, run } = await setUp({
      'a.http': 'GET /{{n}}/{{who}}\n###\n@n = 1\n@who = root\n###\n@n = 2\nGET /{{n}}/{{who}}',
      'b/b.http': '@n = 3\n@n = 4\nGET /{{n}}/{{who}}/{{$dotenv KIND}}',
      'b/.env': 'KIND=7',
    });
    writeFiles(root, { 'b/http-client.env.json': { $shared: { who: 'b' }, dev: { host: `${api.url}/b` } } });

    await run();
    await run(['--env-var', 'n=9']);

    const urls = api.received.map(({ url }) => url);
    expect(urls).toEqual(['/1/root', '/2/root', '/b/4/b/7', '/9/root', '/9/root', '/b/9/b/7']);
  });

  test('files keep their bytes, and only <@ fills in variables', async () => {
    const bytes = Buffer.from([0, 255, 10, 13, 123, 123]);
    const { api, run } = await setUp({
      'in/api.http': `@v = é
@login = ann:pass word
POST /parts
Content-Type: multipart/form-data; boundary=b
Authorization: Basic {{login}}

--b

< ./a.bin
--b

<@latin1 ../b.txt
--b--

###
POST /private

< ../http-client.env.json`,
      'in/a.bin': bytes,
      'b.txt': Buffer.from('ü{{v}}\n', 'latin1'),
    });

    const { stdout } = await run();

    const parts = ['--b\r\n\r\n', bytes, '\r\n--b\r\n\r\nüé\n\r\n--b--'];
    expect(api.received.map((each) => each.bytes)).toEqual([Buffer.concat(parts.map((part) => Buffer.from(part)))]);
    expect(api.received[0].headers.authorization).toBe(`Basic ${btoa('ann:pass word')}`);
    expect(stdout).toContain('secrets');
  });

  test('handlers and assertions run', async () => {
    const { api, run } = await setUp({
      'after.js': `client.global.set('ids', jsonPath(response.body, '$.users[*].id'));
        client.global.headers.set('X-Trace', response.contentType.mimeType);
        client.exit();
        client.global.clearAll();`,
      'api.http': `POST /login

> after.js
?? status == 200
?? body users[1].id >= 2
?? body users isArray
?? js response.parsedBody.users.length == 2
?? header content-type includes xml

###
< {%
  const body = request.body.tryGetSubstituted();
  request.variables.set('mac', crypto.hmac.sha256().withTextSecret('k').updateWithText(body).digest().toHex());
%}
POST /xml?mac={{mac}}

{{ids}}

> {% client.test('id', () => client.assert(xpath(response.body, '//id') === '4', 'no id')); %}

###
GET /last/{{mac}}`,
    });

    const { code, stdout } = await run(['--json']);

    const mac = createHmac('sha256', 'k').update('[1,2]').digest('hex');
    expect(api.received.slice(1)).toMatchObject([
      { url: `/xml?mac=${mac}`, body: '[1,2]', headers: { 'x-trace': 'application/json' } },
      { url: '/last/%7B%7Bmac%7D%7D' },
    ]);
    expect(stdout).toMatch(/"passedTests": ?5,\s*"failedTests": ?1/);
    expect(code).toBe(1);
  });

  test('what cannot run fails alone, and check names its line', async () => {
    const { api, root, run } = await setUp({
      'api.http': `GRPC shop.test/Orders\n\n###\n# @disabled\nGET /off\n\n###\n${LOGIN}`,
      'empty.http': '',
    });

    const [ran, checked, empty] = [
      await run(),
      await runCli(['check', root]),
      await runCli(['run', join(root, 'empty.http')]),
    ];

    expect(api.received.map(({ path }) => path)).toEqual(['/login', '/me']);
    expect([ran.code, checked.code, empty.code]).toEqual([1, 1, 0]);
    expect(checked.stdout).toContain('api.http:1: gRPC');
    expect(checked.stdout).not.toContain('login.');
  });
});

test("JetBrains' Faker names and Window, a header in brackets and a comment after the URL are understood", async () => {
  const { api, run } = await setUp({
    'api.http': `# @name login
POST /login HTTP/1.1  # signs in

###
< {% request.variables.set('b', Window.btoa('a')) %}
POST /next // and goes on

{{login.response.headers['Content-Type']}} {{login.response.body.$.users.length}} {{b}}
{{$random.internet.emailAddress}}
{{$random.name.firstName}} {{$random.company.name}} {{$random.lorem.word}}`,
  });
  await run();
  expect(api.received).toMatchObject([
    { url: '/login' },
    { url: '/next', body: expect.stringMatching(/^application\/json 2 YQ==\n\S+@\S+\n[^{]+$/) },
  ]);
});

test('a script imports modules from its own folder, and keeps its line numbers', async () => {
  const { api, run } = await setUp({
    'http/lib/sign.js': `export * from './more.js';
      export const { one, rest: [two = 2] } = { one: 1, rest: [] };
      export function sign(text) { return text + one; }
      export default (() => 'plain')
      const hidden = 3
      export { hidden as three };`,
    'http/lib/more.js': 'export class Four { value = 4 }',
    'http/lib/after.js': `import * as all from './sign';\nclient.test('a', () => client.assert(all.three === 3));`,
    'http/api.http': `< {%
  import plain, {
    sign as signed, two, Four
  } from "./lib/sign";
  request.variables.set('v', [plain(), signed('s'), two, new Four().value].join('-'));
%}
GET /{{v}}

> lib/after.js
> {% import {
  one } from './lib/sign.js'
missing(one) %}`,
  });
  const { stdout } = await run();
  expect(api.received).toMatchObject([{ url: '/plain-s1-2-4' }]);
  expect(stdout).toContain('✓ a');
  expect(stdout).toMatch(/line 3\s+code +missing\(one\)/);
});

test('a handler has the cookies of the response, and jwt', async () => {
  const { api, run } = await setUp({
    'api.http': `GET /cookie

> {%
  const [{ value, httpOnly }] = response.cookiesByName('b');
  const { sub } = jwt.verify(jwt.sign({ sub: 'ann' }, 'k'), 'k');
  client.global.set('v', [response.cookies().length, value, httpOnly, sub].join('-'));
%}

###
GET /{{v}}`,
  });
  await run();
  expect(api.received[1].url).toBe('/2-x=y-true-ann');
});

test('an environment whose file is broken is not found, and the error says where', async () => {
  const { run } = await setUp({ 'api.http': 'GET /a', 'http-client.env.json': '{\n"dev": hunter2}' });
  const { code, stderr } = await run(['-e', 'dev']);
  expect(code).toBe(2);
  expect(stderr).toMatch(/not found: dev.*http-client\.env\.json is not valid JSON at line 2/s);
  expect(stderr).not.toContain('hunter2');
});

test('check finds a variable of another environment, however it is written', async () => {
  const { root } = await setUp({
    'api.http': 'GET http://shop.test/{{ page }}',
    'http-client.env.json': { dev: {}, live: { page: 1 } },
  });
  expect((await runCli(['check', root])).stdout).toContain('has a value only in live');
});
