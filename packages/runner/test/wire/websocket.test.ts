import { describe, expect, test } from 'vitest';
import { certificate, startProxy } from '../../../../test/support/network';
import { EASYPOSTMAN } from '../../dist/index.js';
import { redirect, rows, setUp } from '../support';
import { echo, startSocks, startWebSocket } from './servers';

const tls = await certificate('server');
const socket = (url, texts = [], more = {}) => ({
  protocol: 'WebSocket',
  url,
  messages: texts.map((data) => ({ data })),
  ...more,
});
const linesOf = ({ stream }) => stream.messages.map(({ direction, data }) => `${direction} ${data}`);
const first = (maxEvents = 1) => ({ stream: { maxEvents, seconds: 20 } });

describe('the handshake', () => {
  test('it has auth, variables, cookies, subprotocols and what a script added', async () => {
    const server = await startWebSocket(echo, { handleProtocols: () => 'v2' });
    const { run } = await setUp({ routes: { '/login': redirect(302, '/', { 'Set-Cookie': 'visit=1' }) } });
    const request = socket(`${server.url}/feed?room={{room}}`, ['join {{room}}', ' '], {
      headers: rows({ Connection: 'keep-alive', 'Sec-WebSocket-Protocol': 'v1, v2' }),
      auth: { type: 'bearer', token: 'abc' },
      pre: "pm.request.headers.add({ key: 'X-Trace', value: 't' })",
    });
    const [, execution] = (await run([{ url: '{{base}}/login' }, request], { overrides: { room: 'blue' }, ...first() }))
      .executions;
    expect(server.handshakes[0].headers).toMatchObject({
      authorization: 'Bearer abc',
      cookie: 'visit=1',
      'x-trace': 't',
    });
    expect(execution).toMatchObject({ url: `${server.url}/feed?room=blue`, passed: true, response: { status: 101 } });
    expect(execution.response.headers).toContainEqual(['Sec-WebSocket-Protocol', 'v2']);
    expect([linesOf(execution), await server.closed[0]]).toEqual([['out join blue', 'in join blue'], 1000]);
  });

  test('a server may choose no subprotocol', async () => {
    const { url } = await startWebSocket(echo, { handleProtocols: () => false });
    const request = socket(url, ['a'], { headers: rows({ 'Sec-WebSocket-Protocol': 'v1' }) });
    expect((await (await setUp()).send(request, first())).passed).toBe(true);
  });

  test('a refusal fails, and shows its status and body', async () => {
    const { api, send } = await setUp({
      routes: { '/': (_request, response) => response.writeHead(401).end('Log in') },
    });
    const { error, response } = await send(socket(api.url.replace('http', 'ws')));
    expect([error.code, response.status, response.text()]).toEqual(['handshake_refused', 401, 'Log in']);
  });

  test('a redirect is followed, unless a secret message would go to another origin', async () => {
    const server = await startWebSocket(echo);
    const { api, send } = await setUp({ routes: { '/': redirect(302, server.url) } });
    const options = { secrets: { token: 'k9Zq4TtR7wXb2LmV' }, ...first() };
    expect((await send(socket(api.url, ['hello']), options)).passed).toBe(true);
    expect((await send(socket(api.url, ['{{token}}']), options)).warnings[0]).toContain('would carry a secret');
    expect(server.messages).toEqual(['hello']);
  });

  test('beforeSend learns of the messages, and of a secret that an override would carry away', async () => {
    const { send } = await setUp();
    const seen = [];
    const beforeSend = (request) => {
      seen.push(request);
      throw new Error('No.');
    };
    const variables = [{ key: 'host', value: 'saved.test' }];
    const request = socket('wss://{{host}}', ['{"password":"k9Zq4TtR7wXb2LmV"}']);
    for (const overrides of [{ other: 'x' }, { host: 'other.test' }])
      await send(request, { collection: { variables }, overrides, beforeSend });
    expect(seen).toMatchObject([
      { origin: 'https://saved.test', messages: 1, strayedSecrets: [] },
      { origin: 'https://other.test', strayedSecrets: ['a secret in a message'] },
    ]);
  });

  test.each(['none', 'http', 'socks5'])('TLS and compression work, with the proxy %s', async (kind) => {
    const server = await startWebSocket(echo, { certificate: tls, perMessageDeflate: true });
    const [proxy, socks] = [await startProxy(server.port), await startSocks(server.port)];
    const url = { http: proxy.url, socks5: `socks5://${socks.host}` }[kind];
    const { send } = await setUp({ network: { extraCaCerts: [tls.cert], proxy: url && { url, enabled: true } } });
    const text = 'é'.repeat(100_000);
    const { stream, response } = await send(socket(url ? 'wss://api.test' : server.url, [text]), first());
    expect([stream.messages[1].data === text, proxy.seen.length + socks.seen.length]).toEqual([true, url ? 1 : 0]);
    expect(response.headers).toContainEqual(['Sec-WebSocket-Extensions', expect.stringContaining('deflate')]);
  });

  test('a certificate is verified', async () => {
    const { url } = await startWebSocket(echo, { certificate: tls });
    expect((await (await setUp()).send(socket(url))).error.code).toBe('certificate_untrusted');
  });
});

