import { createSecureServer } from 'node:http2';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listen, startApi } from '../../../test/support/api';
import { certificate, closedPort, startProxy } from '../../../test/support/network';
import { EASYPOSTMAN, PosternError } from '../dist/index.js';
import { redirect, rows, setUp } from './support';

const answering = (headers, body) => ({ '/': (_request, response) => response.writeHead(200, headers).end(body) });

function endless(type, chunk) {
  return (_request, response) => {
    const timer = setInterval(() => response.write(chunk), 2);
    response.writeHead(200, { 'Content-Type': type }).on('close', () => clearInterval(timer));
  };
}

describe('responses', () => {
  test.each([
    ['gzip', gzipSync],
    ['deflate', deflateSync],
    ['deflate', deflateRawSync],
    ['br', brotliCompressSync],
    ['gzip, BR', (text) => brotliCompressSync(gzipSync(text))],
  ])('%s is decoded', async (encoding, compress) => {
    const { send } = await setUp({ routes: answering({ 'Content-Encoding': encoding }, compress('héllo')) });
    expect((await send({})).response.text()).toBe('héllo');
  });

  test('EasyPostman renames the headers that described the encoded body', async () => {
    const { send } = await setUp({
      dialect: EASYPOSTMAN,
      routes: answering({ 'content-encoding': 'gzip' }, gzipSync('a')),
    });
    expect((await send({})).response.headers).toContainEqual(['Easy-Content-Encoding', 'gzip']);
  });

  test('as JSON a body is text, not bytes that no redactor would recognise', async () => {
    const { send } = await setUp({ routes: answering({ 'Content-Type': 'text/plain' }, 'some text') });
    expect(JSON.parse(JSON.stringify(await send({}))).response.body).toBe('some text');
  });

  test('a body that is not what it claims is an error', async () => {
    const { send } = await setUp({ routes: answering({ 'Content-Encoding': 'gzip' }, 'plain text') });
    expect((await send({})).error.code).toBe('bad_encoding');
  });

  test.each([
    ['text/plain; charset="GBK"', 'c4e3bac3', '你好'],
    ['text/plain; charset=windows-1252', '80e9', '€é'],
    ['application/json', 'efbbbf7b7d', '{}'],
    ['text/plain; charset=unheard-of', 'c3a9', 'é'],
  ])('%s is read in its charset', async (type, hex, text) => {
    const { send } = await setUp({ routes: answering({ 'Content-Type': type }, Buffer.from(hex, 'hex')) });
    expect((await send({})).response.text()).toBe(text);
  });

  test.each([
    ['application/soap+xml', '<a/>', true],
    ['application/octet-stream', 'plain', true],
    ['application/octet-stream', '\0\x01', false],
    ['image/png', 'PNG', false],
  ])('%s with %j is text: %s', async (type, body, isText) => {
    const { send } = await setUp({ routes: answering({ 'Content-Type': type }, body) });
    expect((await send({})).response.isText).toBe(isText);
  });
});

describe('limits', () => {
  const limits = { downloadBytes: 100_000 };

  test.each([
    ['an endless body', { '/': endless('text/plain', 'x'.repeat(30_000)) }],
    ['a compression bomb', answering({ 'Content-Encoding': 'gzip' }, gzipSync(Buffer.alloc(50_000_000)))],
  ])('%s is read up to the limit, and the result says so', async (_name, routes) => {
    const { response, warnings } = await (await setUp({ limits, routes })).send({});
    expect([response.body.length, response.cutBy]).toEqual([100_000, 'size']);
    expect(warnings).toEqual([expect.stringContaining('‹maxDownloadBytes›')]);
  });

  test('a time-out says that the request had been sent, and a saved one beats the default', async () => {
    const { send } = await setUp({ routes: { '/': () => {} } });
    const { error } = await send({ settings: { timeoutMs: 300 } });
    expect(error).toMatchObject({
      code: 'timeout',
      message: expect.stringMatching(/300 ms.*had been sent.*‹timeoutRequest›/),
    });
  });

  test('a body that trickles meets the same time-out, but an event stream gives what arrived', async () => {
    const routes = { '/drip': endless('text/plain', '.'), '/events': endless('text/event-stream', 'data: 1\n\n') };
    const { send } = await setUp({ limits: { requestTimeoutMs: 500 }, routes });
    expect((await send({ url: '{{base}}/drip' })).error.message).toContain('did not finish the body');
    const { response, passed } = await send({ url: '{{base}}/events' });
    expect([response.text().slice(0, 7), response.cutBy, passed]).toEqual(['data: 1', 'time', true]);
  });

  test('a refused connection is named', async () => {
    const { send } = await setUp();
    expect((await send({ url: `http://127.0.0.1:${await closedPort()}` })).error.code).toBe('connection_refused');
  });
});

