import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checks } from '../../../../test/support/properties';
import { identifySource, openWorkspace } from '../../dist/index.js';
import { fileWith, load } from './support';

const itemsOf = async (text, files = {}) =>
  (await load({ 'api.http': text, ...files }, { path: 'api.http' })).collections[0].items;

/** Reads a text without the disk. */
async function parsed(text) {
  const fetch = async () => ({ bytes: Buffer.from(`@start = 1\n${text}`) });
  return (await openWorkspace('http://files.test/api', { fetch })).load();
}

const SAMPLE = `@base = http://shop.test

### Create an order
# For new customers.
# X-Old: switched-off
// @no-redirect
POST {{base}}/orders
    ?a=1
    # &b=2
    &c=two words HTTP/1.1
{{name}}: value
# Accept: text/xml
X-Empty:

# kept
{"a": 1}

# dropped
>> out.json
###
# @name = list
shop.test/orders
`;

test('a request is read with its name, URL, headers and body', async () => {
  expect(await itemsOf(SAMPLE)).toMatchObject([
    {
      name: 'Create an order',
      description: 'For new customers.',
      method: 'POST',
      url: '{{base}}/orders?a=1&c=two words',
      headers: [
        { key: '{{name}}', value: 'value' },
        { key: 'X-Empty', value: '' },
      ],
      body: { text: '# kept\n{"a": 1}' },
      settings: { followRedirects: false },
    },
    { name: 'list', method: 'GET', url: 'shop.test/orders' },
  ]);
});

test('a byte order mark, other line ends and UTF-16 change nothing', async () => {
  const windows = `\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}`;
  const clean = await itemsOf(SAMPLE);
  for (const text of [windows, Buffer.from(windows, 'utf16le'), SAMPLE.replaceAll('\n', '\r')])
    expect(await itemsOf(text)).toEqual(clean);
});

test('a request may follow a JSON body at once', async () => {
  const items = await itemsOf('POST /a\nContent-Type: application/json\n\n{}\nGET /b');
  expect(items).toMatchObject([{ body: { text: '{}' } }, { name: 'GET /b' }]);
});

test('a file is known by its content, whatever it is called', async () => {
  expect(await identifySource(fileWith('notes.txt', SAMPLE))).toBe('workspace');
});

test.each([
  ['GET /a\nHost: shop.test:443', { url: 'https://shop.test:443/a', headers: [] }],
  ['get /a?token=x', { url: '{{host}}/a?token=x', name: 'GET /a' }],
  ['GET /\nAuthorization: Basic {{$dotenv U}}:{{p}}', { auth: { username: '{{$dotenv U}}', password: '{{p}}' } }],
  ['GET /\nAuthorization: Basic YTpi', { auth: undefined, headers: [{ value: 'Basic YTpi' }] }],
  ['GET /\nAuthorization: Digest ann two words', { auth: { type: 'digest', password: 'two words' } }],
  ['GET /\nAuthorization: AWS id key region:eu service:s3', { auth: { parameters: { region: 'eu', service: 's3' } } }],
  ['POST /\nContent-Type: application/x-www-form-urlencoded\n\na = 1 &\nb = x y', { body: { text: 'a=1&b=x y' } }],
  [
    'GRAPHQL /\n\n{ a(b: "}") }\n\n{"c": 1}',
    { method: 'POST', body: { query: '{ a(b: "}") }', variables: '{"c": 1}' } },
  ],
  ['POST /\nX-REQUEST-TYPE: GraphQL\n\nquery { a }', { headers: [], body: { mode: 'graphql' } }],
  [
    'POST /\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nGET /a\n--b--',
    { body: { text: '--b\r\n\r\nGET /a\r\n--b--' } },
  ],
  ['POST /\n\n> a quote\n<a>\n< b >', { body: { text: '> a quote\n<a>\n< b >' } }],
  ['POST /\nContent-Type: {{type}}\n\na=1\n&b=2', { body: { text: 'a=1&b=2' } }],
  ['POST /\nContent-Type: application/json\n\n[\n  // one\n# 2,\n"//"]', { body: { text: '[\n"//"]' } }],
  ['GET /\n\n> {% a() %} // why', { scripts: { test: [' a() '] } }],
  ['POST /\nA: b\nplain words', { body: { text: 'plain words' } }],
  ['# @timeout 2 m\nSSE /events', { protocol: 'SSE', method: 'GET', settings: { timeoutMs: 120_000 } }],
  [
    'WEBSOCKET ws://shop.test\n\n===\none\n=== wait-for-server\n=== wait-for-server\ntwo',
    { protocol: 'WebSocket', messages: [{ data: 'one' }, { data: 'two', waitFor: 2 }] },
  ],
])('%j', async (text, expected) => {
  const items = await itemsOf(text);
  expect(items).toMatchObject([expected]);
  expect(items[0].problem).toBeUndefined();
});

