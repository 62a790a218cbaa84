import { describe, expect, onTestFinished, test } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { tempDir } from '../../../../test/support/files';
import { openWorkspace } from '../../../store/dist/index.js';
import { bru, collectionOf, request } from '../../../store/test/bruno-samples';
import { createRunner, directoryFiles } from '../../dist/index.js';

/** Runs a collection whose `{{host}}` echoes. `failures` are the errors and failed tests, `logs` the console's lines. */
async function run(files, { routes, configuration, ...options } = {}) {
  const api = await startApi(routes);
  const root = tempDir(collectionOf(files, configuration));
  const { collections, environments } = await (await openWorkspace(root)).load();
  const runner = createRunner();
  onTestFinished(() => runner.close());
  const executions = [];
  for await (const { execution } of runner.run({
    collection: collections[0],
    environment: environments[0],
    globals: [{ key: 'host', value: api.url }],
    files: directoryFiles(root),
    ...options,
  })) {
    if (execution) executions.push(execution);
  }
  return {
    executions,
    received: api.received,
    urls: api.received.map(({ url }) => url),
    logs: executions.flatMap((execution) => execution.console.map(({ text }) => text)),
    failures: executions.flatMap(({ error, tests }) => [error ?? [], tests.filter(({ passed }) => !passed)].flat()),
  };
}

/** Runs a test script in which every `expect` must hold. */
async function check(tests, files, options) {
  const result = await run(
    { 'a.bru': request('{{host}}', { tests: `${tests}\nconsole.log('ended');` }), ...files },
    options,
  );
  expect(result.failures).toEqual([]);
  expect(result.logs).toContain('ended');
  return result;
}

describe('sending', () => {
  test('variables rank data, runtime, request, folder, environment, collection', async () => {
    const define = (value, names) => [...names].map((name) => `${name}: ${value}`);
    const { urls } = await run(
      {
        'collection.bru': bru({ 'vars:pre-request': define('collection', 'abcdef') }),
        'environments/E.bru': bru({ vars: define('environment', 'abcde') }),
        'f/folder.bru': bru({ 'vars:pre-request': define('folder', 'abcd') }),
        'f/a.bru': request('{{host}}/{{a}}/{{b}}/{{c}}/{{d}}/{{e}}/{{f}}?{{list}}&{{o.k[1]}}', {
          'vars:pre-request': define('request', 'abc'),
          'script:pre-request':
            "for (const name of 'ab') bru.setVar(name, 'runtime'); bru.setVar('list', [1, 2]); bru.setVar('o', { k: [3, 4] });",
        }),
        'next.bru': request('{{host}}/{{c}}'),
      },
      { data: [{ a: 'data' }] },
    );
    expect(urls).toEqual(['/data/runtime/request/folder/environment/collection?[1,2]&4', '/environment']);
  });

  test("headers and auth are inherited past a disabled row and a folder's none", async () => {
    const { received } = await run({
      'collection.bru': bru({ headers: ['A: 1', 'B: 1'], auth: 'mode: bearer', 'auth:bearer': 'token: t' }),
      'f/folder.bru': bru({ auth: 'mode: none', headers: '~A: 2' }),
      'f/a.bru': request('{{host}}', { modes: ['auth: inherit'], headers: ['b: 3', 'Authorization: old'] }),
      'f/b.bru': request('{{host}}', { seq: 2 }),
    });
    expect(received[0].headers).toMatchObject({ a: '1', b: '3', authorization: 'Bearer t' });
    expect(received[1].headers).not.toHaveProperty('authorization');
  });

  test('encodeUrl escapes everything, and without it a URL is left alone', async () => {
    const url = '{{host}}/a:b/Items(:id)?q=a%20b+é,#1';
    const blocks = { 'params:path': 'id: 7' };
    const { urls } = await run({
      'a.bru': request(url, { ...blocks, settings: 'encodeUrl: true' }),
      'b.bru': request(url, blocks),
    });
    expect(urls).toEqual(['/a%3Ab/Items(7)?q=a%2520b%2B%C3%A9%2C%231', '/a:b/Items(7)?q=a%20b+%C3%A9,']);
  });

  test('one OAuth 2 token serves the run', async () => {
    const oauth2 = [
      'grant_type: client_credentials',
      'access_token_url: {{host}}/token',
      'client_id: c',
      'client_secret: s',
    ];
    const inheriting = request('{{host}}/api', { modes: ['auth: inherit'] });
    const { urls, received } = await run(
      {
        'collection.bru': bru({
          auth: 'mode: oauth2',
          'auth:oauth2:additional_params:access_token_req:body': ['audience: shop', '~off: 1'],
          'auth:oauth2:additional_params:access_token_req:headers': 'X-Tenant: a',
          'auth:oauth2': [...oauth2, 'token_placement: url', 'token_query_key: t'],
        }),
        'a.bru': inheriting,
        'b.bru': inheriting,
      },
      { routes: { '/token': () => ({ access_token: 'issued' }) } },
    );
    expect(urls).toEqual(['/token', '/api?t=issued', '/api?t=issued']);
    expect(Object.fromEntries(new URLSearchParams(received[0].body))).toEqual({
      grant_type: 'client_credentials',
      client_id: 'c',
      client_secret: 's',
      audience: 'shop',
    });
    expect(received[0].headers['x-tenant']).toBe('a');
  });

  test('a script may send bytes', async () => {
    const script = { 'script:pre-request': 'req.setBody(Buffer.from([255, 0, 1]));' };
    expect([...(await run({ 'a.bru': request('{{host}}', script) })).received[0].bytes]).toEqual([255, 0, 1]);
  });

  test('a script changes the method, body, headers and auth', async () => {
    const json = {
      modes: ['body: json', 'auth: bearer'],
      'auth:bearer': 'token: t',
      'body:json': '{"a": 1 // note\n}',
    };
    const { received, failures } = await run({
      'a.bru': request('{{host}}', {
        ...json,
        'script:pre-request': `req.setMethod('PUT'); req.setBody({ ...req.getBody(), b: 2 });
          req.setHeader('authorization', 'Own'); req.deleteHeader('User-Agent');`,
      }),
      'b.bru': request('{{host}}', {
        modes: ['body: formUrlEncoded'],
        'body:form-urlencoded': 'a: 1',
        'script:pre-request': "req.getBody().push({ name: 'b', value: 'x&y' });",
      }),
      'c.bru': request('{{host}}', {
        modes: ['body: multipartForm'],
        'body:multipart-form': 'a: 1',
        'script:pre-request': "req.headerList.add('X-A: 1');",
      }),
    });
    expect(failures).toEqual([]);
    expect(received).toMatchObject([
      { method: 'PUT', body: '{"a":1,"b":2}', headers: { authorization: 'Own', 'content-type': 'application/json' } },
      { method: 'GET', body: 'a=1&b=x%26y' },
      { headers: { 'x-a': '1', 'content-type': expect.stringContaining('boundary=') } },
    ]);
    expect(received[0].headers).not.toHaveProperty('user-agent');
  });
});

