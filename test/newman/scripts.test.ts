import { createRequire } from 'node:module';
import { test } from 'vitest';
import { startApi } from '../support/api';
import { expectSameAsNewman, item } from './compare';
import { AFTER_THE_RESPONSE, ASSERTIONS, IN_BOTH_PHASES, LIBRARIES, V8_HABITS } from './expressions';

const routes = {
  '/orders/7': (_, response) => {
    response.setHeader('X-Twice', ['a', 'b']).setHeader('Set-Cookie', 'session=a%20b; Path=/; HttpOnly');
    return { id: 7, items: [{ name: 'tea' }] };
  },
};

const order = {
  method: 'POST',
  url: {
    host: ['{{base}}'],
    path: ['orders', ':id'],
    query: [
      { key: 'a', value: '1' },
      { key: 'a', value: '{{colour}}' },
      { key: 'flag', value: null },
      { key: 'off', value: 'x', disabled: true },
    ],
    variable: [{ key: 'id', value: '7' }],
  },
  header: [{ key: 'X-Colour', value: '{{colour}}' }],
  body: { mode: 'raw', raw: '{"shop":"{{shop}}"}', options: { raw: { language: 'json' } } },
  auth: { type: 'bearer', bearer: [{ key: 'token', value: 'abc' }] },
};

const quoted = JSON.stringify;
const reporting = (expressions) =>
  expressions.map(
    (expression) => `try { pm.test(${quoted(expression)} + ' is ' + JSON.stringify(${expression})); }
      catch (error) { pm.test(${quoted(expression)} + ' throws'); }`,
  );

const expectSame = async (collection) => expectSameAsNewman(await startApi(routes), collection);

test.each([
  ['before the request', { pre: reporting(IN_BOTH_PHASES) }],
  ['after the response', { test: reporting([...IN_BOTH_PHASES, ...AFTER_THE_RESPONSE]) }],
  ['from the libraries', { pre: reporting(LIBRARIES) }],
  ['from the engine', { pre: reporting(V8_HABITS) }],
  ['from assertions', { test: ASSERTIONS.map((line) => `pm.test(${quoted(line)}, () => { ${line} });`) }],
])('scripts get the same values as in newman %s', (_, scripts) =>
  expectSame({ item: [{ name: 'Orders', item: [item({ request: order, ...scripts })] }] }),
);

test('changes to the request reach the wire as in newman', () =>
  expectSame({
    item: [
      `pm.request.headers.add({ key: 'X-A', value: 1 }); pm.request.headers.add('X-B: {{shop}}')`,
      `pm.request.headers.upsert({ key: 'x-colour', value: 'red' }); pm.request.addHeader({ key: 'X-C', value: '' })`,
      `pm.request.headers.remove('X-COLOUR'); pm.request.method = 'PUT'`,
      `pm.request.headers.one('X-Colour').disabled = true`,
      `pm.request.headers.upsert({ key: 'X-Colour' }); pm.request.url.query.upsert({ key: 'a' })`,
      `pm.request.update({ header: { key: 'a', value: 'b', none: undefined, nil: null } })`,
      `pm.request.url.variables.reference.id.value = '9'; pm.request.headers.reference['x-colour'].value = 'red'`,
      `pm.request.url.query.add({ key: 'q', value: 'a&b=c d#e' }); pm.request.url.query.remove('a')`,
      `pm.request.url.query.upsert({ key: 'a', value: 'z' }); pm.request.url.query.one('off').disabled = false`,
      `pm.request.url.addQueryParams('x=1&y'); pm.request.removeQueryParams(['flag'])`,
      `pm.request.url.path.push('lines'); pm.request.url.variables.one('id').value = '8'`,
      `pm.request.url = pm.environment.get('base') + '/other?b={{shop}}'`,
      `pm.request.url.update('{{base}}/updated')`,
      `pm.request.body.raw = JSON.stringify({ ...JSON.parse(pm.request.body.raw), more: true })`,
      `pm.request.body.update('plain')`,
      `pm.request.body.update({ mode: 'urlencoded', urlencoded: [{ key: 'a b', value: '{{shop}}&' }] })`,
      `pm.request.body = { mode: 'formdata', formdata: [{ key: 'a', value: 'b' }] }`,
      `pm.request.auth.bearer.upsert({ key: 'token', value: 'new' })`,
      `pm.request.auth = { type: 'basic', basic: [{ key: 'username', value: 'a' }, { key: 'password', value: 'b' }] }`,
      `pm.request.authorizeUsing('noauth')`,
      `pm.request.toJSON(); pm.request.headers.each(() => {})`,
      `pm.variables.set('colour', 5); pm.collectionVariables.set('shop', true)`,
      `pm.variables.set('colour', null); pm.collectionVariables.set('shop', undefined)`,
      `pm.variables.set('colour', [1, 'a'])`,
      `pm.variables.unset('colour'); postman.setEnvironmentVariable('colour', [1, 2]); pm.collectionVariables.clear()`,
    ].map((pre) => item({ request: order, pre })),
  }));