describe('messages', () => {
  test("binary ones are described, drafts are not sent, and the caller's come last", async () => {
    const server = await startWebSocket(echo);
    const messages = [
      { data: 'ff 00', encoding: 'hex' },
      { data: 'draft', disabled: true },
      { data: 'two', waitFor: 1 },
    ];
    const execution = await (await setUp()).send(socket(server.url, [], { messages }), {
      edit: { send: ['three'] },
      ...first(3),
    });
    const note = '[binary message of 2 bytes]';
    expect(linesOf(execution)).toEqual([`out ${note}`, `in ${note}`, 'out two', 'out three', 'in two', 'in three']);
    expect([server.messages[0], execution.warnings]).toEqual([
      Buffer.from([255, 0]),
      [expect.stringContaining('drafts')],
    ]);
  });

  test.each([
    ['closes', (peer) => peer.close(), 'closed', undefined, []],
    [
      'closes with a fault',
      (peer) => peer.close(4001, 'Expired'),
      'closed',
      undefined,
      [expect.stringMatching(/4001: Expired/)],
    ],
    ['vanishes', (peer) => peer.terminate(), 'broken', 'stream_broken', []],
    ['sends bad UTF-8', (peer) => peer.send(Buffer.from([255]), { binary: false }), 'broken', 'stream_broken', []],
    [
      'sends too much',
      (peer) => peer.send('x'.repeat(2000)),
      'limit',
      undefined,
      [expect.stringContaining('1000 bytes')],
    ],
    ['stops reading', (peer) => peer.pause(), 'seconds', undefined, []],
  ])('what had arrived is kept when the server %s', async (_name, then, end, code, warnings) => {
    const { url } = await startWebSocket((peer) => peer.send('hello', () => then(peer)), { perMessageDeflate: true });
    const { send } = await setUp({ limits: { downloadBytes: 1000 } });
    const execution = await send(socket(url), { stream: { seconds: end === 'seconds' ? 0.7 : 20 } });
    expect([linesOf(execution), execution.stream.end, execution.error?.code, execution.warnings]).toEqual([
      ['in hello'],
      end,
      code,
      warnings,
    ]);
  });

  test('it pings as often as it is saved to', async () => {
    const { url } = await startWebSocket((peer) => peer.on('ping', () => peer.send('pinged')));
    const execution = await (await setUp()).send(socket(url, [], { settings: { pingIntervalMs: 10 } }), first());
    expect(linesOf(execution)).toEqual(['in pinged']);
  });

  test("EasyPostman's test script runs for each text that is received", async () => {
    const { url } = await startWebSocket((peer) => ['a', Buffer.from('b'), 'c'].map((data) => peer.send(data)));
    const request = socket(url, ['sent'], { test: 'pm.test(pm.response.text(), () => {})' });
    const { tests } = await (await setUp({ dialect: EASYPOSTMAN })).send(request, first(3));
    expect(tests.map(({ name }) => name)).toEqual(['a', 'c']);
  });
});