describe('the course of a run', () => {
  test.each([
    ['sandwich', 'pre c,pre r,var c,var r,post r,post c,assert r,test r,test c'],
    ['sequential', 'pre c,pre r,var c,var r,post c,post r,assert r,test c,test r'],
  ])('the %s flow', async (flow, order) => {
    const scripts = (owner) => ({
      'script:pre-request': `const own = console.log('pre ${owner}');`,
      'vars:post-response': `${owner}: console.log('var ${owner}')`,
      'script:post-response': `console.log('post ${owner}')`,
      tests: `console.log('test ${owner}')`,
    });
    const files = {
      'collection.bru': bru(scripts('c')),
      'a.bru': request('{{host}}', { ...scripts('r'), assert: "console.log('assert r'): isUndefined" }),
    };
    expect((await run(files, { configuration: { scripts: { flow } } })).logs.join()).toBe(order);
  });

  test('skipping lets the script end, a jump takes the first namesake, and stopping ends every iteration', async () => {
    const { urls, failures } = await run(
      {
        'a.bru': request('{{host}}/a', { 'script:pre-request': "bru.runner.skipRequest(); bru.setVar('x', 'set');" }),
        'b.bru': request('{{host}}/b', { seq: 2, 'script:pre-request': 'missing();' }),
        'c.bru': request('{{host}}/{{x}}', { seq: 3, tests: "bru.setNextRequest('Twin');" }),
        'd.bru': request('{{host}}/d', { seq: 4 }),
        'e.bru': request('{{host}}/e', { seq: 5, name: 'Twin', 'script:pre-request': 'bru.runner.stopExecution();' }),
        'f.bru': request('{{host}}/f', { seq: 6, name: 'Twin' }),
      },
      { iterations: 2 },
    );
    expect(urls).toEqual(['/set', '/e']);
    expect(failures).toMatchObject([{ location: { owner: 'b', line: 1 } }]);
  });

  test('an error ends the pre-request scripts, and a jump to nowhere goes on in order', async () => {
    const { urls, logs } = await run({
      'f/folder.bru': bru({ 'script:pre-request': 'missing();' }),
      'f/a.bru': request('{{host}}/a', { 'script:pre-request': "console.log('ran');" }),
      'b.bru': request('{{host}}/b', { tests: "bru.setNextRequest('Nowhere');" }),
      'c.bru': request('{{host}}/c', { seq: 2 }),
    });
    expect({ urls, logs }).toEqual({ urls: ['/b', '/c'], logs: [] });
  });

  test('a module of shared tests runs for each request', async () => {
    const requiring = request('{{host}}', { tests: "require('./common');" });
    const common = 'test(req.getName(), () => expect(res.status).to.equal(200));';
    const { executions } = await run({ 'a.bru': requiring, 'b.bru': requiring, 'common.js': common });
    expect(executions.flatMap(({ tests }) => tests)).toEqual([
      { name: 'a', passed: true },
      { name: 'b', passed: true },
    ]);
  });

  test('runRequest shares variables, and keeps those of each request its own', async () => {
    const { urls, failures, executions } = await run({
      'a.bru': request('{{host}}/{{own}}/{{made}}', {
        'vars:pre-request': 'own: outer',
        'script:pre-request': `bru.setVar('given', 1);
          const { status, data } = await bru.runRequest('b');
          expect([status, data.path, bru.getVar('made'), bru.getRequestVar('own')]).to.eql([200, '/inner/1', 200, 'outer']);`,
        tests: 'bru.runner.stopExecution();',
      }),
      'b.bru': request('{{host}}/{{own}}/{{given}}', {
        seq: 2,
        'vars:pre-request': 'own: inner',
        'vars:post-response': 'made: res.status',
      }),
    });
    expect(failures).toEqual([]);
    expect(urls).toEqual(['/inner/1', '/outer/200']);
    expect(executions[0].scriptRequests).toMatchObject([{ status: 200 }]);
  });

  test('runRequest ends a loop, names a wrong path, and cannot hide a refusal', async () => {
    const running = (path) => request('{{host}}', { 'script:pre-request': `await bru.runRequest('${path}');` });
    const { failures, urls } = await run(
      {
        'a.bru': running('a'),
        'b.bru': running('nowhere'),
        'c.bru': request('{{host}}', { 'script:pre-request': "await bru.runRequest('d.bru').catch(() => {});" }),
        'd.bru': request('{{host}}', { method: 'delete' }),
      },
      { beforeSend: ({ method }) => (method === 'DELETE' ? Promise.reject(new Error('No.')) : undefined) },
    );
    expect(failures.map(({ code }) => code)).toEqual(['script_limit', 'request_not_found', 'refused', 'refused']);
    expect(urls).toEqual([]);
  });
});

