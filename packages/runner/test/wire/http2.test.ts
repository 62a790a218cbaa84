import { constants, createSecureServer } from 'node:http2';
import { expect, test } from 'vitest';
import { listen } from '../../../../test/support/api';
import { certificate } from '../../../../test/support/network';
import { rows, setUp } from '../support';

const tls = await certificate('server');

async function start(onStream) {
  const server = createSecureServer(tls).on('stream', (stream, headers) =>
    onStream(
      stream.on('error', () => {}),
      headers,
    ),
  );
  const url = `https://127.0.0.1:${await listen(server)}`;
  const tools = await setUp({ network: { extraCaCerts: [tls.cert] } });
  const post = (text = '') => tools.runner.send({ method: 'POST', url, headers: [], body: { text } });
  return { ...tools, url, post };
}

function answer(stream, text = 'ok') {
  stream.resume().respond({ ':status': 200 });
  stream.end(text);
}

test('when the server retires connections, every request is served exactly once', async () => {
  const served = [];
  const { post } = await start(async (stream) => {
    const { session } = stream;
    if (stream.id > 5) return stream.close(constants.NGHTTP2_REFUSED_STREAM);
    if (stream.id === 5) session.goaway(0, 5);
    stream.once('data', (text) => {
      served.push(Number(text));
      answer(stream, text);
    });
  });
  const numbers = Array.from({ length: 20 }, (_, n) => n);
  const exchanges = await Promise.all(numbers.map((n) => post(String(n))));
  expect(exchanges.map(({ response, error }) => error ?? Number(response.text()))).toEqual(numbers);
  expect(served.sort((a, b) => a - b)).toEqual(numbers);
});

test.each([
  ['a reset', (stream) => stream.close(constants.NGHTTP2_INTERNAL_ERROR)],
  ['a GOAWAY that covers it', (stream) => stream.session.goaway(constants.NGHTTP2_INTERNAL_ERROR, stream.id)],
  ['a lost connection', (stream) => stream.session.destroy()],
])('a request that may have been processed is not repeated after %s', async (_name, fail) => {
  let count = 0;
  const { post } = await start((stream) => (++count === 1 ? fail(stream) : answer(stream)));
  expect((await post()).error.message).toContain('may have taken effect');
  expect([(await post()).response.status, count]).toEqual([200, 2]);
});

test('a server that refuses every stream is not asked for ever', async () => {
  const { post } = await start((stream) => stream.close(constants.NGHTTP2_REFUSED_STREAM));
  expect((await post()).error.message).toContain('without processing it');
});

test.each([{ TE: 'gzip' }, { 'HTTP2-Settings': 'AAMAAABk' }])('%j fails its request, and no other', async (header) => {
  const { url, run } = await start((stream) => answer(stream));
  const { executions } = await run([{ url, headers: rows(header) }, { url }]);
  expect(executions.map(({ error }) => error?.code)).toEqual(['invalid_header', undefined]);
});

test('repeated headers are sent as a list, and any method may have a body', async () => {
  const { url, send } = await start((stream, headers) =>
    stream.once('data', (text) => answer(stream, `${headers['user-agent']} ${text}`)),
  );
  const headers = [...rows({ 'User-Agent': 'a' }), ...rows({ 'user-agent': 'b' })];
  const { response } = await send({ url, headers, method: 'DELETE', body: { mode: 'raw', text: 'text' } });
  expect(response.text()).toBe('a, b text');
});

test('a large upload and a large download pass flow control', async () => {
  const { post } = await start((stream) => {
    stream.respond({ ':status': 200 });
    stream.pipe(stream);
  });
  expect((await post('x'.repeat(12_000_000))).response.body.length).toBe(12_000_000);
});