test.each([
  ['POST /a\nAuthorization Bearer hunter2', 3, 'Name: value'],
  ['GET', 2, 'no URL'],
  ['hunter2 was here', 2, 'no request'],
  ['GET /a\n\n> {%\nhunter2', 4, 'not closed'],
  ['GET /a\n\n> ./missing.js', 4, 'does not exist'],
  ['GET /a\n\n> ../../outside.js', 4, 'not a .js file in the workspace'],
  ['GET /a\n\n?? status hunter2', 4, 'assertion'],
  ['{{\nhunter2\n}}\nGET /a', 2, 'Node code'],
  ['GET /a/{{Date.now()}}', 2, 'expression'],
  ['# @ref nobody\nGET /a', 2, '@ref'],
  ['curl -u ann:hunter2 http://shop.test', 2, 'curl'],
  ['GRPC shop.test/Orders', 2, 'gRPC'],
])('%j is listed with its line, and hides no other request', async (text, line, words) => {
  const [broken, other] = await itemsOf(`###\n${text}\n###\nGET /other`);
  expect(broken.problem).toEqual({ file: 'api.http', line, message: expect.stringContaining(words) });
  expect(broken.problem.message + broken.name).not.toContain('hunter2');
  expect(other).not.toHaveProperty('problem');
});

test('environments are merged from their files, and a broken one is a warning', async () => {
  const { environments, globals, warnings } = await load({
    'api.http': 'GET /a',
    '.env': 'PORT=8080\nSEED=quiet-River7',
    '.vscode/settings.json': `// Mine\n{"rest-client.environmentVariables": {"$shared": {"v": "1"}, "vs": {"w": "{{$shared v}}"},}}`,
    'http-client.env.json': { dev: { a: 'public', b: 'open', vault: { provider: 'AzureKeyVault' } } },
    'http-client.private.env.json': '{"dev": {"a": 12345678901234567890}}',
    'http-client.env.json.user': '{\n"dev": hunter2}',
  });
  expect(environments).toMatchObject([
    { name: 'vs', variables: [{ key: 'w', value: '1' }] },
    { name: 'dev', variables: [{ key: 'a', value: '12345678901234567890', secret: true }, { key: 'b' }] },
  ]);
  expect(globals).toMatchObject([{ key: 'PORT', secret: false }, { key: 'SEED', secret: true }, { key: 'v' }]);
  expect(warnings).toEqual([expect.stringMatching(/env\.json\.user is not valid JSON at line 2/)]);
});

describe('any text', () => {
  const PIECES = `###|#|// @name a|# @ref a|# @import x|@a = |GET |POST /a|http://a|GRAPHQL /|WS ws://a|Authorization: Basic |A: b|{{|}}|{{a.response.body.$.x}}|{|}|< |> |<@ |{%|%}|>> x|?? status |==|===|?|&|/*|*/|query |HTTP/1.1|run x| |\t|\r|\u2028|__proto__|:`;
  const text = fc
    .array(fc.oneof(fc.constantFrom(...PIECES.split('|')), fc.constant('\n'), fc.string({ maxLength: 3 })), {
      maxLength: 60,
      size: 'max',
    })
    .map((pieces) => pieces.join(''));

  test('gives requests or located problems, and leaves the next block alone', () =>
    fc.assert(
      fc.asyncProperty(text, async (before) => {
        const { items } = (await parsed(`${before}\n### Last\nPUT /last`)).collections[0];
        const lineCount = before.split(/\r\n|[\r\n]/).length + 1;
        for (const { problem, url } of items) {
          if (!problem) expect(url).not.toBe('');
          else expect(problem.line >= 2 && problem.line <= lineCount).toBe(true);
        }
        expect(items.at(-1)).toMatchObject({ name: 'Last', method: 'PUT', url: '{{host}}/last' });
        expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
      }),
      checks(),
    ));
});