describe('assertions', () => {
  const body = { n: 41, text: 'a\tb', digits: '41', yes: true, none: null, list: [1, 2], empty: [] };
  const asserting = (assert, options) =>
    run(
      { 'a.bru': request('{{host}}', { assert, 'vars:pre-request': 'limit: 41' }) },
      { routes: { '/': () => body }, ...options },
    );

  // Each is a member of the body, a condition that holds and one that does not.
  const ROWS = [
    ['n', '41', 'eq "41"'],
    ['n', 'eq {{limit}}', 'neq 41'],
    ['digits', "eq '41'", 'eq 41'],
    ['text', 'eq a\\tb', 'eq a b'],
    ['digits', `eq $\{limit}`, 'isNumber'],
    ['n', 'gt 40', 'gt 41'],
    ['n', 'gte 41', 'lt 41'],
    ['n', 'lte 41', 'between 1, 40'],
    ['n', 'in [40, 41]', 'notIn 40,41'],
    ['list', 'contains 2', 'notContains 2'],
    ['list', 'length 2', 'isEmpty'],
    ['text', 'startsWith a', 'endsWith a'],
    ['text', 'matches /^a\\s/', 'notMatches b$'],
    ['missing', 'notMatches undefined', 'matches undefined'],
    ['missing', 'isUndefined', 'isDefined'],
    ['none', 'isNull', 'isJson'],
    ['empty', 'isArray', 'isNotEmpty'],
    ['yes', 'isTruthy', 'isFalsy'],
    ['n', 'isNumber', 'isTruthy'],
    ['yes', 'isBoolean', 'isString'],
  ];

  test('each is a test, with its operator', async () => {
    const rows = ROWS.flatMap(([member, ...conditions]) => conditions.map((each) => `res.body.${member}: ${each}`));
    const [{ tests }] = (await asserting(rows)).executions;
    expect(tests.map(({ name, passed }) => [name, passed])).toEqual(rows.map((row, index) => [row, index % 2 === 0]));
    expect(tests[1]).toMatchObject({ expected: '"41"', actual: '41', location: { owner: 'a', line: 2 } });
  });

  test("an expression may fail alone, and a variable's value is never run as code", async () => {
    const overrides = { given: `$\{console.log("ran")}` };
    const rows = [
      'res.body.a.b: isUndefined',
      'limit: eq "41"',
      'given: eq {{given}}',
      'given + "\\n": eq {{given}}\\n',
    ];
    const { executions, logs } = await asserting(rows, { overrides });
    expect(executions[0].tests.map(({ passed }) => passed)).toEqual([false, true, true, true]);
    expect(logs).toEqual([]);
  });
});

