import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startWebSocket } from '../../../../packages/runner/test/wire/servers';
import { environment, exportOf, folder, request, responseTag } from '../../../../packages/store/test/insomnia-samples';
import { startApi } from '../../../../test/support/api';
import { runCli, serve } from '../../../../test/support/cli';
import { tempDir } from '../../../../test/support/files';

const fileOf = (...resources) =>
  join(tempDir({ 'shop.json': exportOf(...resources), 'a.txt': 'file text' }), 'shop.json');
const post = (id, url, text, more?) =>
  request(id, { method: 'POST', url, body: { mimeType: 'text/plain', text }, ...more });
const rows = (fields) => Object.entries(fields).map(([name, value]) => ({ name, value }));

test('the base, the chosen environment and the folders apply in that order, and objects merge', async () => {
  const api = await startApi();
  const file = fileOf(
    environment('base', { data: { url: api.url, o: { a: 'base', b: 'base', c: 'base' }, 'x-y': 1 } }),
    environment('Dev', { parentId: 'base', data: { url: '{{ url }}/dev', o: { b: 'dev', c: 'dev' } } }),
    folder('outer', { environment: { url: '{{ _.url }}/outer', o: { c: 'outer' } } }),
    folder('inner', { parentId: 'outer', environment: { url: '{{ url }}/inner', o: { d: 'inner' } } }),
    post('a', '{{ _.url }}', "{{ _.o.a }} {{ o.b }} {{ _.o['c'] }} {{ _.o.d }} {{ _['x-y'] }}", { parentId: 'inner' }),
  );
  const { call } = await serve([file]);
  await call('run_request', { requestId: 'a', environmentId: 'Dev' });
  await call('run_request', { requestId: 'a', environmentOverrides: { 'o.a': 'mine' } });
  expect(api.received.map(({ url, body }) => [url, body])).toEqual([
    ['/dev/outer/inner', 'base dev outer inner 1'],
    ['/outer/inner', 'mine base outer inner 1'],
  ]);
});

test('parameters, bodies, headers and auth go out as in Insomnia', async () => {
  const api = await startApi();
  const file = fileOf(
    environment('base', { data: { v: 'a&b c', n: 3 } }),
    folder('f', {
      headers: rows({ 'X-Folder': '1' }),
      authentication: { type: 'bearer', token: 'abc', prefix: 'Token' },
    }),
    request('query', {
      parentId: 'f',
      url: `127.0.0.1:${api.port}/p/:id?a=1`,
      parameters: [...rows({ a: '{{ v }}+', b: '' }), { name: 'off', value: '{% os %}', disabled: true }],
      pathParameters: rows({ id: 'x/y' }),
      headers: [{ name: 'X-Folder', value: '2', disabled: true }],
      authentication: { type: 'basic', disabled: true },
      body: { mimeType: 'application/json', text: '{} // kept' },
    }),
    post('raw', api.url, '{{ v }}', {
      parentId: 'f',
      headers: rows({ Authorization: 'mine' }),
      settingDisableRenderRequestBody: true,
    }),
    post('form', api.url, '', {
      headers: rows({ 'Content-Type': 'multipart/form-data' }),
      body: { mimeType: 'multipart/form-data', params: [{ name: 'f', type: 'file', fileName: 'a.txt' }] },
      authentication: { type: 'apikey', key: 'k', value: 'v', addTo: 'queryParams' },
    }),
    post('graphql', api.url, '', {
      body: { mimeType: 'application/graphql', text: '{"query":"{a}","variables":"{\\"n\\":{{ n }}}"}' },
    }),
  );
  expect(await runCli(['run', file])).toMatchObject({ code: 0 });
  expect(api.received).toMatchObject([
    {
      url: '/p/x%2Fy?a=1&a=a%26b%20c%2B&b',
      body: '{} // kept',
      headers: { 'x-folder': '1', authorization: 'Token abc' },
    },
    { body: '{{ v }}', headers: { authorization: 'mine' } },
    {
      url: '/?k=v',
      body: expect.stringContaining('file text'),
      headers: { 'content-type': expect.stringContaining('boundary=') },
    },
    { body: '{"query":"{a}","variables":{"n":3}}', headers: { 'content-type': 'application/json' } },
  ]);
});

