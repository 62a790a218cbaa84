import { locateRequests } from '@postern/runner/model';
import { expect, test } from 'vitest';
import { entry, harOf, pairs } from '../har-samples';
import { load } from './support';

const read = (content, path = 'shop.har') => load({ [path]: content }, { path });
const requestsOf = async (...entries) =>
  (await read(harOf(...entries))).collections.flatMap(locateRequests).map(({ request }) => request);
const post = (postData, more?) => entry('https://shop.test/', { method: 'POST', postData, ...more });
const sent = (bytes) => ({ headers: { 'Content-Length': String(bytes) } });
const EMPTY_UPLOAD =
  '--b\r\nContent-Disposition: form-data; name="f"; filename="a.png"\r\nContent-Type: image/png\r\n\r\n\r\n--b--';

test('keeps the calls in their order, repeats too, and drops assets and preflights', async () => {
  const at = (path, fields?) => entry(`https://shop.test${path}`, fields);
  const requests = await requestsOf(
    at('/a'),
    at('/app', { kind: 'script' }),
    at('/logo', { type: 'image/png' }),
    at('/cached.woff2?v=1', { kind: 'other', type: '' }),
    at('/a', { method: 'OPTIONS', headers: { 'access-control-request-method': 'PUT' } }),
    entry('data:text/plain,a'),
    entry('wss://shop.test/live', { kind: 'websocket' }),
    at('/chart.png', { kind: 'fetch', type: 'image/png' }),
    at('/me.png', { method: 'put', type: '' }),
    at('/a', { method: 'OPTIONS' }),
    at('/a'),
  );
  expect(requests.map(({ name }) => name)).toEqual(['GET /a', 'GET /chart.png', 'PUT /me.png', 'OPTIONS /a', 'GET /a']);
  expect(new Set(requests.map(({ id }) => id)).size).toBe(5);
});

test('takes the query and the cookies once, from wherever they are', async () => {
  const repeated = { queryString: pairs({ q: 'a b' }), cookies: pairs({ a: '1', b: '2' }) };
  const [both, lists] = await requestsOf(
    entry('https://shop.test/?q=a+b', {
      ...repeated,
      headers: { cookie: 'a=1', Cookie: 'b=2', ':path': '/', TE: 'x' },
    }),
    entry('https://shop.test/', repeated),
  );
  const expected = { url: 'https://shop.test/?q=a+b', headers: [{ key: 'Cookie', value: 'a=1; b=2' }] };
  expect([both, lists]).toMatchObject([expected, expected]);
});

test.each([
  [{ mimeType: '', text: '', params: [] }, undefined],
  [{ text: 'a=1', params: pairs({ b: '2' }) }, 'a=1'],
  [{ params: pairs({ a: 'x y&', b: '' }) }, 'a=x+y%26&b='],
  [{ mimeType: 'application/json', params: pairs({ '{"a":1}': '' }) }, '{"a":1}'],
  [{ text: btoa('{"a":1}'), encoding: 'base64' }, '{"a":1}'],
  [
    { mimeType: 'multipart/form-data; boundary=b', params: [{ name: 'f', fileName: 'a.txt', value: 'x' }] },
    '--b\r\nContent-Disposition: form-data; name="f"; filename="a.txt"\r\n\r\nx\r\n--b--\r\n',
  ],
])('reads the body %j', async (postData, text) => expect((await requestsOf(post(postData)))[0].body?.text).toBe(text));

test.each([
  [post({ mimeType: 'multipart/form-data', params: [{ name: 'f', fileName: 'secrets.txt' }] }), /uploaded a file/],
  [post({ text: '/w==', encoding: 'base64' }), /binary/],
  [post(undefined, { bodySize: 900 }), /left out/],
  [post(undefined, { bodySize: 0, ...sent(281) }), /left out/],
  [post({ mimeType: 'application/octet-stream', text: '' }, sent(4)), /left out/],
  [post({ text: 'a\uFFFD' }, sent(2)), /binary/],
  [post({ text: EMPTY_UPLOAD }, sent(900)), /uploaded a file/],
])('lists a request whose body is lost, with the reason (%#)', async (lost, message) =>
  expect((await requestsOf(lost))[0].problem).toMatchObject({
    file: 'shop.har',
    message: expect.stringMatching(message),
  }),
);

test('a body that is as long as it was sent is whole', async () => {
  const whole = [EMPTY_UPLOAD, 'a\uFFFD', ''].map((text) => post({ text }, sent(Buffer.byteLength(text))));
  expect((await requestsOf(...whole)).filter(({ problem }) => problem)).toEqual([]);
});

test('is known by its content, with a byte order mark, and an entry without a URL is left out alone', async () => {
  const text = `\uFEFF${JSON.stringify(harOf(null, { request: { url: 'http://shop.test' } }))}`;
  expect(await read(text, 'recording.json')).toMatchObject({
    collections: [{ name: 'recording', items: [{ name: 'GET /' }] }],
    warnings: [expect.stringContaining('(number 1)')],
  });
});

test.each([
  [{ log: {} }, /no list "log.entries"/],
  [harOf(entry('https://shop.test/a.css', { type: 'text/css' })), /no API calls among its 1 entries/],
  ['{"log": {"entries": [{"request": "s3cret', /not valid JSON at line 1(?!.*s3cret)/],
])('says what is wrong with a file (%#)', (content, message) => expect(read(content)).rejects.toThrow(message));
