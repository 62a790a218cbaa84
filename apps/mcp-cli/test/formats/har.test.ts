import { join } from 'node:path';
import { expect, test } from 'vitest';
import { entry, harOf, pairs } from '../../../../packages/store/test/har-samples';
import { startApi } from '../../../../test/support/api';
import { runCli, serve } from '../../../../test/support/cli';
import { tempDir } from '../../../../test/support/files';

const fileOf = (...entries) => join(tempDir({ 'shop.har': harOf(...entries) }), 'shop.har');

test('a call is sent as it was recorded: text is literal, nothing is added, and no redirect is followed', async () => {
  const api = await startApi({ '/old': (_request, response) => response.writeHead(302, { Location: '/new' }).end() });
  const text = '{"a": "{{$guid}} \\{\\{", /* kept */ "b": {"c": {}}}';
  const headers = { 'X-Note': '{{{$guid}}}', 'If-None-Match': '"1"', 'Sec-Fetch-Mode': 'cors', Host: 'other.test' };
  const file = fileOf(
    entry(`${api.url}/a/:id?q={{$guid}}&r=%2B+[]`, {
      method: 'POST',
      headers,
      postData: { mimeType: 'application/json', text },
    }),
    entry(`${api.url}/old`),
  );
  expect(await runCli(['run', file])).toMatchObject({ code: 0 });
  expect(api.received.map(({ url }) => url)).toEqual(['/a/:id?q={{$guid}}&r=%2B+[]', '/old']);
  const [{ body, headers: sent }] = api.received;
  expect([body, sent['x-note'], sent['content-type']]).toEqual([text, '{{{$guid}}}', 'application/json']);
  expect(Object.keys(sent).sort()).toEqual(['connection', 'content-length', 'content-type', 'host', 'x-note']);
});

test('cookies and tokens are sent, and hidden wherever they turn up', async () => {
  const secrets = {
    bearer: 'made-up-bearer-01',
    basic: 'made-up-basic-02',
    cookie: 'madeup03',
    setCookie: 'made-up-set-cookie-04',
    csrf: 'made-up-csrf-05',
    key: 'made-up-key-06',
    session: 'mu07x',
    form: 'made up form 08',
    json: 'made-up-json-09',
    issued: 'made-up-issued-10',
    referer: 'made-up-referer-11',
  };
  const api = await startApi({
    '/all': () => ({ list: Object.values(secrets), theme: 'dark', cursor: 'page-2-of-many' }),
  });
  const post = (path, mimeType, text, more?) =>
    entry(api.url + path, { method: 'POST', postData: { mimeType, text }, ...more });
  const file = fileOf(
    post('/login', 'application/x-www-form-urlencoded', `user=ann&password=${secrets.form.replaceAll(' ', '+')}`, {
      headers: { Authorization: `Basic ${btoa(`ann:${secrets.basic}`)}` },
      response: {
        headers: pairs({ 'Set-Cookie': `a=b\nid=${secrets.setCookie}; Path=/` }),
        content: { mimeType: 'application/json', text: JSON.stringify({ access_token: secrets.issued }) },
      },
    }),
    post(
      `/reset/${secrets.issued}?key=${secrets.key}&sid=${secrets.session}&pageToken=page-2-of-many`,
      'application/json',
      `{"sessionId":"${secrets.json}"}`,
      {
        headers: {
          Authorization: `Bearer ${secrets.bearer}`,
          Cookie: `theme=dark; u=${secrets.cookie}`,
          'X-CSRF': secrets.csrf,
          Referer: `https://shop.test/?signature=${secrets.referer}`,
        },
      },
    ),
    entry(`${api.url}/all`),
  );
  const { call } = await serve([file]);
  const { requests } = await call('list_requests');
  const shown = [requests];
  for (const { id } of requests.toReversed()) {
    shown.push(await call('preview_request', { requestId: id }), await call('run_request', { requestId: id }));
  }
  const { stdout } = await runCli(['run', file, '--verbose']);

  expect(api.received[1]).toMatchObject({
    query: { key: secrets.key, sid: secrets.session },
    headers: { cookie: `theme=dark; u=${secrets.cookie}`, 'x-csrf': secrets.csrf },
  });
  const text = JSON.stringify(shown) + stdout;
  expect(Object.values(secrets).filter((secret) => text.includes(secret))).toEqual([]);
  expect(JSON.stringify(shown[2])).toMatch(/dark.*page-2-of-many/);
});

test('an edit may use variables, but can neither name a recorded secret nor move it', async () => {
  const proxy = await startApi({
    '/me': (_request, response) => response.writeHead(307, { Location: 'http://elsewhere.test/' }).end(),
  });
  const postData = { mimeType: 'application/json', text: '{"a":{"b":1}}' };
  const file = fileOf(
    entry('http://shop.test/me', { method: 'POST', postData, headers: { Cookie: 'u=made-up-cookie' } }),
  );
  const { call } = await serve([file, '--allow-edits'], { env: { HTTP_PROXY: proxy.url } });
  const [{ id: requestId }] = (await call('list_requests')).requests;
  await call('run_request', { requestId, body: { c: '{{mine}} {{u}}' }, environmentOverrides: { mine: 'x' } });
  expect(proxy.received).toMatchObject([
    { headers: { host: 'shop.test', cookie: 'u=made-up-cookie' }, body: '{"a":{"b":1},"c":"x {{u}}"}' },
  ]);
});