test('tags give their values', async () => {
  const api = await startApi();
  const tags = [
    ["{% base64 'encode', 'normal', '{{ _.user }}:it\\'s %}' %}", btoa("ann:it's %}")],
    ["{% base64 'decode', 'url', 'YT8-' %}", 'a?>'],
    ["{% hash 'sha256', 'hex', _.user %}", createHash('sha256').update('ann').digest('hex')],
    ["{% prompt 'Order id', '', '7', '', false, true %}", '7'],
    ["{% prompt 'Who', '', _.user %}", 'ann'],
    ["{% uuid 'v4' %}", expect.stringMatching(/^[\da-f-]{36}$/)],
    ["{% now 'millis', '' %} {% now 'unix' %}", expect.stringMatching(/^\d{13} \d{10}$/)],
    ["{% now 'iso-8601' %} {% now 'custom', 'yyyy/MM/dd' %}", expect.stringMatching(/^\d{4}-\S+Z \d{4}\/\d\d\/\d\d$/)],
    ["{% faker 'randomEmail' %}", expect.stringContaining('@')],
  ];
  const file = fileOf(
    environment('base', { data: { user: 'ann' } }),
    post('a', api.url, tags.map(([tag]) => tag).join('\n')),
  );
  await runCli(['run', file]);
  await runCli(['run', file, '--env-var', 'prompt.Order_id=8']);
  expect(api.received[0].body.split('\n')).toEqual(tags.map(([, value]) => value));
  expect(api.received[1].body.split('\n')[3]).toBe('8');
});

test('a response tag sends its request first, once unless it says always, and the token stays hidden', async () => {
  const api = await startApi({ '/login': () => ({ token: 'made-up-token-1', 'x:list': [{ '@id': 'a b', n: 1 }] }) });
  const file = fileOf(
    environment('base', { data: { t: responseTag('login', '$.token') } }),
    request('me', {
      url: `${api.url}/me`,
      parameters: rows({ id: responseTag('login', '$.x:list[?(@.n === 1)].`@id') }),
      headers: rows({ 'X-Type': "{% response 'header', 'login', 'Content-Type' %}", 'X-Plain': '{{ _.t }}' }),
    }),
    request('again', { url: `${api.url}/again`, authentication: { type: 'bearer', token: '{{ _.t }}' } }),
    post('fresh', `${api.url}/fresh`, responseTag('login', '$.token', 'always')),
    request('login', { url: `${api.url}/login` }),
  );
  const result = await (await serve([file])).call('run_collection', { collectionId: 'wrk_1' });
  expect(api.received.map(({ url }) => url)).toEqual([
    '/login',
    '/me?id=a%20b',
    '/again',
    '/login',
    '/fresh',
    '/login',
  ]);
  expect(api.received[1].headers).toMatchObject({ 'x-type': 'application/json', 'x-plain': 'made-up-token-1' });
  expect(JSON.stringify(result)).not.toContain('made-up-token-1');
});

test('an unknown name, an unsupported tag, a cycle and a missing match each fail their own request', async () => {
  const api = await startApi();
  const file = fileOf(
    environment('base', { data: { who: "{% os 'hostname' %}" } }),
    post('unknown', api.url, '{{ _.nothing }}'),
    post('tag', api.url, "{% cookie 'a', 'b' %}"),
    post('inherited', api.url, '{{ who }}'),
    post('cycle', api.url, responseTag('cycle', '$.a')),
    request('good', { url: `${api.url}/good` }),
    post('missing', api.url, responseTag('good', '$.nothing')),
  );
  const { code, stdout } = await runCli(['run', file]);
  expect([code, api.received.map(({ url }) => url)]).toEqual([1, ['/good']]);
  for (const cause of ['{{nothing}} has no value', '"cookie" tag', '"os" tag', 'its own response', 'nothing matches']) {
    expect(stdout).toContain(cause);
  }
});

