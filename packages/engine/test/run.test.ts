import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runCollection } from '@postern/engine';
import { expect, test } from 'vitest';
import { startApi } from '../../../test/support/api';
import { tempDir } from '../../../test/support/files';
import { collection } from './support';

const SECRET = 'shop-5c1e9b7a42';
const SAVES_ID = `pm.test('made', () => pm.response.to.have.status(200)); pm.environment.set('orderId', pm.response.json().id)`;

async function shop() {
  const routes = { '/order': ({ query }) => ({ id: Number(query.n) || 41 }), '/shop.json': () => source };
  const api = await startApi(routes);
  const source = collection([['Order', `${api.url}/order?n={{n}}&key={{apiKey}}`, SAVES_ID]], { apiKey: SECRET });
  return { api, source };
}

test('a collection runs as an object, a file or a URL, and its variables can be read afterwards', async () => {
  const { api, source } = await shop();
  const [path, url] = [join(tempDir({ 'shop.json': source }), 'shop.json'), `${api.url}/shop.json`];
  for (const given of [source, path, url, pathToFileURL(path), new URL(url)]) {
    const { passed, run, variables } = await runCollection({ source: given });
    expect([passed, run.passedTests, variables.get('orderId')]).toEqual([true, 1, 41]);
    expect(run.requests[0].url).toContain('key=<redacted>');
  }
});

test('an environment and data may be given as values', async () => {
  const { api, source } = await shop();
  const environment = { name: 'Staging', values: [{ key: 'apiKey', value: 'staging-key-1' }] };
  const { run, variables } = await runCollection({
    source,
    environment,
    data: [{ n: 1 }, { n: 2 }],
    envVar: { tea: 'green' },
  });
  expect(api.received.map(({ query }) => query)).toEqual(['1', '2'].map((n) => ({ n, key: 'staging-key-1' })));
  expect([run.environment, ...['orderId', 'tea', 'apiKey', 'n0'].map(variables.get)]).toEqual([
    'Staging',
    2,
    'green',
    'staging-key-1',
    undefined,
  ]);
});

test('reports are written, and a reporter of your own is given no secret', async () => {
  const { source } = await shop();
  const junit = join(tempDir(), 'out/report.xml');
  const seen = [];
  const own = (plan) => ({ add: (outcome) => seen.push(plan, outcome), end: (end) => seen.push(end) });
  await runCollection({ source, verbose: true, reporters: { junit, own } });
  expect(readFileSync(junit, 'utf8')).toMatch(/<testcase name="made"/);
  expect(seen).toMatchObject([{ requests: 1 }, { entry: { passed: true } }, { report: { status: 'SUCCESS' } }]);
  expect(JSON.stringify(seen)).not.toContain(SECRET);
});

test('a signal ends the run, which then has not passed', async () => {
  const controller = new AbortController();
  const api = await startApi({ '/': () => controller.abort() });
  const result = await runCollection({ source: collection([['Slow', api.url]]), signal: controller.signal });
  expect([result.passed, result.run.status]).toEqual([false, 'CANCELLED']);
});

test.each([
  [{ source: undefined }, '"source": is required'],
  [{ enviroment: 'a' }, '"enviroment": there is no such option. Write "environment"'],
  [{ reporters: { mine: () => ({}) } }, '"reporters.mine": must give an object with the functions add and end'],
  [{ iterations: 0 }, '"iterations": must be a whole number of at least 1'],
  [{ iterations: Number.NaN }, '"iterations": must be a whole number'],
  [{ data: [] }, '"data"'],
  [{ bail: 'sometimes' }, '"bail": must be true or false'],
  [{ reporters: ['junit'] }, '"reporters": must map names to paths'],
  [{ reporters: { xml: 'a.xml' } }, '"reporters.xml": there is no such report'],
  [{ allowHost: ['a.test', 'not a host'] }, '"allowHost[1]": must be a host'],
])('the options %j are refused by name, and nothing is sent', async (options, message) => {
  const { api, source } = await shop();
  await expect(runCollection({ source, ...options })).rejects.toMatchObject({
    code: 'invalid_option',
    message: expect.stringContaining(message),
  });
  expect(api.received).toEqual([]);
});
