import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { redirect, rows, setUp } from '../support';
import { startRaw } from './servers';

const post = { method: 'POST', body: { mode: 'raw', text: 'hello' } };
const answering = (headers, body) => ({ '/': (_request, response) => response.writeHead(200, headers).end(body) });

describe('framing', () => {
  test.each([
    ['HTTP/1.1 204 None\r\nContent-Length: 12\r\n\r\n', [204, 'http/1.1', '']],
    ['HTTP/1.1 304 Same\r\nContent-Length: 12\r\n\r\n', [304, 'http/1.1', '']],
    ['HTTP/1.1 204 None\r\nContent-Length: 2\r\n\r\n{}', [204, 'http/1.1', '']],
    ['HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 201 Made\r\nContent-Length: 2\r\n\r\nok', [201, 'http/1.1', 'ok']],
    ['HTTP/1.1 103 Hints\r\nLink: </a>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok', [200, 'http/1.1', 'ok']],
    ['HTTP/1.0 200 OK\r\nContent-Length: 2\r\n\r\nok', [200, 'http/1.0', 'ok']],
  ])('%j is a whole response, twice over', async (answer, expected) => {
    const { url } = await startRaw(answer);
    const { executions } = await (await setUp()).run([{ url, ...post }, { url }]);
    const seen = executions.map(({ response }) => [response.status, response.protocol, response.text()]);
    expect(seen).toEqual([expected, expected]);
  });

  test('a switch of protocols that nobody asked for fails at once', async () => {
    const { url } = await startRaw('HTTP/1.1 101 Switch\r\nUpgrade: other\r\nConnection: Upgrade\r\n\r\n');
    expect((await (await setUp()).send({ url })).error.code).toBe('network_error');
  });

  test('a saved Expect is sent, and so is the body', async () => {
    const { received } = await (await setUp()).send({ ...post, headers: rows({ Expect: '100-continue' }) });
    expect([received.headers.expect, received.body]).toEqual(['100-continue', 'hello']);
  });

  test.each([
    ['GET', true, 3],
    ['POST', false, 2],
  ])('a %s that meets a connection which the server is closing is repeated: %s', async (method, passed, count) => {
    const { url, heads } = await startRaw((socket) => {
      if (heads.length === 2) socket.destroy();
      else socket.write('HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n');
    });
    const { executions } = await (await setUp()).run([{ url }, { url, method }]);
    expect([executions[1].passed, heads.length]).toEqual([passed, count]);
  });
});

describe('bodies', () => {
  const text = JSON.stringify(Array.from({ length: 2000 }, (_, id) => ({ id })));

  test.each([
    ['gzip', gzipSync],
    ['deflate', deflateSync],
    ['deflate', deflateRawSync],
    ['br', brotliCompressSync],
  ])('half of a %s body is an error', async (encoding, compress) => {
    const whole = compress(text);
    const routes = answering({ 'Content-Encoding': encoding }, whole.subarray(0, whole.length >> 1));
    const { error } = await (await setUp({ routes })).send({});
    expect(error).toEqual({ code: 'bad_encoding', message: expect.stringContaining('part of the body is missing') });
  });

  const utf16 = Buffer.from('\uFEFFcafé', 'utf16le');
  const xml = '<?xml version="1.0" encoding="ISO-8859-1"?><a>é</a>';
  const markupInJson = '{"html":"<meta charset=gbk>é"}';

  test.each([
    ['text/plain; charset=utf-16', Buffer.from(utf16).swap16(), 'café'],
    ['application/json', utf16, 'café'],
    ['text/plain; charset=iso-8859-1', Buffer.from('\uFEFFcafé'), 'café'],
    ['application/soap+xml', Buffer.from(xml, 'latin1'), xml],
    ['text/xml; charset=utf-8', Buffer.from(xml), xml],
    ['application/json', Buffer.from(markupInJson), markupInJson],
  ])('%s is decoded by its mark, its charset or its declaration (%#)', async (type, bytes, expected) => {
    const { send } = await setUp({ routes: answering({ 'Content-Type': type }, bytes) });
    expect((await send({})).response.text()).toBe(expected);
  });

  test('an execution survives structuredClone, and takes no other memory along', async () => {
    const { run } = await setUp({ routes: answering({ 'Content-Type': 'text/plain' }, 'hello') });
    const [execution] = (await run([{ test: "pm.test('ok', () => {})" }])).executions;
    const { response, tests } = structuredClone(execution);
    expect([response.status, response.bodyText, response.body.buffer.byteLength]).toEqual([200, 'hello', 5]);
    expect(tests).toEqual(execution.tests);
  });
});

test.each(['utf8', 'latin1'])(
  'a cookie in %s goes back as the bytes that came, beside a saved one',
  async (encoding) => {
    const bytes = Buffer.from('café', encoding).toString('latin1');
    const { url, heads } = await startRaw(`HTTP/1.1 200 OK\r\nSet-Cookie: place=${bytes}\r\nContent-Length: 0\r\n\r\n`);
    const { executions } = await (await setUp()).run([{ url }, { url, headers: rows({ Cookie: 'a=€' }) }]);
    expect(heads[1]).toContain(`Cookie: a=${Buffer.from('€').toString('latin1')}; place=${bytes}\r\n`);
    expect(executions[0].response.headers).toContainEqual(['Set-Cookie', 'place=café']);
  },
);

test.each([
  ['DELETE', 301, 'DELETE', 0],
  ['PUT', 302, 'PUT', 0],
  ['DELETE', 303, 'GET', 0],
  ['POST', 301, 'GET', 1],
])("an API's %s after a %i is a %s", async (method, status, then, warningCount) => {
  const { api, runner } = await setUp({ routes: { '/go': redirect(status, '/there') } });
  const { warnings } = await runner.send({ method, url: `${api.url}/go`, headers: [], body: { text: 'text' } });
  expect(api.received[1]).toMatchObject({ method: then, body: then === 'GET' ? '' : 'text' });
  expect(warnings).toHaveLength(warningCount);
});