test('secrets inside objects and in private environments are hidden, and stay with their host', async () => {
  const secrets = ['made-up-nested-1', 'made-up-credential-2', 'made-up-private-3'];
  const proxy = await startApi({ '/all': () => ({ list: secrets }) });
  const file = fileOf(
    environment('base', { data: { host: 'shop.test', db: { password: secrets[0], x: secrets[1] } } }),
    environment('Mine', { parentId: 'base', isPrivate: true, data: { plain: secrets[2] } }),
    request('all', { url: '{{ host }}/all' }),
    request('me', { url: '{{ host }}/me', authentication: { type: 'bearer', token: '{{ _.db.x }}' } }),
  );
  const { client, call } = await serve([file], { env: { HTTP_PROXY: proxy.url } });
  const shown = JSON.stringify(await call('run_request', { requestId: 'all' }));
  await client.callTool({
    name: 'run_request',
    arguments: { requestId: 'me', environmentOverrides: { host: 'elsewhere.test' } },
  });
  expect(secrets.filter((secret) => shown.includes(secret))).toEqual([]);
  expect(proxy.received.map(({ path }) => path)).toEqual(['/all']);
});

test('scripts have the insomnia object, and run from the outermost folder in both phases', async () => {
  const api = await startApi();
  const note = (text) => `insomnia.environment.set('order', insomnia.environment.get('order') + '${text}');`;
  const file = fileOf(
    environment('base', { data: { order: '', url: api.url } }),
    folder('Orders', { environment: { inFolder: 'f' }, preRequestScript: note('a'), afterResponseScript: note('c') }),
    request('a', {
      parentId: 'Orders',
      url: '{{ _.url }}/a',
      preRequestScript: `${note('b')}
        const { Header } = require('insomnia-collection');
        let called;
        const side = await insomnia.sendRequest(insomnia.variables.replaceIn('{{ _.url }}/side'), (error, response) => { called = response; });
        insomnia.request.method = 'PUT';
        insomnia.request.url.addQueryParams('k=v');
        insomnia.request.headers.add(new Header({ key: 'X-Order', value: '{{ _.order }}' }));
        insomnia.request.body.update({ mode: 'raw', raw: JSON.parse(side.body).path + called.code });
        insomnia.request.auth.update({ type: 'bearer', bearer: [{ key: 'token', value: 't' }, { key: 'prefix', value: 'Own' }] }, 'bearer');`,
      afterResponseScript: `${note('d')}
        insomnia.test('all is there', () => {
          insomnia.response.to.have.status(200);
          insomnia.expect(insomnia.baseEnvironment.get('order')).to.equal('abcd');
          insomnia.expect(insomnia.parentFolders.get('Orders').environment.get('inFolder')).to.equal('f');
          insomnia.expect([insomnia.info.iteration, _.sum([1, 2])]).to.eql([1, 3]);
        });
        insomnia.execution.setNextRequest(null);`,
    }),
    request('never', { url: api.url }),
  );
  const { run } = await (await serve([file])).call('run_collection', { collectionId: 'wrk_1' });
  expect(run).toMatchObject({ status: 'SUCCESS', passedTests: 1 });
  expect(api.received).toMatchObject([
    { url: '/side' },
    { method: 'PUT', url: '/a?k=v', body: '/side200', headers: { 'x-order': 'ab', authorization: 'Own t' } },
  ]);
});

test('scripts have fetch, and the url and uuid modules whole', async () => {
  const api = await startApi();
  const preRequestScript = `
    const { URL } = require('url');
    const response = await fetch(new URL('/token', '${api.url}'), { method: 'POST', body: new URLSearchParams({ id: require('uuid').NIL }) });
    const { body, headers } = await response.json();
    insomnia.variables.set('seen', [response.ok, headers['content-type'], body].join(' '));`;
  await runCli(['run', fileOf(post('a', api.url, '{{ seen }}', { preRequestScript }))]);
  expect(api.received[1].body).toBe('true application/x-www-form-urlencoded id=00000000-0000-0000-0000-000000000000');
});

test('check names what cannot run, and takes a value from a response as defined', async () => {
  const file = fileOf(
    request('login', { url: 'shop.test/login', preRequestScript: "require('insomnia-collection')" }),
    request('me', { url: responseTag('login', '$.url'), parameters: rows({ id: responseTag('login', '$.id') }) }),
    request('typo', { url: 'shop.test', parameters: rows({ id: '{{ _.nothing }}' }) }),
    { ...request('calls', { url: 'shop.test:50051' }), _type: 'grpc_request' },
  );
  const { code, stdout } = await runCli(['check', file]);
  expect([code, stdout.match(/[✗!] .*/g)]).toEqual([
    1,
    [
      expect.stringContaining('Nothing defines {{nothing}}'),
      expect.stringMatching(/shop.json:\d+: gRPC is not supported/),
    ],
  ]);
});