describe('the script API', () => {
  test('res queries the body', () =>
    check(
      `expect(res('items[1].sku')).to.equal('b');
      expect(res('items.sku')).to.eql(['a', 'b']);
      expect(res('..n')).to.eql([0, 1, 2]);
      expect(res('items[?].sku', (item) => item.n > 1)).to.eql(['b']);
      expect(res('items[?].n', { sku: 'a' })).to.eql([1]);
      expect(res.body).to.have.jsonBody('items[0]["sku"]', 'a').and.not.have.jsonBody('items[2]');
      expect(res.getHeader('Content-Type')).to.equal(res.headerList.get('content-type'));`,
      {},
      {
        routes: {
          '/': () => ({
            n: 0,
            items: [
              { sku: 'a', n: 1 },
              { sku: 'b', n: 2 },
            ],
          }),
        },
      },
    ));

  test('sendRequest and axios reject what is no success', () =>
    check(
      `const url = bru.interpolate('{{host}}');
      const { data } = await require('axios').post(url, { a: 1 }, { params: { q: 'x y', n: [1, 2] }, auth: { username: 'u', password: 'p' } });
      expect(data).to.include({ body: '{"a":1}', url: '/?q=x%20y&n%5B%5D=1&n%5B%5D=2' });
      expect(data.headers).to.include({ 'content-type': 'application/json', authorization: 'Basic dTpw' });
      const error = await bru.sendRequest(url + '/gone').catch((error) => error);
      expect(error.response.status).to.equal(410);
      expect(await bru.sendRequest(url + '/gone', (error) => error.status)).to.equal(410);`,
      {},
      { routes: { '/gone': (_request, response) => response.writeHead(410).end() } },
    ));

  test('cookies', async () => {
    const { received } = await check(
      `const jar = bru.cookies.jar();
      await jar.setCookie('https://other.test', 'far', '1');
      await bru.cookies.add({ key: 'near', value: '2' });
      expect(bru.cookies.toObject()).to.eql({ near: '2' });
      await bru.sendRequest(req.getUrl());
      await jar.clear();
      expect([await jar.getCookie('https://other.test', 'far'), bru.cookies.count()]).to.eql([null, 0]);`,
    );
    expect(received[1].headers.cookie).toBe('near=2');
  });

  test('libraries', () =>
    check(`const jwt = require('jsonwebtoken');
      const token = jwt.sign({ sub: 'a' }, Buffer.from('key'), { expiresIn: '1h' });
      expect(jwt.verify(token, 'key').sub).to.equal('a');
      expect(() => jwt.verify(token, 'other')).to.throw().with.property('name', 'JsonWebTokenError');
      expect(require('uuid').version(require('uuid').v7())).to.equal(7);
      expect(require('nanoid').nanoid()).to.have.length(21);
      const ajv = require('ajv-formats')(new (require('ajv'))());
      expect(ajv.validate({ type: 'string', format: 'date' }, '2024-02-30')).to.be.false;
      expect({ a: 1 }).to.have.jsonSchema({ type: 'object' }).and.not.have.jsonSchema({ type: 'array' });
      expect(moment('2024-01-02').date()).to.equal(2);
      expect(() => require('fs')).to.throw('developer mode');`));

  test('local modules are found from the root, and their own imports from themselves', () =>
    check(
      `expect(require('./lib/math').double(2)).to.equal(4);
      expect(require(require('path').join(bru.cwd(), 'lib')).name()).to.equal('a');
      expect(() => require('../outside')).to.throw('outside');`,
      {
        'lib/math.js': "const { factor } = require('./settings'); module.exports = { double: (n) => n * factor };",
        'lib/settings.json': { factor: 2 },
        'lib/index.js': 'exports.name = () => req.getName();',
      },
    ));

  test('a test may wait, and a post-response variable that fails is only a warning', async () => {
    const { executions, logs } = await run({
      'a.bru': request('{{host}}', {
        'vars:post-response': 'id: res.body.a.b',
        assert: 'res.status: 200',
        tests: `await test('late', async () => { await bru.sleep(5); expect(1).to.equal(2); });
          console.log((await bru.getTestResults()).summary.failed, (await bru.getAssertionResults()).summary.passed);`,
      }),
    });
    expect(executions[0].error).toBeUndefined();
    expect(logs).toEqual([expect.stringContaining('id was not set'), '1 1']);
  });
});
