import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { memoryApis, responseEntry } from './support/backends';
import { connectUrl, OLD, startHttp } from './support/clients';
import { GENERATIONS, INITIALIZE, open, ping, send, startSession } from './support/requests';

describe('who may call', () => {
  test.each([
    [undefined, 401],
    ['Bearer wrong', 401],
    ['Bearer s3cret2', 401],
    ['Basic s3cret', 401],
    ['Bearer s3cret', 200],
    ['bEARER s3cret', 200],
  ])('Authorization: %s gets %i', async (Authorization, status) => {
    const { url } = await startHttp({ token: 's3cret' });
    const answer = await send(url, { headers: Authorization && { Authorization } });
    expect([answer.status, answer.headers['www-authenticate']]).toEqual([
      status,
      status === 401 ? 'Bearer' : undefined,
    ]);
  });

  test.each([
    [{ Host: 'localhost:9' }, 200],
    [{ Host: 'MCP.team.test', Origin: 'https://mcp.team.test' }, 200],
    [{ Host: 'other.test' }, 403],
    [{ Host: 'localhost.other.test' }, 403],
    [{ Host: '192.0.2.1' }, 403],
    [{ Origin: 'https://other.test' }, 403],
    [{ Origin: 'null' }, 403],
  ])('%j gets %i', async (headers, status) => {
    const { url, exposed } = await startHttp({ publicHosts: ['https://mcp.team.test:8443'] });
    expect([exposed, (await send(url, { headers })).status]).toEqual([false, status]);
  });

  test('a server that other machines can reach answers to any address, but not to any name', async () => {
    const server = await startHttp({ host: '0.0.0.0' });
    const url = server.url.replace('0.0.0.0', '127.0.0.1');
    expect(server.exposed).toBe(true);
    expect((await send(url, { headers: { Host: '192.0.2.1:3000' } })).status).toBe(200);
    expect(await send(url, { headers: { Host: 'other.test' } })).toMatchObject({
      status: 403,
      text: expect.stringContaining('the option publicHosts'),
    });
  });

  test('a setting is named as the program spells it', async () => {
    const { url } = await startHttp({ spell: (message) => message.replace('‹publicHost›', '--name') });
    expect((await send(url, { headers: { Host: 'other.test' } })).text).toContain('add it with --name.');
  });

  test('/healthz needs no token, and no other path is served', async () => {
    const { url } = await startHttp({ token: 't' });
    expect((await send(new URL('/healthz', url), { method: 'GET', headers: { Host: 'pod.test' } })).status).toBe(200);
    expect((await send(new URL('/', url), { headers: { Authorization: 'Bearer t' } })).status).toBe(404);
  });

  test('a bad body is refused, and the server goes on', async () => {
    const { url } = await startHttp({});
    expect(await send(url, { body: '{oops' })).toMatchObject({ status: 400, text: expect.stringContaining('-32700') });
    expect((await send(url, { body: '{"no":"rpc"}' })).status).toBe(400);
    expect((await send(url, { body: `"${'x'.repeat(16 * 1024 * 1024)}"` })).status).toBe(413);
    expect(
      (await send(url, { body: { ...INITIALIZE, params: { ...INITIALIZE.params, pad: 'x'.repeat(5e6) } } })).status,
    ).toBe(200);
  });
});

describe('sessions of older clients', () => {
  test('an unknown or ended session gets 404, and none at all 400', async () => {
    const { url } = await startHttp({});
    const headers = await startSession(url);
    expect(await ping(url, headers)).toBe(200);
    await send(url, { method: 'DELETE', headers });
    expect([await ping(url, headers), await ping(url, { 'Mcp-Session-Id': 'old' }), await ping(url)]).toEqual([
      404, 404, 400,
    ]);
  });

  test('an idle session expires, and one with an open stream does not', async () => {
    const { url } = await startHttp({ sessionIdleMs: 500 });
    const listening = await startSession(url);
    const stream = await open(url, { method: 'GET', headers: listening });
    const idle = await startSession(url);
    await sleep(1000);
    expect([await ping(url, idle), await ping(url, listening)]).toEqual([404, 200]);
    stream.destroy();
  });

  test('at the cap the idlest session gives way, and if none is idle the newcomer is refused', async () => {
    const { url } = await startHttp({ maxSessions: 2 });
    const [first, second] = [await startSession(url), await startSession(url)];
    await ping(url, first);
    const third = await startSession(url);
    expect([await ping(url, first), await ping(url, second)]).toEqual([200, 404]);

    const streams = await Promise.all([first, third].map((headers) => open(url, { method: 'GET', headers })));
    expect((await send(url)).status).toBe(503);
    for (const stream of streams) stream.destroy();
  });
});

test('a change made by one client is announced to all, of both generations', async () => {
  const { url } = await startHttp({ apis: memoryApis() });
  const clients = await Promise.all([...GENERATIONS, ...GENERATIONS].map((revision) => connectUrl(url, { revision })));
  await vi.waitFor(async () => {
    await clients[0].call('disable_api', { name: 'get_user' });
    expect(clients.filter(({ heard }) => heard.changes)).toHaveLength(4);
  }, 10_000);
});

test.each(GENERATIONS)('closing finishes the running call of a %s client, and takes no other', async (revision) => {
  let finish = null;
  const callApi = () => new Promise((resolve) => (finish = resolve));
  const apis = memoryApis({ callApi });
  const server = await startHttp({ apis });
  const { call } = await connectUrl(server.url, { revision });
  const running = call('get_user');
  await vi.waitFor(() => expect(finish).toBeTruthy(), 10_000);

  const closed = server.close();
  await expect(call('list_apis')).rejects.toThrow();
  finish(responseEntry({ body: 'x'.repeat(3e6) }));

  expect((await running).body).toHaveLength(3e6);
  await closed;
  expect(apis.listeners.size).toBe(0);
});

test('closing does not wait for a call that only waits, or for a person who does not answer', async () => {
  const waiting = vi.fn();
  const callApi = async ({ name }, { closing, confirm }) => {
    waiting();
    await (name === 'get_user' ? once(closing, 'abort') : confirm('Send it?'));
    return responseEntry({ body: 'so far' });
  };
  const server = await startHttp({ apis: memoryApis({ callApi }) });
  const { call, raw, heard } = await connectUrl(server.url, { revision: OLD[3], answer: new Promise(() => {}) });
  const following = call('get_user');
  raw('add_user').catch(() => {});
  await vi.waitFor(() => expect([waiting.mock.calls.length, heard.questions.length]).toEqual([2, 1]), 10_000);

  await server.close();

  expect((await following).body).toBe('so far');
});
