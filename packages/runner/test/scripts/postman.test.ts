import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempDir } from '../../../../test/support/files';
import { directoryFiles, unsupportedScriptApis } from '../../dist/index.js';
import { setUp } from './support';

test('a failed test has its values, its script and its line', async () => {
  const { run } = await setUp();
  const test = `// checks\npm.test('method', () => {\n  pm.expect(pm.response.json().method).to.equal('PUT');\n});\ntests.old = 0;`;
  const [{ tests }] = await run({ name: 'List' }, { collection: { test } });

  expect(tests).toEqual([
    {
      name: 'method',
      passed: false,
      message: "expected 'GET' to equal 'PUT'",
      expected: '"PUT"',
      actual: '"GET"',
      location: {
        phase: 'test',
        owner: 'Shop',
        line: 3,
        source: "pm.expect(pm.response.json().method).to.equal('PUT');",
      },
    },
    expect.objectContaining({
      name: 'old',
      message: 'expected 0 to be truthy',
      location: expect.objectContaining({ line: 5 }),
    }),
  ]);
});

test('a syntax error names its line, and the other scripts still run', async () => {
  const { run } = await setUp();
  const [{ error, tests }] = await run({ test: `pm.test('ran')` }, { collection: { test: '1;\r\nlet = = 2;\r\n3;' } });

  expect(error).toMatchObject({
    message: expect.stringContaining('SyntaxError'),
    location: { owner: 'Shop', line: 2 },
  });
  expect(tests).toEqual([{ name: 'ran', passed: true }]);
});

test('a word that asserts may be called or not, and fails either way', async () => {
  const { run } = await setUp();
  const lines = [
    '(1).to.exist',
    '(1).to.exist()',
    '(1).to.exist().and.equal(1)',
    '(null).to.exist',
    '(null).to.exist()',
  ];
  const [{ tests }] = await run({ test: lines.map((line) => `pm.test('', () => { pm.expect${line} });`).join('') });

  expect(tests.map(({ passed }) => passed)).toEqual([true, true, true, false, false]);
});

test('no message holds the start of a long value without the rest', async () => {
  const { run } = await setUp();
  const [{ tests }] = await run({
    test: `const token = 'SECRET' + 'x'.repeat(999);
      for (const value of [token, [token], { token }]) pm.test('', () => pm.expect(value).to.equal(1));`,
  });

  expect(tests).toHaveLength(3);
  for (const { message, actual } of tests) {
    expect(message).not.toMatch(/SECRET(?!x{999})/);
    expect(actual).toMatch(/SECRETx{999}/);
  }
});

test('tests in requests, promises and timers are waited for', async () => {
  const { run } = await setUp();
  const [{ tests, scriptRequests }] = await run({
    test: `
      const { path } = (await pm.sendRequest('{{base}}/first')).json();
      pm.test('awaited ' + path, async () => {
        await new Promise((resolve) => setTimeout(resolve, 5));
        pm.expect(1).to.equal(2);
      });
      Promise.resolve().then(() => pm.sendRequest('{{base}}/second', (_, response) => pm.test('nested ' + response.code)));`,
  });

  expect(tests.map(({ name, passed }) => [name, passed])).toEqual([
    ['awaited /first', false],
    ['nested 200', true],
  ]);
  expect(scriptRequests).toHaveLength(2);
});

test.each([
  `await null; throw new Error('boom')`,
  `(async () => { await null; throw new Error('boom'); })()`,
  `async function main() { throw new Error('boom'); } if (false) ; else main()`,
  `Promise.resolve().then(() => { throw new Error('boom'); })`,
  `[1].forEach(async () => { throw new Error('boom'); })`,
  `setTimeout(async () => { throw new Error('boom'); })`,
  `pm.sendRequest('{{base}}', () => { throw new Error('boom'); })`,
  `throw 'boom'`,
])('the request fails on %s', async (test) => {
  const [{ error }] = await (await setUp()).run({ test });
  expect(error.message).toBe('PostScript execution failed: boom');
});