describe('redirects', () => {
  const post = { method: 'POST', url: '{{base}}/go', body: { mode: 'raw', text: 'text', contentType: 'text/plain' } };

  test.each([
    [302, {}, 'GET', ''],
    [303, {}, 'GET', ''],
    [307, {}, 'POST', 'text'],
    [308, {}, 'POST', 'text'],
    [302, { keepMethodOnRedirect: true }, 'POST', 'text'],
  ])('%i with %j leads to a %s', async (status, settings, method, body) => {
    const { api, send } = await setUp({ routes: { '/go': redirect(status, 'there') } });
    const { received, url } = await send({ ...post, settings });
    expect(received).toMatchObject({ method, body, url: '/there' });
    expect(url).toBe(`${api.url}/there`);
  });

  test('they can be turned off, and a loop ends at the limit', async () => {
    const { api, send } = await setUp({ routes: { '/go': redirect(302, '/go') } });
    expect((await send({ ...post, settings: { followRedirects: false } })).response.status).toBe(302);
    expect((await send(post)).error.message).toMatch(/20 times.*‹maxRedirects›/);
    expect(api.received).toHaveLength(22);
  });

  test('another origin gets no secret, but keeps what the server put in the Location', async () => {
    const other = await startApi();
    const { send } = await setUp({
      routes: { '/go': redirect(302, ({ url }) => `${other.url}${url}&signature=from-the-server-1`) },
    });
    const request = {
      url: '{{base}}/go?api_key=query-secret-1&page=2',
      auth: { type: 'apikey', in: 'header', key: 'X-Plain', value: 'auth-secret-1' },
      headers: rows({
        Authorization: 'Bearer x',
        Cookie: 'a=b',
        'X-Api-Key': 'k',
        'X-Note': 'is {{token}}',
        'X-Keep': 'yes',
      }),
    };
    await send(request, { overrides: { token: 'variable-secret-1' } });
    const [{ url, headers }] = other.received;
    expect(url).toBe('/go?page=2&signature=from-the-server-1');
    expect(Object.keys(headers).filter((name) => /^(x-|auth|cookie)/.test(name))).toEqual(['x-keep']);
    expect(JSON.stringify(headers)).not.toContain('secret');

    await send({ ...request, settings: { keepAuthorizationOnRedirect: true } });
    expect(other.received[1].headers.authorization).toBe('Bearer x');
  });

  test('one that would carry a secret body to another origin is not followed', async () => {
    const other = await startApi();
    const { send } = await setUp({ routes: { '/go': redirect(307, other.url) } });
    const { response, warnings } = await send({ ...post, body: { mode: 'raw', text: '{"password":"abc"}' } });
    expect([response.status, other.received]).toEqual([307, []]);
    expect(warnings).toEqual([expect.stringContaining('would carry a secret')]);
  });

  test('beforeSend sees every hop, and can stop one', async () => {
    const { api, send } = await setUp({ routes: { '/go': redirect(302, '/there') } });
    const beforeSend = ({ redirected }) => {
      if (redirected) throw new PosternError('no_hops', 'No.');
    };
    expect((await send(post, { beforeSend })).error).toEqual({ code: 'no_hops', message: 'No.', refused: true });
    expect(api.received).toHaveLength(1);
  });
});

describe('cookies', () => {
  const routes = { '/set': redirect(302, '/', { 'Set-Cookie': ['a=1', 's=1; Domain=localhost'] }) };

  test('they follow redirects and later requests, a saved one wins, and the jar can be turned off', async () => {
    const { api, run } = await setUp({ routes });
    const url = `http://localhost:${api.port}`;
    await run([
      { url: `${url}/set` },
      { url, headers: rows({ Cookie: 'a=mine' }) },
      { url, settings: { cookies: false } },
    ]);
    await run([{ url }]);
    expect(api.received.map(({ headers }) => headers.cookie)).toEqual([
      undefined,
      'a=1; s=1',
      'a=mine; s=1',
      undefined,
      undefined,
    ]);
  });
});

