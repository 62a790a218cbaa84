import { expect, test } from 'vitest';
import { EASYPOSTMAN } from '../../dist/index.js';
import { setUp } from './support';

const routes = {
  '/login': (_, response) => {
    response.setHeader('Set-Cookie', 'id=7; Path=/elsewhere; Max-Age=60; HttpOnly').setHeader('X-Twice', ['a', 'b']);
    return { ok: true };
  },
};
const easyPostman = () => setUp({ dialect: EASYPOSTMAN, routes });

test('the scripts of a phase are one function, and an error is placed in its own script', async () => {
  const { run } = await easyPostman();
  const collection = { pre: `const greeting = 'hi' // shared\n` };
  const [{ console, error }] = await run({ name: 'Login', pre: 'console.log(greeting)\nmissing()' }, { collection });

  expect(console).toEqual([{ level: 'log', text: 'hi' }]);
  expect(error.location).toEqual({ phase: 'prerequest', owner: 'Login', line: 2, source: 'missing()' });
});

test('globals end with their phase, and variables are strings', async () => {
  const { logged } = await easyPostman();
  const pre = `made = 1; uuid = 2; pm.env.set('n', 5); pm.setVariable('o', {}); postman.setGlobalVariable('g', true)`;
  const script = `console.log([typeof made, typeof uuid, env.get('n'), pm.getVariable('o'), globals.get('g'),
    pm.variables.get('none'), postman === pm, pm.iterationData.toJSON()])`;

  expect(JSON.parse(await logged(script, { pre }))).toEqual([
    'undefined',
    'function',
    '5',
    '[object Object]',
    'true',
    null,
    true,
    {},
  ]);
});

test('pm.sendRequest calls back before it returns', async () => {
  const { logged } = await easyPostman();
  const script = `pm.sendRequest({ url: '{{base}}', method: 'POST', header: { A: 'b' }, body: { mode: 'raw', raw: '{}' } },
    (error, response) => console.log(error, response.json().headers.a, response.json().body));
    console.log('after')`;
  expect(await logged(script)).toEqual(['null b {}', 'after']);
});

test.each([
  ['({ a: [1] }).to.equal({ a: [1] })', '({ a: [1] }).to.equal({ a: [2] })'],
  ['(null).to.eql(undefined)', '(null).to.eql(0)'],
  ['({ a: 1 }).to.include("a").and.include(1)', '({ a: 1 }).to.include("b")'],
  ['([{ a: 1 }]).to.contain({ a: 1 })', '([{ a: 1 }]).to.not.contain({ a: 1 })'],
  ['({ a: { b: [1] } }).to.have.property("a.b", [1])', '({ a: {} }).to.have.property("a.b")'],
  ['({ a: { b: 1 } }).to.have.property("a.b").that.is.a("number")', '({ a: 1 }).to.have.property("a", 2)'],
  ['("5").to.be.above("3").and.within(1, 9)', '("5").to.be.below(3)'],
  ['({ a: 1, b: 2 }).to.have.length(2)', '({ a: 1 }).to.have.lengthOf(2)'],
  ['({ a: 1, b: 2 }).to.have.keys("a")', '({ a: 1 }).to.have.keys(["a", "b"])'],
  ['([[1]]).to.have.members([[1]])', '([1]).to.be.oneOf([[2]])'],
  ['("abc").to.match("^a")', '("abc").to.match("^b")'],
  ['([]).to.not.be.ok()', '({}).to.be.ok()'],
  ['(null).to.be.empty()', '([1]).to.be.empty'],
  ['(pm.response).to.be.below(60000)', '(pm.response).to.be.below(-1)'],
])('expect%s passes and expect%s fails', async (...lines) => {
  const { run } = await easyPostman();
  const [{ tests }] = await run({ test: lines.map((line) => `pm.test('', () => { pm.expect${line} });`).join('') });
  expect(tests.map(({ passed }) => passed)).toEqual([true, false]);
});

test('the response and its cookies have their own shapes', async () => {
  const { logged } = await easyPostman();
  const script = `console.log([statusCode, response.code, response.body, responseHeaders['X-Twice'],
    pm.response.getHeader('x-twice'), pm.cookies.get('id'), pm.getResponseCookie('none'), pm.cookies.getAll().length])`;
  const pre = 'console.log(pm.response.code, pm.response.json(), pm.request.body)';
  const [before, after] = await logged(script, { path: '/login', pre });

  expect(before).toBe('0 {} null');
  const cookie = { name: 'id', value: '7', path: '/elsewhere', maxAge: 60, httpOnly: true, secure: false };
  expect(JSON.parse(after)).toEqual([200, 200, '{"ok":true}', ['a', 'b'], 'a', cookie, null, 1]);
});