test('a rejection that is handled fails nothing', async () => {
  const { logged } = await setUp();
  const script = `const failing = async () => { throw new Error('boom'); };
    failing().catch(() => console.log('caught'))
    try { await failing() } catch { console.log('awaited') }
    class A { constructor() {} }
    class B extends A { constructor() { super(); console.log('made') } }
    new B`;
  expect(await logged(script)).toEqual(['caught', 'awaited', 'made']);
});

test('skipRequest leaves the script, the later scripts and the request', async () => {
  const { api, run } = await setUp();
  const pre = [`pm.test('before'); pm.execution.skipRequest(); pm.test('after')`, `pm.test('later')`];
  const [execution] = await run({ pre });

  expect(execution).toMatchObject({ skipped: true, passed: true, tests: [{ name: 'before' }] });
  expect(api.received).toEqual([]);
});

test('variables last across requests and iterations, and data follows the iteration', async () => {
  const { api, run } = await setUp();
  const pre = `pm.variables.set('seen', (pm.variables.get('seen') ?? '') + pm.iterationData.get('row') + data.row)`;
  await run({ pre, path: '/{{seen}}' }, { data: [{ row: 'a' }, { row: 'b' }] });

  expect(api.received.map(({ path }) => path)).toEqual(['/aa', '/aabb']);
});

test('a body of any size and content reaches the script whole', async () => {
  const body = `a\0é😀${'x'.repeat(2_000_000)}z`;
  const { logged } = await setUp({ routes: { '/big': (_, response) => void response.end(body) } });
  const script =
    'console.log(responseBody.length, escape(responseBody.slice(0, 5)), pm.response.stream.length, String(pm.response.stream) === responseBody)';

  expect(await logged(script, { path: '/big' })).toEqual([
    `${body.length} ${escape(body.slice(0, 5))} ${Buffer.byteLength(body)} true`,
  ]);
});

test.each(['utf8', 'UTF-8', 'latin1', 'ascii', 'utf16le', 'hex', 'base64'])(
  "a long Buffer converts to and from %s as Node's does",
  async (encoding) => {
    const { logged } = await setUp();
    const convert = (encoding) => {
      const text = Buffer.from('a\0é😀'.repeat(100)).subarray(1).toString(encoding);
      const bytes = Buffer.from(text, encoding);
      return [
        escape(text),
        [...bytes],
        Buffer.isBuffer(bytes),
        Buffer.byteLength(text, encoding),
        bytes.toString('hex', 2, 9),
      ].join();
    };
    expect(await logged(`console.log((${convert})('${encoding}'))`)).toEqual([convert(encoding)]);
  },
);

test('JSON is read past a byte order mark, and other text is named as not JSON', async () => {
  const answer = (body) => (_, response) => void response.end(body);
  const { logged } = await setUp({ routes: { '/bom': answer('\uFEFF[1]'), '/text': answer('secretword') } });

  expect(await logged('console.log(pm.response.json(), JSON.parse(responseBody))', { path: '/bom' })).toEqual([
    '[1] [1]',
  ]);
  await expect(logged('pm.response.json()', { path: '/text' })).rejects.toThrow(/not JSON(?!.*secret)/);
});

test('pm.request.url gives back the URL as it was written', async () => {
  const { run } = await setUp();
  const piece = fc.constantFrom(...'a . / ? & = : @ # %20 é [::1] {{v}} {{a/b?c#d:e.f}} http://'.split(' '));
  const url = fc.array(piece).map((pieces) => `h${pieces.join('')}`);
  const urls = fc.sample(url, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) });
  const pre = 'console.log(String(pm.request.url)); pm.execution.skipRequest()';
  const executions = await run(urls.map((url) => ({ url, pre })));

  expect(executions.map((execution) => execution.console[0].text)).toEqual(urls);
});

test('require reads files of the workspace, and no others', async () => {
  const dir = tempDir({
    'outside.js': 'exports.name = "outside"',
    'workspace/lib/greet.js': `module.exports = () => require('./words.json').hello + require('lodash').repeat('!', 2)`,
    'workspace/lib/words.json': { hello: 'Hi' },
  });
  const { logged } = await setUp();
  const files = directoryFiles(`${dir}/workspace`);

  expect(await logged(`console.log(require('./lib/greet.js')())`, {}, { files })).toEqual(['Hi!!']);
  await expect(logged(`require('../outside.js')`, {}, { files })).rejects.toThrow('outside');
});

