import { join } from 'node:path';
import { createEngine, ToolError } from '@postern/engine';
import { expect, test } from 'vitest';
import { startApi } from '../../../test/support/api';
import { serve } from '../../../test/support/cli';
import { tempDir, writeFiles } from '../../../test/support/files';
import { collection, openEngine } from './support';

const SECRET = 'shop-5c1e9b7a42';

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
  const engine = await openEngine({ sources: [collection([['r', 'http://shop.test']])] });
  const { message } = await engine
    .call('run_request', { requestId: 'r', data: `${'k'.repeat(1e5)}.csv` })
    .catch((error) => error);
  expect(message.length).toBeLessThan(17_000);
  expect(message).toMatch(/^The file does not exist.*k…k.*Check the path\.$/);
});

test('closing cancels a run that is going on in the background', async () => {
  const api = await startApi({ '/': () => undefined });
  const engine = await createEngine({ sources: [collection([['r', api.url]])] });
  await engine.call('run_collection', { collectionId: 'Shop', iterations: 5, waitSeconds: 0 });
  await expect.poll(() => api.received.length).toBe(1);
  await engine.close();
  expect(api.received).toHaveLength(1);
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