test('the helpers and libraries are global', async () => {
  const { logged } = await easyPostman();
  const script = `console.log(MD5('a'), SHA1('').length, btoa('é'), atob('w6k='), _.VERSION[0], moment.utc(0).year(),
    require('CryptoJS') === CryptoJS, pm.uuid().length, pm.generateUUID() !== uuid(), pm.hasPlugin('redis'))`;
  expect(await logged(script)).toEqual(['0cc175b9c0f1b6a831c399e269772661 40 w6k= é 4 1970 true 36 true false']);
});

test.each([
  [`pm.request.headers.add('A', '1'); pm.request.headers.add('B: 2')`, { headers: { a: '1', b: '2' } }],
  [`pm.request.params.upsert('page', 2)`, { url: '/?page=2' }],
  [`pm.request.body = '{"a":1}'`, { body: '{"a":1}', headers: { 'content-type': 'application/json; charset=utf-8' } }],
  [`pm.request.urlencoded.add('a', 'b')`, { body: 'a=b' }],
  [`pm.request.formData.add({ key: 'a', value: 'b' })`, { body: expect.stringContaining('name="a"') }],
  [
    `request.url = request.url + '/more'; request.method = 'PUT'; request.body = 'x'`,
    { url: '/more', method: 'PUT', body: 'x' },
  ],
  [`request.headersList.add({ key: 'A', value: '1' })`, { headers: { a: '1' } }],
])('%s changes what is sent', async (pre, sent) => {
  const { api, run } = await easyPostman();
  await run({ method: 'POST', pre });
  expect(api.received).toMatchObject([sent]);
});

test('a script can switch redirects off', async () => {
  const moved = (_, response) => void response.writeHead(302, { Location: '/' }).end();
  const { run } = await setUp({ dialect: EASYPOSTMAN, routes: { '/moved': moved } });
  const [{ response }] = await run({ path: '/moved', pre: 'pm.request.followRedirects = false' });
  expect(response.status).toBe(302);
});

test.each([
  [
    `const [a, b] = pm.request.headers.all(); a.enabled = !a.enabled; b.setValue(b.isEnabled() + a.getKey())`,
    'trueX-A',
  ],
  [`pm.request.raw.headersList.remove(0); request.headersList.get(0).setValue(request.headersList.size())`, '1'],
  [`pm.request.headers.upsert('X-A', 3)`, '1, 3'],
  [`pm.request.headers.add({ key: 'X-A', value: pm.request.headers.get('x-a'), enabled: false })`, '1, 2'],
  [`const [row] = pm.request.headers.all(); pm.request.update({ header: request.headersList }); row.value = 0`, '0, 2'],
])('%s changes the rows', async (pre, sent) => {
  const { api, run } = await easyPostman();
  await run({ pre, headers: ['1', '2'].map((value) => ({ key: 'X-A', value })) });
  expect(api.received[0].headers['x-a']).toBe(sent);
});

test.each([
  [`pm.variables.set('token', 'later')`, 'Bearer later'],
  [`pm.request.headers.upsert('Authorization', 'own')`, 'own'],
  [`pm.request.headers.add('Authorization', 'added')`, 'added'],
])('a script sees the header of the auth, and after %s it is %s', async (change, sent) => {
  const { api, logged } = await easyPostman();
  const pre = `console.log(pm.request.headers.get('authorization')); ${change}`;
  const request = { pre, auth: { type: 'bearer', token: '{{token}}' } };
  const collection = { variables: [{ key: 'token', value: 'first' }] };
  expect(await logged('', request, { collection })).toEqual(['Bearer first']);
  expect(api.received[0].headers.authorization).toBe(sent);
});

test('parts of a response read as JSON, and a long integer keeps its digits', async () => {
  const body =
    '{"id":4634343214213523454,"n":3,"user":{"ids":[-9007199254740993,1.5],"note":"a, 12345678901234567890"}}';
  const { logged } = await setUp({
    dialect: EASYPOSTMAN,
    routes: { '/long': (_, response) => void response.end(body) },
  });
  const script = `const json = pm.response.json();
    env.set('user', json.user);
    pm.expect(json.id).to.be.a('number').above(0);
    pm.expect(json.id).to.equal('4634343214213523454').and.not.equal('4634343214213523455');
    console.log(JSON.stringify(json), env.get('user') === '' + json.user, '/' + json.id, json.n + 1, _.isPlainObject(json))`;
  expect(await logged(script, { path: '/long' })).toEqual([`${body} true /4634343214213523454 4 true`]);
});
