import { createServer as createHttpServer } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { listen, startApi } from '../../../../test/support/api';
import { tempDir } from '../../../../test/support/files';
import { certificate, closedPort, startProxy } from '../../../../test/support/network';
import { setUp } from '../support';
import { startSocks } from './servers';

afterEach(() => void vi.unstubAllEnvs());

const [company, own] = await Promise.all([certificate('company'), certificate('own')]);
const startTls = (tls) => listen(createHttpsServer(tls, (_request, response) => response.end('ok')));
const through = (url, more) => setUp({ network: { proxy: { url, enabled: true }, ...more } });

describe('SOCKS', () => {
  test('it carries HTTP and HTTPS, logs in, and resolves the name itself', async () => {
    const ports = { 'http://api.test': (await startApi()).port, 'https://api.test': await startTls(own) };
    for (const [url, port] of Object.entries(ports)) {
      const socks = await startSocks(port, 'p@ss');
      const { send } = await through(`socks5://me:p%40ss@${socks.host}`, { extraCaCerts: [own.cert] });
      expect((await send({ url })).response.status).toBe(200);
      expect(socks.seen).toEqual([url.startsWith('https') ? 'api.test:443' : 'api.test:80']);
    }
  });

  test('a wrong password is put down to the proxy, and is not shown', async () => {
    const socks = await startSocks(await closedPort(), 'right');
    const { error } = await (await through(`socks5h://me:mistaken@${socks.host}`)).send({ url: 'http://api.test' });
    expect(error).toEqual({ code: 'proxy_error', message: expect.not.stringContaining('mistaken') });
  });
});

test('a proxy that is down or refuses a tunnel is named', async () => {
  const refusing = createHttpServer().on('connect', (_request, socket) => socket.end('HTTP/1.1 407 Who\r\n\r\n'));
  const failure = async (port) => (await (await through(`127.0.0.1:${port}`)).send({ url: 'https://api.test' })).error;
  expect((await failure(await listen(refusing))).message).toMatch(/The proxy 127.* api.test:443.*407/);
  expect((await failure(await closedPort())).message).toContain('refused for the proxy 127');
});

test.each([
  ['127.0.0.0/8', true],
  ['other.test, 127.0.0.1/32', true],
  ['127.0.0.1', true],
  ['*', true],
  ['127.1.0.0/16', false],
  ['127.0.0.1:1', false],
  ['0.0.1', false],
  ['::1/128,127.0.0.0/99,127.0.0.0/', false],
])('NO_PROXY=%s keeps 127.0.0.1 from the proxy: %s', async (list, isDirect) => {
  const { api, send } = await setUp();
  const proxy = await startProxy(api.port);
  vi.stubEnv('http_proxy', proxy.url);
  vi.stubEnv('no_proxy', list);
  expect([(await send({})).passed, proxy.seen.length]).toEqual([true, isDirect ? 0 : 1]);
});

test('extra CAs add to those of NODE_EXTRA_CA_CERTS', async () => {
  vi.stubEnv('NODE_EXTRA_CA_CERTS', join(tempDir({ 'ca.pem': company.cert }), 'ca.pem'));
  const items = await Promise.all(
    [company, own].map(async (tls) => ({ url: `https://127.0.0.1:${await startTls(tls)}` })),
  );
  const { summary } = await (await setUp({ network: { extraCaCerts: [own.cert] } })).run(items);
  expect(summary.passedRequests).toBe(2);
});

test.each([undefined, 'http', 'socks5'])('the time-out covers connecting (proxy: %s)', async (scheme) => {
  const silent = `127.0.0.1:${await listen(createServer((socket) => socket.on('error', () => {})))}`;
  const { send } = await (scheme ? through(`${scheme}://${silent}`) : setUp());
  const { error } = await send({ url: `https://${silent}`, settings: { timeoutMs: 200 } });
  expect(error).toEqual({ code: 'timeout', message: expect.stringContaining('had not been sent') });
});
