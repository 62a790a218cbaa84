import { json } from 'node:stream/consumers';
import express from 'express';
import { describe, expect, test, vi } from 'vitest';
import { createHandler, serveHttp } from '../dist/index.js';
import { fullBackends, memoryApis, responseEntry } from './support/backends';
import { connectUrl, INFO } from './support/clients';
import { authHeader, handlerOf, listen, mountWithAuth } from './support/mount';
import { GENERATIONS, open, ping, send, startSession } from './support/requests';

const emptyBody = (request, _, next) => {
  request.body = {};
  next();
};

describe.each(GENERATIONS)('a client of %s', (revision) => {
  test.each([
    ["Node's own server", (handler) => handler],
    ['Express', (handler) => express().all('/api/tools', handler)],
    ['Express, after its JSON parser', (handler) => express().use(express.json()).use('/api/tools', handler)],
    ['Express, after its raw parser', (handler) => express().use(express.raw({ type: '*/*' }), handler)],
    ['Express, after a parser that skipped the body', (handler) => express().use(emptyBody, handler)],
    [
      'a framework that keeps the body to itself',
      (handler) => async (request, response) => handler(request, response, await json(request).catch(() => {})),
    ],
  ])('reaches the tools in %s', async (_, mount) => {
    const origin = await listen(mount(handlerOf({ apis: memoryApis() })));
    const { call } = await connectUrl(`${origin}/api/tools`, { revision });
    expect((await call('get_user', { status: 201 })).statusCode).toBe(201);
  });

  test.each([
    [
      { id: 'ann', team: 'red' },
      { id: 'ann', readOnly: false },
    ],
    [
      { sub: 'ann', scope: 'postern:read' },
      { id: 'ann', readOnly: true },
    ],
    [
      { token: 't', clientId: 'app', scopes: [], extra: { sub: 'ann' } },
      { id: 'ann', readOnly: false },
    ],
    ['ann', { id: 'ann', readOnly: false }],
  ])('whose request.auth is %j is known to the backend', async (auth, caller) => {
    const callApi = vi.fn(() => responseEntry());
    const url = await mountWithAuth({ apis: memoryApis({ callApi }) });
    await (await connectUrl(url, { revision, headers: authHeader(auth) })).call('get_user');
    expect(callApi.mock.calls[0][1]).toMatchObject({ auth, caller });
  });
});

test("an older client's session does not exist for another caller", async () => {
  const url = await mountWithAuth({});
  const session = await startSession(url, authHeader({ id: 'ann' }));
  const pingAs = (id) => ping(url, { ...session, ...authHeader({ id }) });
  expect([await pingAs('bob'), await ping(url, session), await pingAs('ann')]).toEqual([404, 404, 200]);
});

test("a caller who opens many sessions loses their own, also if they hold each one's stream open", async () => {
  const url = await mountWithAuth({ maxSessions: 3 });
  const startAs = async (id) => ({ ...(await startSession(url, authHeader({ id }))), ...authHeader({ id }) });
  const ann = await startAs('ann');
  const bobs = [];
  for (let count = 0; count < 5; count++) bobs.push(await startAs('bob'));
  const streams = await Promise.all(bobs.slice(-2).map((headers) => open(url, { method: 'GET', headers })));

  expect((await send(url, { headers: authHeader({ id: 'bob' }) })).status).toBe(503);
  const cy = await startAs('cy');

  expect([await ping(url, ann), await ping(url, cy), await ping(url, bobs[0])]).toEqual([200, 200, 404]);
  for (const stream of streams) stream.destroy();
});

describe('a read-only caller', () => {
  const headers = authHeader({ id: 'ann', readOnly: true });

  test('has no tool that changes anything, while others keep theirs', async () => {
    const backends = fullBackends();
    for (const backend of [backends.workspaces, backends.apis]) backend.features.readOnlyCallers = true;
    const url = await mountWithAuth(backends);
    const [reader, writer] = [await connectUrl(url, { headers }), await connectUrl(url)];

    const [few, all] = [await reader.tools(), await writer.tools()];

    expect(few.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
    const withheld = all.map(({ name }) => name).filter((name) => !few.some((tool) => tool.name === name));
    expect(withheld.toSorted().join(' ')).toBe(
      'add_api add_user delete_api delete_var disable_api drop_order enable_api set_var update_api',
    );
    for (const name of withheld.filter((name) => /_(api|var)$/.test(name)))
      expect((await reader.fail(name)).type).toBe('read_only');
    await reader.call('run_request', { requestId: 'ping' });
  });

  test('cannot send through a backend that does not say that it restrains such callers', async () => {
    const backends = fullBackends();
    const { fail } = await connectUrl(await mountWithAuth(backends), { headers });
    expect((await fail('run_request', { requestId: 'ping' })).type).toBe('read_only');
    expect((await fail('call_api', { name: 'drop_order' })).type).toBe('read_only');
    expect((await fail('drop_order')).type).toBe('read_only');
    expect(backends.workspaces.inputs).toEqual([]);
  });
});

test('the handler checks the host and the token, and takes no call once closed', async () => {
  const handler = handlerOf({ token: 't', publicHosts: ['app.test'] });
  const url = await listen(handler);
  const status = async (Host, Authorization = 'Bearer t') =>
    (await send(url, { headers: { Host, Authorization } })).status;
  expect([await status('app.test'), await status('other.test'), await status('app.test', '')]).toEqual([200, 403, 401]);
  await handler.close();
  expect(await status('app.test')).toBe(503);
});

test('a body that was read and not passed on is an error, and no hang', async () => {
  const handler = handlerOf({});
  const url = await listen((request, response) => json(request).then(() => handler(request, response)));
  expect(await send(url)).toMatchObject({ status: 500, text: expect.stringContaining('request.body') });
});

test.each([
  [{ name: undefined }, 'option name'],
  [{ tokne: 's3cret' }, 'no option tokne'],
  [{ token: '' }, 'option token must be text that is not empty'],
  [{ port: 3000 }, 'no option port'],
  [{ workspaces: Promise.resolve() }, 'option workspaces'],
  [{ publicHosts: 'app.test' }, 'option publicHosts'],
  [{ maxSessions: Number.NaN }, 'option maxSessions'],
  [{ confirmations: { key: 'short', spend() {} } }, 'option confirmations'],
  [{ oauth: { issuer: 'http://id.test', publicUrl: 'https://app.test/mcp' } }, 'option oauth.issuer'],
  [{ oauth: { issuer: 'https://id.test' } }, 'option oauth.publicUrl'],
])('the wrong option in %j is named', (options, message) => {
  expect(() => createHandler({ ...INFO, ...options })).toThrow(message);
});

test('serveHttp names a wrong option too', async () => {
  await expect(serveHttp({ ...INFO, port: 70_000 })).rejects.toThrow('option port');
});
