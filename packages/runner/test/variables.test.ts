import { afterEach, describe, expect, test, vi } from 'vitest';
import { POSTMAN, Session } from '../dist/index.js';
import { Redactor } from '../dist/redact.js';
import { rows, setUp } from './support';

const dialect = {
  ...POSTMAN,
  dynamicArguments: true,
  variablePaths: true,
  escapedBraces: true,
  environmentPrefixes: [{ prefix: 'process.env.', sources: ['dotenv', 'process'] }],
};
const post = (text, more) => ({ method: 'POST', body: { mode: 'raw', text }, ...more });
const answer =
  (body, type = 'application/json') =>
  (_request, response) =>
    response.writeHead(200, { 'Content-Type': type, 'X-Id': '7' }).end(body);

afterEach(() => vi.unstubAllEnvs());

describe('the process environment', () => {
  test('only names that were passed are read, and .env comes first', async () => {
    vi.stubEnv('SHOP_A', 'from-process');
    vi.stubEnv('SHOP_B', 'hidden-by-file');
    vi.stubEnv('OTHER', 'closed');
    const { send, api } = await setUp({ dialect });
    const options = { passEnv: ['SHOP_*'], collection: { dotenv: { SHOP_B: 'from-file' } } };

    const { received } = await send(post('{{process.env.SHOP_A}} {{process.env.SHOP_B}}'), options);
    const { error } = await send(post('{{process.env.OTHER}}'), options);

    expect(received.body).toBe('from-process from-file');
    expect(error).toMatchObject({ code: 'env_not_passed', message: expect.stringContaining('‹passEnv OTHER›') });
    expect(api.received).toHaveLength(1);
  });

  test.each([
    ['Zx81-quiet-river', true],
    ['eyJhbGciOi.eyJzdWIi.c2lnbmF0dXJl', true],
    ['postgres://app:Zx81river@db.test/app', true],
    ['https://api.shop.test/v1', false],
    ['api.shop.test:8443', false],
    ['12345678', false],
  ])('%s is a secret: %s', async (value, isSecret) => {
    vi.stubEnv('SHOP_VALUE', value);
    const { send } = await setUp({ dialect });
    const redactor = new Redactor();
    await send(post('{{process.env.SHOP_VALUE}}'), { passEnv: ['*'], redactor });
    expect(redactor.text(`got ${value} back`).includes(value)).toBe(!isSecret);
  });

  test('a value goes only where the files send it', async () => {
    vi.stubEnv('SHOP_VALUE', 'Zx81-quiet-river');
    const { send } = await setUp({ dialect });
    const other = await setUp();
    const misdirected = [];
    const options = { passEnv: ['SHOP_VALUE'], beforeSend: (request) => void misdirected.push(request.strayedSecrets) };
    const request = post('{{process.env.SHOP_VALUE}}{{more}}');

    await send(request, { ...options, overrides: { more: '!' } });
    await send(request, { ...options, overrides: { base: other.api.url } });

    expect(misdirected).toEqual([[], ['{{process.env.SHOP_VALUE}}']]);
  });
});

test.each([
  ['{{ user.tags[1] }} {{user.name}} {{a.b}}', /^y Ann Lee whole$/],
  ['{{%user.name}}', /^Ann%20Lee$/],
  ['\\{\\{user.name\\}\\}', /^\{\{user\.name\}\}$/],
  ['{{$randomInt 5 6}} {{$random.integer(7, 8)}} {{$random.hexadecimal(3)}}', /^5 7 [\da-f]{3}$/],
  ['{{$timestamp -1 y}} {{$datetime rfc1123 1 d}}', /^\d{10} \w{3}, \d\d \w{3} \d{4} [\d:]{8} GMT$/],
  [`{{$datetime "yyyy-MM-dd'T'HH"}} {{$localDatetime 'DD/MM/YYYY'}}`, /^\d{4}-\d\d-\d\dT\d\d \d\d\/\d\d\/\d{4}$/],
  ['{{$base64 encode normal %user.name}} {{$hash md5 hex "a"}}', /^QW5uIExlZQ== 0cc175b9c0f1b6a831c399e269772661$/],
  ['{{$randomInt a b}} {{$timestamp 1 x}}', /^\{\{\$randomInt a b\}\} \{\{\$timestamp 1 x\}\}$/],
  ['{{loop}}', /^\{\{%loop\}\}$/],
])('%s is filled in', async (text, expected) => {
  const { send } = await setUp({ dialect });
  const variables = rows({
    user: { name: 'Ann Lee', tags: ['x', 'y'] },
    a: { b: 1 },
    'a.b': 'whole',
    loop: '{{%loop}}',
  });
  expect((await send(post(text), { collection: { variables } })).received.body).toMatch(expected);
});

describe('a variable from another exchange', () => {
  const routes = {
    '/login': answer('{"id":9007199254740993,"users":[{"n":"a","age":1},{"n":"b","age":2}]}'),
    '/xml': answer('<r><id k="v">4</id></r>', 'text/xml'),
  };
  const login = (capture, path = '/login') => ({
    id: 'login',
    name: 'Login',
    method: 'POST',
    url: `{{base}}${path}`,
    captures: [{ variable: 'got', part: 'body', ...capture }],
  });
  const importing = (...imported) => ({ collection: { imported } });

  test.each([
    [{ path: '$.id' }, '9007199254740993'],
    [{ path: '$.users.[0]' }, '{"n":"a","age":1}'],
    [{ path: '$.users[?(@.age > 1)].n' }, 'b'],
    [{ path: '$..n' }, '["a","b"]'],
    [{ part: 'header', path: 'x-ID' }, '7'],
    [{ path: '//id/@k' }, 'v', '/xml'],
  ])('%j', async (capture, expected, path?) => {
    const { send } = await setUp({ dialect, routes });
    const { received, warnings } = await send(post('{{got}}'), importing(login(capture, path)));
    expect(received.body).toBe(expected);
    expect(warnings).toEqual(['"Login" was sent first (status 200).']);
  });

  test('its request is sent once in a session, or again when the value is too old', async () => {
    const { send, api } = await setUp({ dialect, routes });
    const session = new Session();
    for (const maxAgeMs of [undefined, undefined, 0])
      await send(post('{{got}}'), { session, ...importing(login({ path: '$.id', maxAgeMs })) });
    expect(api.received.map(({ url }) => url)).toEqual(['/login', '/', '/', '/login', '/']);
  });

  test('no match, a cycle and a refusal each fail the request unsent', async () => {
    const { send, api } = await setUp({ dialect, routes });
    const beforeSend = ({ method }) => {
      if (method === 'POST') throw new Error('Read only.');
    };
    const failures = [
      await send(post('{{got}}'), importing(login({ path: '$.none' }))),
      await send(post('{{got}}'), importing(login({ path: '$.id' }, '/{{got}}'))),
      await send({ url: '{{base}}/{{got}}' }, { beforeSend, ...importing(login({ path: '$.id' })) }),
    ];
    expect(failures.map(({ error }) => error)).toMatchObject([
      { code: 'capture_missing' },
      { code: 'request_cycle' },
      { refused: true },
    ]);
    expect(api.received.map(({ url }) => url)).toEqual(['/login']);
  });
});