test('pm.sendRequest sends what newman sends', () =>
  expectSame({
    item: [
      `base + '/plain?a=b c'`,
      `{ url: base, method: 'post', header: { A: '1', B: '2' }, body: { mode: 'raw', raw: '{"a":1}' } }`,
      `{ url: base, method: 'POST', header: 'Content-Type:application/json', body: '{}' }`,
      `{ url: base, method: 'POST', header: ['A: 1', { key: 'B', value: '2', disabled: true }] }`,
      `{ url: base, body: { mode: 'raw', raw: 'on a GET', options: { raw: { language: 'json' } } } }`,
      `{ url: base, method: 'POST', body: { mode: 'urlencoded', urlencoded: [{ key: 'a', value: 'b c' }] } }`,
      `{ url: base, method: 'POST', body: { mode: 'urlencoded', urlencoded: 'a=1&b=2' } }`,
      `{ url: base, method: 'POST', body: { mode: 'formdata', formdata: [{ key: 'a', value: 'b' }] } }`,
      `{ url: base, method: 'POST', body: { mode: 'graphql', graphql: { query: '{ a }', variables: '{"b":1}' } } }`,
      `{ url: base, auth: { type: 'basic', basic: { username: 'a', password: 'b' } } }`,
      `new (require('postman-collection').Request)({ url: base + '/sdk', header: [{ key: 'A', value: '1' }] })`,
    ].map((request) =>
      item({
        request: '{{base}}',
        pre: `const base = pm.environment.get('base');
          pm.sendRequest(${request}, (error, response) => pm.test(String(error) + response.code));`,
      }),
    ),
  }));

test('scripts run in the same order, and share the same things, as in newman', () =>
  expectSame({
    pre: `helpers = { twice: (n) => n * 2 }; var hidden = 1; pm.test('collection')`,
    item: [
      `pm.test(helpers.twice(2) + typeof hidden)`,
      `tests.legacy = true; tests.broken = 0; pm.test('modern'); pm.test.skip('skipped')`,
      `var responseBody = JSON.parse(responseBody); var tests = tests || {}; tests[responseBody.method] = true`,
      `pm.test('slow', (done) => setTimeout(done, 20)); pm.test('failed', (done) => done('no')); pm.test('quick')`,
      `let n = 0; const id = setInterval(() => { pm.test('tick ' + n); if (++n === 2) clearInterval(id); }, 1)`,
      `pm.test('before'); tests.kept = true; missing(); pm.test('after')`,
      `pm.test('early'); return; pm.test('late')`,
      `pm.environment.set('cart', { lines: [1] }); pm.globals.set('n', 1); postman.setGlobalVariable('m', 1)`,
      `pm.test(JSON.stringify([pm.environment.get('cart'), globals]))`,
      `const jar = pm.cookies.jar(), url = pm.environment.get('base');
       jar.set(url, 'a', 'b', (error, cookie) => jar.get(url, 'a', (_, value) => pm.test(cookie.name + value)))`,
      `pm.cookies.jar().getAll(pm.request.url, (_, all) => pm.test(JSON.stringify(all.toObject())))`,
      `pm.cookies.jar().clear(pm.environment.get('base'), (error) => pm.test(String(error)))`,
      `pm.globals.set('helper', String(function () { Promise.resolve().then(String); return 'stored'; }))`,
      `pm.test(eval('(' + globals.helper + ')')() + Function('return ' + globals.helper)()())`,
      `pm.iterationData.set('row', 1); data.other = 2; environment.colour = 'red'; pm.test(String(pm.variables.get('row')))`,
      `pm.test(JSON.stringify([pm.iterationData.toObject(), pm.environment.get('colour')]))`,
      `postman.setNextRequest(null)`,
      `pm.test('never')`,
    ].map((test) => item({ request: '{{base}}', test })),
  }));