describe('TLS', async () => {
  const [server, client] = await Promise.all([certificate('server'), certificate('client')]);
  const trusting = { extraCaCerts: [server.cert] };

  async function startTls(options) {
    const https = createSecureServer({ ...server, allowHTTP1: true, ...options }, async (request, response) =>
      response.end(
        `${request.httpVersion} ${request.socket.getPeerCertificate().subject?.CN} ${(await request.toArray()).join('')}`,
      ),
    );
    const port = await listen(https);
    return { port, url: `https://127.0.0.1:${port}` };
  }

  test('certificates are verified, and the error names the ways out', async () => {
    const { url } = await startTls();
    const outcome = async (network) => (await setUp({ network })).send({ url });
    expect((await outcome({})).error.message).toMatch(/‹sslExtraCaCerts›.*‹insecure›/);
    expect((await outcome({ verifyTls: false })).passed).toBe(true);
    expect((await outcome(trusting)).passed).toBe(true);
  });

  test('HTTP/2 is negotiated, unless the request rules it out', async () => {
    const { url } = await startTls();
    const { run } = await setUp({ network: trusting });
    const body = { mode: 'raw', text: 'text' };
    const headers = rows({ Connection: 'keep-alive' });
    const { executions } = await run([
      { url, method: 'POST', body, headers },
      { url, method: 'DELETE', body },
      { url, settings: { httpVersion: 'http1' } },
      { url },
    ]);
    expect(executions.map(({ response }) => `${response.protocol} ${response.text()}`)).toEqual([
      'h2 2.0 undefined text',
      'h2 2.0 undefined text',
      'http/1.1 1.1 undefined ',
      'h2 2.0 undefined ',
    ]);
  });

  test('a client certificate goes only to its host', async () => {
    const { url } = await startTls({ requestCert: true, rejectUnauthorized: false });
    const identity = { cert: Buffer.from(client.cert), key: Buffer.from(client.key) };
    const seen = async (host) => {
      const { send } = await setUp({ network: { ...trusting, clientCertificates: [{ ...identity, host }] } });
      return (await send({ url })).response.text();
    };
    expect([await seen('127.0.0.1'), await seen('*.other.test')]).toEqual(['2.0 client ', '2.0 undefined ']);
  });

  test('HTTPS is tunnelled through a proxy', async () => {
    const proxy = await startProxy((await startTls()).port);
    const { send } = await setUp({
      network: { ...trusting, proxy: { url: proxy.url.replace('//', '//me:pw@'), enabled: true } },
    });
    expect((await send({ url: 'https://api.test/' })).response.protocol).toBe('h2');
    expect(proxy.seen).toMatchObject([
      { method: 'CONNECT', url: 'api.test:443', headers: { 'proxy-authorization': `Basic ${btoa('me:pw')}` } },
    ]);
  });
});

describe('proxies', () => {
  test('HTTP_PROXY and NO_PROXY are honoured, and a request can opt out', async () => {
    const { api, run } = await setUp();
    const proxy = await startProxy(api.port);
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('http_proxy', proxy.url.replace('http://', ''));
    vi.stubEnv('no_proxy', 'localhost');
    await run([
      { url: 'http://api.test/a?b' },
      { url: `http://localhost:${api.port}` },
      { settings: { proxy: 'never' } },
    ]);
    expect(proxy.seen.map(({ url }) => url)).toEqual(['http://api.test/a?b']);
    expect(api.received).toHaveLength(3);
  });

  test('one that is switched off serves only the requests that insist', async () => {
    const api = await startApi();
    const proxy = await startProxy(api.port);
    const { run } = await setUp({ network: { proxy: { url: proxy.url, enabled: false } } });
    await run([{ url: `${api.url}/direct` }, { url: `${api.url}/proxied`, settings: { proxy: 'always' } }]);
    expect(proxy.seen.map(({ url }) => url)).toEqual([`${api.url}/proxied`]);
  });
});

test.each([
  ['application/json+protobuf', '[1]', true],
  ['application/json; name=report.pdf', '[1]', true],
  ['application/octet-stream', 'plain é', true],
  ['application/octet-stream', '\0\u0001', false],
  ['application/pdf', '%PDF-1.4', false],
])('whether %s holding %j is text', async (type, body, isText) => {
  const { send } = await setUp({
    routes: { '/': (_request, response) => response.setHeader('Content-Type', type).end(body) },
  });
  expect((await send({})).response.isText).toBe(isText);
});