test('a WebSocket request connects with its auth, and sends its saved message', async () => {
  const { url, handshakes, messages } = await startWebSocket((socket) => socket.on('message', () => socket.close()));
  const file = fileOf(
    environment('base', { data: { name: 'ann' } }),
    { ...request('ws-req_1', { url, authentication: { type: 'bearer', token: 'abc' } }), _type: 'websocket_request' },
    { _type: 'websocket_payload', _id: 'payload', parentId: 'ws-req_1', value: 'hello {{ _.name }}' },
  );
  expect(await runCli(['run', file])).toMatchObject({ code: 0 });
  expect([handshakes[0].headers.authorization, messages]).toEqual(['Bearer abc', ['hello ann']]);
});

test('filters give their values', async () => {
  const api = await startApi();
  const filters = [
    ['{{ _.user | trim | upper }} {{ user | lower | trim }} {{ user | trim | capitalize }}', 'ANN B ann b Ann b'],
    ["{{ _.none | default('a|b') }} {{ _.o.n | default(1) }} {{ unset | d(_.o.n) }}", 'a|b 0 0'],
    ["{{ unset | default('a b') | upper | urlencode }} {{ 'a b' | urlencode }}", 'A%20B a%20b'],
  ];
  const file = fileOf(
    environment('base', { data: { user: ' aNn B ', o: { n: 0 } } }),
    post('a', `{{ url | default('${api.url}') }}/{{ 'a' | upper }}`, filters.map(([text]) => text).join('\n')),
  );
  expect(await runCli(['check', file])).toMatchObject({ code: 0 });
  await runCli(['run', file]);
  expect(api.received).toMatchObject([{ url: '/A', body: filters.map(([, value]) => value).join('\n') }]);
});

test("what a filter or a caller's function makes of a secret is hidden too", async () => {
  const proxy = await startApi();
  const file = fileOf(
    environment('base', { data: { token: 'made-up-token-1' } }),
    post('a', 'shop.test/a', '{{ _.token | trim | upper }}'),
  );
  const { call } = await serve([file, '--allow-edits'], { env: { HTTP_PROXY: proxy.url } });
  const results = [
    await call('run_request', { requestId: 'a', query: { page: '2' } }),
    await call('preview_request', { requestId: 'a', body: '{{$capitalize %token}}' }),
  ];
  expect(proxy.received).toMatchObject([{ body: 'MADE-UP-TOKEN-1' }]);
  expect(JSON.stringify(results)).not.toMatch(/up-token/i);
});

test('saved cookies go to their own host while they last, hidden, until the server sets them anew', async () => {
  const proxy = await startApi({ '/login': (_request, response) => response.setHeader('Set-Cookie', 'sid=new').end() });
  const cookies = [
    { key: 'sid', value: 'made-up-session-1', domain: 'shop.test', path: '/', hostOnly: true, expires: 'Infinity' },
    { key: 'old', value: '1', domain: 'shop.test', expires: '2020-01-01T00:00:00.000Z' },
    { key: 'other', value: '1', domain: 'other.test' },
  ];
  const file = fileOf(
    { _type: 'cookie_jar', _id: 'jar', parentId: 'wrk_1', cookies },
    request('me', { url: 'shop.test/me' }),
    request('login', { url: 'shop.test/login', settingSendCookies: true }),
  );
  const { call } = await serve([file, '--allow-edits'], { env: { HTTP_PROXY: proxy.url } });
  const first = await call('run_request', { requestId: 'me', session: 'new', query: { page: '2' } });
  const session = first.session ?? first.run.session;
  for (const requestId of ['login', 'me']) await call('run_request', { requestId, session });
  expect(proxy.received.map(({ headers }) => headers.cookie)).toEqual([
    'sid=made-up-session-1',
    'sid=made-up-session-1',
    'sid=new',
  ]);
  expect(JSON.stringify(first)).not.toContain('made-up-session-1');
});
