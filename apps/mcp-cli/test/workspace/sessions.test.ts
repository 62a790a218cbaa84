import { expect, test } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { serve } from '../../../../test/support/cli';
import { bearer, request, rows, workspace } from '../../../../test/support/easypostman';

async function setUp(...flags) {
  const api = await startApi({
    '/login': (_request, response) =>
      response.setHeader('Set-Cookie', 'sid=cookie-secret-1').end('{"ticket":"issued-secret-1"}'),
  });
  const requests = [
    request('login', '{{baseUrl}}/login', {
      postscript: "const password = 'literal-1'; pm.environment.set('token', pm.response.json().ticket)",
    }),
    request('orders', '{{baseUrl}}/orders/:id?size={{size}}&at={{$timestamp}}', {
      ...bearer('{{token}}'),
      ...{ method: 'POST', body: '{"sku":"A1","count":1}', pathVariablesList: rows({ id: '1' }) },
    }),
  ];
  const environments = ['Local', 'Other'].map((name) => ({ id: name, name, variableList: rows({ baseUrl: api.url }) }));
  return { api, ...(await serve([workspace(requests, { files: { 'environments.json': environments } }), ...flags])) };
}

test('an agent logs in once and never sees the token or the cookie', async () => {
  const { api, call } = await setUp();
  const login = await call('run_request', { requestId: 'login', session: 'new', environmentId: 'Other' });
  const orders = await call('run_request', { requestId: 'orders', session: login.session });
  expect(login.variablesSet).toEqual(['token']);
  expect(orders).toMatchObject({ session: login.session, run: { environment: 'Other' } });
  expect(api.received[1].headers).toMatchObject({
    authorization: 'Bearer issued-secret-1',
    cookie: 'sid=cookie-secret-1',
  });
  expect(JSON.stringify([login, orders])).not.toContain('secret-1');
});

test('without a session nothing carries over', async () => {
  const { api, call } = await setUp();
  await call('run_request', { requestId: 'login' });
  await call('run_request', { requestId: 'orders' });
  expect(Object.keys(api.received[1].headers).filter((name) => /cookie|authorization/.test(name))).toEqual([]);
});

test('a session belongs to its environment, and an unknown one says to start again', async () => {
  const { call, fail } = await setUp();
  const { session } = await call('run_request', { requestId: 'login', session: 'new' });
  expect((await fail('run_request', { requestId: 'orders', session, environmentId: 'Other' })).type).toBe(
    'session_mismatch',
  );
  expect((await fail('run_request', { requestId: 'orders', session: 'gone' })).error).toContain('Start again');
});

test('a preview sends nothing, and says where each variable comes from or who sets it', async () => {
  const { api, call } = await setUp();
  expect(await call('preview_request', { requestId: 'orders', environmentOverrides: { size: '5' } })).toMatchObject({
    method: 'POST',
    url: expect.stringContaining(`${api.url}/orders/1?size=5&at=1`),
    body: '{"sku":"A1","count":1}',
    variables: [
      { name: 'baseUrl', scope: 'environment' },
      { name: 'size', scope: 'override' },
      { name: '$timestamp', scope: 'dynamic' },
      { name: 'token', scope: 'unresolved', setBy: [{ requestId: 'login', path: 'shop / login' }] },
    ],
  });
  expect((await call('preview_request', { requestId: 'login' })).scripts).toEqual([
    {
      phase: 'test',
      owner: 'login',
      source: "const password = '<redacted>'; pm.environment.set('token', pm.response.json().ticket)",
    },
  ]);
  const hostless = await call('preview_request', {
    requestId: 'orders',
    environmentOverrides: { baseUrl: '{{host}}' },
  });
  expect(hostless).toMatchObject({
    body: expect.stringContaining('sku'),
    warnings: expect.arrayContaining([expect.stringContaining('no host')]),
  });
  expect(api.received).toEqual([]);

  const { session } = await call('run_request', { requestId: 'login', session: 'new' });
  const { headers, variables } = await call('preview_request', { requestId: 'orders', session });
  expect(headers).toMatchObject({ Authorization: ['<redacted>'], Cookie: ['<redacted>'] });
  expect(variables).toContainEqual({ name: 'token', scope: 'session' });
});

test('edits exist only with --allow-edits, and last for one call', async () => {
  const edits = {
    requestId: 'orders',
    body: { count: 2, sku: null },
    query: { size: '9', at: null },
    pathVariables: { id: '7' },
  };
  expect((await (await setUp()).fail('run_request', edits)).error).toContain('body');

  const { api, call, fail } = await setUp('--allow-edits');
  await call('run_request', edits);
  await call('run_request', { requestId: 'orders' });
  expect(api.received).toMatchObject([
    { url: '/orders/7?size=9', body: '{"count":2}' },
    { path: '/orders/1', body: '{"sku":"A1","count":1}' },
  ]);
  expect((await fail('run_request', { requestId: 'login', body: 'text' })).type).toBe('invalid_edit');
});
