import { join } from 'node:path';
import { createEngine, ToolError } from '@postern/engine';
import { expect, test } from 'vitest';
import { startApi } from '../../../test/support/api';
import { serve } from '../../../test/support/cli';
import { tempDir, writeFiles } from '../../../test/support/files';
import { collection, openEngine } from './support';

const SECRET = 'shop-5c1e9b7a42';

const slowApi = (url) => ({
  openapi: '3.0.0',
  servers: [{ url }],
  paths: { '/slow': { get: { operationId: 'slow' } } },
});

test('the tools come with redaction and the policy, under the keys of the configuration file', async () => {
  const api = await startApi();
  const me = { url: `${api.url}/me`, header: [{ key: 'X-Note', value: '{{token}}' }] };
  const source = collection(
    [
      ['me', me],
      ['order', { method: 'POST', url: api.url }],
    ],
    { token: SECRET },
  );
  const engine = await openEngine({ sources: source, 'read-only': true, allowHosts: '127.0.0.1' });

  const { responses } = await engine.call('run_request', { requestId: 'me' });
  expect(JSON.parse(responses[0].body).headers['x-note']).toBe('<redacted>');
  const refusal = await engine.call('run_request', { requestId: 'order' }).catch((error) => error);
  expect(refusal).toBeInstanceOf(ToolError);
  expect(refusal).toMatchObject({ type: 'read_only', message: expect.stringContaining('‹readOnly›') });
  await expect(engine.call('run_request', {})).rejects.toMatchObject({ type: 'invalid_arguments' });
  await expect(engine.call('call_api', {})).rejects.toMatchObject({ type: 'unknown_tool' });
  expect(api.received.map(({ headers }) => headers['x-note'])).toEqual([SECRET]);
});

test("one source's secret is hidden in the response of another", async () => {
  const api = await startApi({ '/leak': () => ({ note: `it is ${SECRET}` }) });
  const cwd = tempDir({
    'shop.json': collection([['me', api.url]], { token: SECRET }),
    'api.json': { openapi: '3.0.0', servers: [{ url: api.url }], paths: { '/leak': { get: { operationId: 'leak' } } } },
  });
  const engine = await openEngine({ sources: ['shop.json', 'api.json'].map((name) => join(cwd, name)) });
  expect((await engine.call('call_api', { name: 'leak' })).body).toBe('{"note":"it is <redacted>"}');
});

test("a caller's sessions, responses and runs are unknown to another", async () => {
  const api = await startApi({ '/': () => ({ text: 'long '.repeat(1000) }), '/slow': () => undefined });
  const engine = await openEngine({
    sources: [
      collection([
        ['r', api.url],
        ['slow', `${api.url}/slow`],
      ]),
    ],
    maxResponseBytes: 1024,
  });
  const as = (id) => (tool, input) => engine.call(tool, input, { caller: { id } });
  const { session, responses } = await as('a')('run_request', { requestId: 'r', session: 'new' });
  const { runId } = await as('a')('run_collection', { collectionId: 'Shop', waitSeconds: 0 });
  const uses = [
    ['get_run', { runId, cancel: true }],
    ['run_request', { requestId: 'r', session }],
    ['read_response', { responseId: responses[0].responseId }],
  ];
  for (const [tool, input] of uses)
    await expect(as('b')(tool, input)).rejects.toMatchObject({ type: expect.stringMatching(/^unknown_/) });
  for (const [tool, input] of uses) await as('a')(tool, input);
});

test('an example is kept of a kind of failure that first occurs late', async () => {
  const api = await startApi();
  const failing = (name, kind) => [
    name,
    `${api.url}/${name}`,
    `pm.test('${kind}', () => pm.response.to.have.status(201))`,
  ];
  const items = [...Array.from({ length: 101 }, (_, index) => failing(`r${index}`, 'common')), failing('last', 'rare')];
  const engine = await openEngine({ sources: [collection(items)] });
  const { responses } = await engine.call('run_collection', { collectionId: 'Shop', detail: 'failures' });
  expect(responses.map(({ requestId, body }) => [requestId, JSON.parse(body).path])).toEqual([
    ['r0', '/r0'],
    ['last', '/last'],
  ]);
});

test('long names, messages and headers keep a result within the budget and its allowance', async () => {
  const api = await startApi({
    '/': (_, response) => {
      for (let index = 0; index < 6; index++) response.setHeader(`x-${index}-${'n'.repeat(2000)}`, 'v');
      return {};
    },
  });
  const script = `for (let i = 0; i < 20; i++) pm.test(i + ' näme'.repeat(300), () => { throw new Error(' "why"'.repeat(300)); })`;
  const engine = await openEngine({ sources: [collection([['r', api.url, script]])] });
  const result = await engine.call('run_collection', { collectionId: 'Shop', iterations: 100 });
  expect(result.run.failedTests).toBe(2000);
  expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(65_536 + 262_144);
});

test('an error that quotes a vast argument is cut, and keeps its advice', async () => {
  const folder = tempDir({ 'shop.json': collection([['r', 'http://shop.test']]) });
  const engine = await openEngine({ sources: join(folder, 'shop.json') });
  const { message } = await engine
    .call('run_request', { requestId: 'r', data: `${'k'.repeat(1e5)}.csv` })
    .catch((error) => error);
  expect(message.length).toBeLessThan(17_000);
  expect(message).toMatch(/^The file does not exist or is not readable: k+…k+\.csv\. Check the path/);
});