test('auth that was never filled in, and the parameters of a saved type, are sent as by newman', () => {
  const types = ['basic', 'bearer', 'apikey', 'digest', 'hawk', 'oauth1', 'oauth2', 'jwt', 'ntlm', 'edgegrid', 'asap'];
  const typed = (value, body) => ({ method: 'POST', url: '{{base}}', header: [{ key: 'Content-Type', value }], body });
  const form = { mode: 'formdata', formdata: [{ key: 'a', value: 'b' }] };
  return expectSame({
    item: [
      ...types.map((type) => ({ url: '{{base}}', auth: { type } })),
      { url: '{{base}}', header: [{ key: 'Authorization', value: 'own' }], auth: { type: 'oauth2', oauth2: [] } },
      {
        url: '{{base}}',
        header: [{ key: 'Authorization', value: 'own' }],
        auth: { type: 'oauth2', oauth2: [{ key: 'authUrl', value: '{{base}}/authorize' }] },
      },
      typed('multipart/form-data; charset=utf-8; boundary=mine', form),
      typed('multipart/form-data; boundary="a b"', form),
      typed('text/plain; charset=ISO-8859-1', { mode: 'raw', raw: 'é' }),
    ].map((request) => item({ request })),
  });
});

test('scripts steer the run as in newman', () => {
  const step = (name, scripts, path = name) => item({ name, request: `{{base}}/${path}`, ...scripts });
  const repeat = `pm.variables.set('n', (pm.variables.get('n') ?? 0) + 1);
    if (pm.variables.get('n') < 3) pm.execution.setNextRequest(pm.info.requestName)`;
  return expectSame({
    item: [
      step('again', { test: repeat }),
      step('throws', { pre: `pm.variables.set('kept', 1); missing()`, test: `pm.test('ran')` }, '{{kept}}'),
      step('early', { pre: `postman.setNextRequest('skipped')` }),
      step('passed-over'),
      step('skipped', { pre: `pm.variables.set('kept', 2); pm.execution.skipRequest()`, test: `pm.test('never')` }),
      step('both', { pre: `postman.setNextRequest('again')`, test: `postman.setNextRequest('twin')` }, '{{kept}}'),
      step('twin', {}, 'first-twin'),
      { name: 'Folder', item: [step('twin', { test: `postman.setNextRequest('nowhere')` }, 'second-twin')] },
      step('last'),
    ],
  });
});

test("every one of newman's dynamic variables has a value", () => {
  const fromNewman = createRequire(createRequire(import.meta.url).resolve('newman'));
  const names = Object.keys(fromNewman('postman-collection/lib/superstring/dynamic-variables'));
  const pre = names.map((name) => `pm.test('${name}' + pm.variables.replaceIn('{{${name}}}').includes('{{'));`);
  return expectSame({ item: [item({ request: '{{base}}', pre })] });
});
