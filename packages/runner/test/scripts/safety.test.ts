import { expect, test } from 'vitest';
import { setUp } from './support';

const MIB = 1024 * 1024;
const time = [{ scriptTimeoutMs: 200 }, 'script_timeout', /limit of \d+ ms.*‹timeoutScript›/];
const memory = [{ scriptTimeoutMs: 0, scriptMemoryBytes: 32 * MIB }, 'script_memory', /32 MiB.*‹maxScriptMemory›/];

test.each([
  ['for (;;);', ...time],
  ['for (;;) try { for (;;); } catch {}', ...time],
  ['for (;;) (async () => { for (;;); })()', ...time],
  ['(function again() { Promise.resolve().then(again); })()', ...time],
  [`/(a+)+$/.test('a'.repeat(50) + 'b')`, ...time],
  [`const text = 'x'.repeat(1e7); for (;;) text.indexOf('xy')`, ...time],
  [`for (;;) console.log('line')`, ...time],
  [`for (;;) pm.variables.replaceIn('{{$guid}}')`, ...time],
  ['setInterval(() => {}, 50)', ...time],
  ['(function again() { setTimeout(again); })()', ...time],
  ['setTimeout(() => {}, Infinity)', ...time],
  ['const all = []; for (;;) all.push({ all })', ...memory],
  ['const all = []; for (;;) try { all.push(new ArrayBuffer(1e6)); } catch {}', ...memory],
  ['new Uint8Array(1e9)', ...memory],
  [`let text = 'x'; for (;;) text += text`, ...memory],
  ['(function again() { again(); })()', {}, 'script_error', /Stack overflow.*limit/],
  [`JSON.parse('['.repeat(1e6))`, {}, 'script_error', /Stack overflow/],
  ['await new Promise(() => {})', {}, 'script_stalled', /promise/],
  [`for (;;) pm.test('')`, { scriptTimeoutMs: 0 }, 'script_limit', /100000 tests/],
])('%s is stopped, and the next script and run work', async (script, limits, code, message) => {
  const { run } = await setUp({ limits });
  const next = { test: `pm.test(pm.variables.get('kept'))` };
  const [stopped, after] = await run([{ pre: `pm.variables.set('kept', 'yes')`, test: script }, next]);

  expect(stopped.error).toMatchObject({ code, message: expect.stringMatching(message) });
  expect(after.tests).toEqual([{ name: 'yes', passed: true }]);
  expect(await run(next)).toMatchObject([{ passed: true }]);
});

test('what a script did before its time ran out is kept', async () => {
  const { api, run } = await setUp({ limits: { scriptTimeoutMs: 200 } });
  const test = `pm.test('first'); console.log('here'); pm.variables.set('id', 7); for (;;);`;
  const [stopped] = await run([{ test }, { path: '/{{id}}' }]);

  expect(stopped).toMatchObject({ tests: [{ name: 'first' }], console: [{ text: 'here' }] });
  expect(api.received.at(-1).path).toBe('/7');
});

test('waiting and loading libraries do not count as computing', async () => {
  const slow = () => new Promise((resolve) => setTimeout(resolve, 600, {}));
  const { logged } = await setUp({ limits: { scriptTimeoutMs: 300 }, routes: { '/slow': slow } });
  const script = `require('postman-collection'); await pm.sendRequest('{{base}}/slow'); setTimeout(console.log, 600, 'done')`;
  expect(await logged(script)).toEqual(['done']);
});

test('a test that never ends fails', async () => {
  const { run } = await setUp();
  const [{ tests }] = await run({ test: `pm.test('a', () => new Promise(() => {})); pm.test('b', (done) => {})` });
  expect(tests.map(({ message }) => message)).toEqual([
    'The test did not end: its promise never settled.',
    'The test did not end: it never called done().',
  ]);
});

test('of many console lines the last are kept, whole', async () => {
  const { logged } = await setUp();
  const lines = await logged(`for (let i = 1; i <= 5000; i++) console.log(i); console.log('x'.repeat(2e6))`);

  expect(lines).toHaveLength(1001);
  expect(lines[0]).toContain('4001 earlier lines');
  expect(lines.slice(-2)).toEqual(['5000', '(A line of 2000000 characters is left out.)']);
});

test('a script reaches nothing of the host, while eval and Function work', async () => {
  const { logged } = await setUp();
  const script = `
    const probe = 'return [typeof process, typeof native, typeof fetch, typeof module, typeof std].join()';
    const found = [pm.test, pm.response.json, require, console.log, setTimeout, Buffer, this.constructor]
      .map((from) => from.constructor.constructor(probe)());
    console.log([...new Set(found)], eval('1 + 1'), await import('node:fs').then(() => 'loaded', () => 'refused'))`;

  expect(await logged(script)).toEqual([`["${Array(5).fill('undefined')}"] 2 refused`]);
  for (const name of ['fs', 'node:child_process', 'constructor', '__proto__']) {
    await expect(logged(`require('${name}')`)).rejects.toThrow(`Cannot find module '${name}'`);
  }
  const upload = `pm.sendRequest({ url: '{{base}}', method: 'POST', body: { mode: 'file', file: { src: 'a.txt' } } })`;
  await expect(logged(upload)).rejects.toThrow('cannot upload files');
});

test.each([
  'Object.prototype.toJSON = () => 5',
  'Array.prototype.toJSON = () => null',
  'Map.prototype.get = Array.prototype.push = null',
])('a script that breaks the built-ins with %s fails, and the next run works', async (test) => {
  const { run } = await setUp();
  const [broken] = await run({ test: `${test}; pm.test('a')` });
  const [next] = await run({ test: `pm.test('b')` });
  expect([broken.passed, next.passed]).toEqual([false, true]);
});

test('a run sees nothing of the one before it', async () => {
  const { logged } = await setUp();
  const script = `
    console.log([typeof left, pm.left, [].left, require('lodash').left, pm.globals.get('left')].join());
    console.log(Math.random(), _.random(1e15), CryptoJS.lib.WordArray.random(8).toString());
    left = pm.left = Array.prototype.left = require('lodash').left = 1; pm.globals.set('left', 1)`;
  const runs = [await logged(script), await logged(script), await logged(script)];

  expect(runs.map(([seen]) => seen)).toEqual(Array(3).fill('undefined,,,,'));
  expect(new Set(runs.flatMap(([, random]) => random.split(' '))).size).toBe(9);
});

test('a spinning script holds up no other run, and an abort ends it', async () => {
  const { api, runToEnd, logged } = await setUp({ limits: { scriptTimeoutMs: 0 } });
  const controller = new AbortController();
  const stuck = runToEnd([{ pre: `pm.sendRequest('{{base}}/go'); for (;;);` }], { signal: controller.signal });
  await expect.poll(() => api.received, { timeout: 30_000 }).toHaveLength(1);

  expect(await logged(`console.log('free')`)).toEqual(['free']);
  controller.abort();
  expect((await stuck).summary.stopped.code).toBe('aborted');
  expect(await logged(`console.log('again')`)).toEqual(['again']);
});

test('values of every size pass whole between many lanes and the sandbox', async () => {
  const { run } = await setUp();
  const data = Array.from({ length: 300 }, (_, n) => ({ text: `${n}${'a"é😀'.repeat(3 * n)}` }));
  const pre = `console.log(pm.iterationData.get('text'))`;
  const executions = await run({ pre, test: pre }, { data, parallel: 150 });

  const logged = executions.map((execution) => execution.console.map(({ text }) => text));
  expect(logged).toEqual(data.map(({ text }) => [text, text]));
});