test.each([
  ['post-response', "await bru.sendRequest({ method: 'POST', url: req.getUrl() })"],
  ['post-response', "await require('axios').post(req.getUrl())"],
  ['pre-request', "await bru.runRequest('write')"],
  ['pre-request', "req.setMethod('POST')"],
])("the person is asked about a write in Bruno's %s script: %s", async (phase, script) => {
  const api = await startApi();
  const saved = (name, method) => `meta {\n  name: ${name}\n}\n\n${method} {\n  url: ${api.url}\n}\n`;
  const folder = tempDir({
    'bruno.json': { version: '1', name: 'Shop', type: 'collection' },
    'read.bru': `${saved('read', 'get')}\nscript:${phase} {\n  ${script};\n}\n`,
    'write.bru': saved('write', 'post'),
  });
  const engine = await openEngine({ sources: folder, confirmWrites: true });
  await engine.call('run_request', { requestId: 'read' }, { confirm: async () => {} });
  expect(api.received.map(({ method }) => method)).toContain('POST');
});

test('closing cancels a run that is going on in the background', async () => {
  const api = await startApi({ '/': () => undefined });
  const engine = await createEngine({ sources: [collection([['r', api.url]])] });
  await engine.call('run_collection', { collectionId: 'Shop', iterations: 5, waitSeconds: 0 });
  await expect.poll(() => api.received.length).toBe(1);
  await engine.close();
  expect(api.received).toHaveLength(1);
});

test('closing cancels the calls that are open, and refuses later ones', async () => {
  const api = await startApi({ '/slow': () => undefined });
  const engine = await createEngine({ sources: [join(tempDir({ 'a.json': slowApi(api.url) }), 'a.json')] });
  const open = Promise.allSettled([
    engine.call('call_api', { name: 'slow' }),
    engine.call('run_code', { code: "await call('slow').catch(() => {}); await call('slow');" }),
  ]);
  await expect.poll(() => api.received.length, { timeout: 10_000 }).toBe(2);
  await engine.close();
  expect(await open).toMatchObject([{ reason: { type: 'cancelled' } }, { reason: { type: 'cancelled' } }]);
  await expect(engine.call('call_api', { name: 'slow' })).rejects.toMatchObject({ type: 'cancelled' });
  expect(api.received).toHaveLength(2);
});

test('the limit of unfinished runs holds for calls that come at once, and for each caller', async () => {
  const api = await startApi({ '/': () => undefined });
  const engine = await openEngine({ sources: [collection([['r', api.url]])] });
  const start = (id) => engine.call('run_collection', { collectionId: 'Shop', waitSeconds: 1 }, { caller: { id } });
  const [other, ...own] = await Promise.allSettled([start('b'), ...Array.from({ length: 22 }, () => start('a'))]);
  expect(other.status).toBe('fulfilled');
  expect(own.flatMap(({ reason }) => reason?.type ?? [])).toEqual(['too_many_runs', 'too_many_runs']);
});

test('of two calls at once that take a session to different environments, one is kept', async () => {
  const api = await startApi();
  const script = "pm.environment.set('from_' + pm.environment.name, 1)";
  const engine = await openEngine({
    sources: [
      collection([
        ['set', api.url, script],
        ['get', `${api.url}/?test={{from_test}}&live={{from_live}}`],
      ]),
      join(tempDir({ 'a.json': slowApi(api.url) }), 'a.json'),
    ],
    environment: ['test', 'live'].map((name) => ({ name, values: [] })),
  });
  const { session } = await engine.call('call_api', { name: 'slow', session: 'new' });
  const [first, second] = await Promise.allSettled(
    ['test', 'live'].map((environmentId) => engine.call('run_request', { requestId: 'set', session, environmentId })),
  );
  expect([first.status, second.reason?.type]).toEqual(['fulfilled', 'session_mismatch']);
  await engine.call('run_request', { requestId: 'get', session });
  expect(api.received.at(-1).query).toEqual({ test: '1', live: '{{from_live}}' });
});

test('each server on the same backends hears of a change to the store', async () => {
  const engine = await openEngine({ store: join(tempDir(), 'apis.json') });
  const heard = [];
  const stops = ['a', 'b', 'c'].map((name) => engine.backends.apis.watch(() => heard.push(name)));
  stops.pop()();
  await engine.call('add_api', {
    name: 'ping',
    description: 'Ping',
    base_url: 'http://shop.test',
    path: '/',
    method: 'GET',
  });
  await expect.poll(() => [...new Set(heard)], { timeout: 5000 }).toEqual(['a', 'b']);
  for (const stop of stops) stop();
});

test('an error that nobody caught fails its call, and the server goes on', async () => {
  const plugin = `let loads = 0;
    export default { formats: [{ name: 'faulty', detect: () => true, load: async (source, { read }) => {
      await read(source);
      if (++loads === 2) await new Promise((done) => setTimeout(() => { setImmediate(done); throw new Error('lost'); }));
      return { collections: [{ name: 'C', items: [{ name: 'r', url: 'http://shop.test' }] }] };
    } }] };`;
  const cwd = tempDir({ 'plugin.mjs': plugin, 'a.txt': '1' });
  const { call, fail } = await serve(['a.txt', '--plugin', 'plugin.mjs'], { cwd });
  await call('list_requests');
  writeFiles(cwd, { 'a.txt': '22' });
  expect((await fail('list_requests')).type).toBe('internal_error');
  writeFiles(cwd, { 'a.txt': '333' });
  expect((await call('list_requests')).matched).toBe(1);
});

test.each([
  [{}, 'nothing to serve'],
  [{ source: 'a.json', port: 1 }, '"source": there is no such option'],
  [{ documents: [{ source: 'a.json', baseUrl: 'nope' }] }, '"documents[0].baseUrl"'],
  [{ concurrency: 0 }, '"concurrency": must be a whole number between 1 and 256'],
])('the options %j are refused', async (options, message) => {
  await expect(createEngine(options)).rejects.toThrow(message);
});