test("the web's globals, which the Postman app has, are there", async () => {
  const { logged } = await setUp();
  const script = `pm.visualizer.set('<p></p>', {});
    console.log(new URL('/a?b=1', 'http://x.test').searchParams.get('b'), structuredClone({ a: [1] }),
      new TextDecoder().decode(new TextEncoder().encode('é')), new Intl.NumberFormat('de').format(1.5))`;
  expect(await logged(script)).toEqual(['1 {"a":[1]} é 1,5']);
});

test.each([
  [`pm.vault.get('a')`, 'pm.vault'],
  [`pm.require('@team/lib')`, "pm.require('@team/lib')"],
  [`pm.execution.runRequest('id')`, 'pm.execution.runRequest'],
  [`pm.plugin('redis').query({})`, 'pm.plugin'],
  [`pm.elasticsearch.query({})`, 'pm.elasticsearch'],
  [`crypto.subtle.digest()`, 'crypto.subtle'],
])('%s fails by name, and the scan finds it', async (pre, name) => {
  const { api, run } = await setUp();
  const [{ error }] = await run({ pre });

  expect(error).toMatchObject({ code: 'script_unsupported', message: expect.stringContaining(name) });
  expect(api.received).toEqual([]);
  expect(unsupportedScriptApis(pre)).toEqual([name]);
});

test('the scan passes over comments, strings and what is supported', () => {
  const source = `// pm.vault
    /* require('net') */ const url = 'http://pm.vault'; require("lodash"); require('./a.js'); x.pm.vault; require('fs')`;
  expect(unsupportedScriptApis(source)).toEqual(["require('fs')"]);
});

test('pm.cookies are those of the URL that answered', async () => {
  const routes = {
    '/': (_request, response) => response.writeHead(302, { Location: '/app/home' }).end(),
    '/app/home': (_request, response) => response.setHeader('Set-Cookie', 'a=1; Path=/app').end(),
  };
  const { logged } = await setUp({ routes });
  expect(await logged("console.log(pm.cookies.get('a'), pm.environment.name)")).toEqual(['1 undefined']);
});

test('an object that is changed in place is the same for later scripts and templates', async () => {
  const { api, run } = await setUp();
  const [, last] = await run([
    { pre: "const l = [1]; pm.globals.set('l', l); l.push(2)", test: "pm.globals.get('l').push(3)" },
    { path: '/{{l}}', test: "console.log(pm.globals.get('l').join())" },
  ]);
  expect([api.received[1].path, last.console[0].text]).toEqual(['/1,2', '1,2']);
});

test('a pm.sendRequest that gets no response fails its request, which is still sent', async () => {
  const { run } = await setUp({ routes: { '/drop': (_, response) => void response.destroy() } });
  const pre = `pm.sendRequest(undefined, (error) => console.log(error.message));
    pm.sendRequest('{{base}}/drop', (error, response) => console.log(error.code, response.code, response.headers.count()))`;
  const [{ console, error, response }] = await run({ pre });

  expect(console.map(({ text }) => text)).toEqual([
    'pm.sendRequest needs a URL or a request',
    'ECONNRESET undefined 0',
  ]);
  expect(error).toMatchObject({ message: expect.stringContaining('got no response'), location: { line: 2 } });
  expect(response.status).toBe(200);
});

test('with bail, nothing follows a test that failed before the request', async () => {
  const { api, run } = await setUp();
  const collection = { pre: `pm.test('ready', () => pm.expect(1).to.equal(2))` };
  const executions = await run([{ pre: `pm.sendRequest('{{base}}')` }, {}], { collection, bail: true });
  expect(executions).toMatchObject([{ passed: false }]);
  expect(api.received).toEqual([]);
});

test("a saved boundary is replaced when a form's value holds it", async () => {
  const { api, run } = await setUp();
  const headers = [{ key: 'Content-Type', value: 'multipart/form-data; boundary=mine' }];
  await run({ method: 'POST', headers, body: { mode: 'formdata', parts: [{ key: 'a', value: 'x\r\n--mine--' }] } });
  expect(api.received[0].headers['content-type']).toMatch(/boundary=(?!mine)/);
});
