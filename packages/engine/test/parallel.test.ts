import { setTimeout as sleep } from 'node:timers/promises';
import { runCollection } from '@postern/engine';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { startApi } from '../../../test/support/api';
import { tempDir } from '../../../test/support/files';
import { checks } from '../../../test/support/properties';

const item = (name, url, scripts = {}) => ({
  name,
  request: { url },
  event: Object.entries(scripts).map(([listen, script]) => ({ listen, script })),
});
const collection = (item, fields) => ({ info: { name: 'Shop' }, item, ...fields });
const rows = (count) => Array.from({ length: count }, (_, n) => ({ n }));
const paths = ({ requests }) => requests.map(({ url }) => url.replace(/^http:\/\/[^/]+/, ''));

/** A route that answers only when `count` requests are waiting, which requests in turn never are. */
function meeting(count) {
  let waiting = [];
  return () =>
    new Promise((resolve) => {
      if (waiting.push(resolve) < count) return;
      for (const answer of waiting.reverse()) answer({});
      waiting = [];
    });
}

function gate() {
  let open = () => {};
  return { opened: new Promise((resolve) => (open = () => resolve({}))), open };
}

test('a parallel run of independent iterations or folders reports what a run in turn does', async () => {
  const api = await startApi({
    '/': async ({ query }, response) => {
      await sleep(Number(query.wait));
      if (query.kind === 'hangUp') return void response.destroy();
      response.setHeader('Set-Cookie', `row=${query.n}`);
      return { n: Number(query.n), token: `issued-${query.n}-5e6f7a8b` };
    },
  });
  const SCRIPTS = {
    plain: {},
    hangUp: {},
    checks: { test: `pm.test('even', () => pm.expect(pm.response.json().n % 2).to.equal(0))` },
    logs: { test: `console.log('got ' + pm.response.json().token, pm.info.iteration, pm.cookies.get('row'))` },
    sets: {
      test: `if (pm.iterationData.get('n') % 3) pm.environment.set('last', pm.info.iteration + pm.info.requestName)`,
    },
    skips: { prerequest: `if (pm.iterationData.get('n') % 2) pm.execution.skipRequest()` },
    throws: { test: `if (pm.iterationData.get('n') > 4) nope()` },
    sends: { prerequest: `pm.sendRequest('${api.url}/side', (_, { code }) => pm.test('side ' + code, () => {}))` },
  };
  const folders = fc.array(fc.array(fc.constantFrom(...Object.keys(SCRIPTS)), { minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 3,
  });
  const data = fc.array(fc.record({ n: fc.nat(9), wait: fc.nat(12) }), { minLength: 1, maxLength: 7 });
  const lanes = fc.record({
    parallel: fc.integer({ min: 2, max: 5 }),
    parallelBy: fc.constantFrom('iteration', 'folder'),
  });

  async function reportOf(options) {
    const told = [];
    const own = () => ({
      add: ({ entry, console, warnings }) => told.push([entry, console, warnings]),
      end: (end) => told.push(end),
    });
    const { variables, ...result } = await runCollection({ ...options, reporters: { own } });
    const report = { told, ...result, environment: variables.environment };
    return JSON.parse(JSON.stringify(report, (key, value) => (key.endsWith('Ms') ? undefined : value)));
  }

  await fc.assert(
    fc.asyncProperty(folders, data, lanes, async (kinds, data, lanes) => {
      const request = (kind, name) => item(name, `${api.url}/?n={{n}}&wait={{wait}}&kind=${kind}`, SCRIPTS[kind]);
      const source = collection(
        kinds.map((inside, f) => ({ name: `F${f}`, item: inside.map((kind, r) => request(kind, `R${f}.${r}`)) })),
      );
      expect(await reportOf({ source, data, ...lanes })).toEqual(await reportOf({ source, data }));
    }),
    checks(15),
  );
}, 120_000);

test('as many iterations as asked run at once, each with its own variables and cookies', async () => {
  const meet = meeting(4);
  const api = await startApi({
    '/in': ({ query }, response) => response.setHeader('Set-Cookie', `user=${query.n}`) && meet(),
  });
  const source = collection(
    [
      item('In', `${api.url}/in?n={{n}}&was={{mine}}`, {
        test: `pm.collectionVariables.set('mine', pm.info.iteration)`,
      }),
      item('Me', `${api.url}/me?n={{n}}&mine={{mine}}`),
    ],
    { variable: [{ key: 'mine', value: 'nobody' }] },
  );
  const { run, variables } = await runCollection({ source, data: rows(8), parallel: 4 });

  expect(run.requests.map(({ iteration, name }) => iteration + name).join(' ')).toMatch(/^1In 1Me 2In 2Me .* 8In 8Me$/);
  const seen = api.received.filter(({ path }) => path === '/me');
  for (const { query, headers } of seen) expect([query.mine, headers.cookie]).toEqual([query.n, `user=${query.n}`]);
  expect(api.received.filter(({ query }) => query.was === 'nobody')).toHaveLength(4);
  expect([seen.length, variables.get('mine')]).toEqual([8, 7]);
});

test('a folder keeps its own variables over the iterations, however few the lanes', async () => {
  const api = await startApi();
  const prerequest = `pm.environment.set('count', (pm.environment.get('count') ?? 0) + 1)`;
  const counts = (name) => item(name, `${api.url}/${name}{{count}}`, { prerequest });
  const source = collection([
    counts('x'),
    ...['a', 'b', 'c'].map((name) => ({ name, item: [counts(name)] })),
    counts('y'),
  ]);
  const { run } = await runCollection({ source, iterations: 2, parallel: 2, parallelBy: 'folder' });
  expect(paths(run).join('')).toBe('/x1/a1/b1/c1/y2/x3/a2/b2/c2/y4');
});

test('of several collections, each is a lane, and bail stops them all', async () => {
  const slow = gate();
  const meet = meeting(2);
  const api = await startApi({ '/slow': () => meet().then(() => slow.opened), '/fails': meet });
  const named = (name, items) => collection(items, { info: { name } });
  const source = tempDir({
    'a.postman_collection.json': named('A', [item('Slow', `${api.url}/slow`), item('Never', api.url)]),
    'b.postman_collection.json': named('B', [
      item('Fails', `${api.url}/fails`, { test: 'pm.globals.set("by", "B"); no()' }),
    ]),
    'c.postman_collection.json': named('C', [item('Never', api.url)]),
  });
  const own = () => ({ add() {}, end() {}, progress: slow.open });
  const { run, variables } = await runCollection({
    source,
    parallel: 2,
    parallelBy: 'folder',
    bail: true,
    reporters: { own },
  });
  expect([run.status, paths(run), api.received.length, variables.get('by')]).toEqual([
    'FAILED',
    ['/slow', '/fails'],
    2,
    'B',
  ]);
});

test('one OAuth token serves every lane, and is renewed once when it is refused', async () => {
  let issued = 0;
  const meet = meeting(6);
  const api = await startApi({
    '/token': () => ({ access_token: `token-number-${++issued}` }),
    '/': async ({ headers }, response) => {
      if (headers.authorization.endsWith('1')) response.statusCode = await meet().then(() => 401);
      return {};
    },
  });
  const oauth2 = { grant_type: 'client_credentials', accessTokenUrl: `${api.url}/token`, clientId: 'shop' };
  const auth = { type: 'oauth2', oauth2: Object.entries(oauth2).map(([key, value]) => ({ key, value })) };
  const { run } = await runCollection({
    source: collection([item('Me', api.url)], { auth }),
    iterations: 18,
    parallel: 6,
  });
  expect([issued, run.requests.map(({ status }) => status)]).toEqual([2, Array(18).fill('200')]);
});

test('a secret that one lane learns is hidden in what another reports', async () => {
  const echoed = gate();
  const api = await startApi({
    '/0': () => echoed.opened.then(() => ({ token: 'tk-7c1e9b7a42' })),
    '/1': () => ({ note: 'tk-7c1e9b7a42' }),
  });
  const source = collection([item('Get', `${api.url}/{{n}}`, { test: 'console.log(pm.response.text())' })]);
  const lines = [];
  const own = () => ({ add: ({ console }) => lines.push(...console), end() {}, progress: echoed.open });
  await runCollection({ source, data: rows(2), parallel: 2, reporters: { own } });
  expect(lines).toEqual(['{"token":"<redacted>"}', '{"note":"<redacted>"}']);
});

test('a secret stays hidden in a report that has waited while thousands of others were learned', async () => {
  const last = gate();
  const secret = (n, k) => `tk-${n}x${k}x9b7a42`;
  const api = await startApi({
    '/': ({ query: { n } }) =>
      n === '0' ? last.opened.then(() => []) : rows(1000).map((row) => ({ token: secret(n, row.n) })),
  });
  const source = collection([
    item('Get', `${api.url}/?n={{n}}`, { test: `console.log('saw ' + pm.response.json()[0]?.token)` }),
  ]);
  const lines = new Set();
  let finished = 0;
  const own = () => ({
    add: ({ console }) => lines.add(console[0]),
    end() {},
    progress: () => ++finished === 11 && last.open(),
  });
  await runCollection({ source, data: rows(12), parallel: 2, reporters: { own } });
  expect([...lines]).toEqual(['saw undefined', 'saw <redacted>']);
});

test('while one lane is slow, the others get only so far ahead', async () => {
  const slow = gate();
  const api = await startApi({ '/': ({ query }) => (query.n === '0' ? slow.opened : 'x'.repeat(500_000)) });
  const running = runCollection({
    source: collection([item('Get', `${api.url}/?n={{n}}`)]),
    data: rows(60),
    parallel: 3,
  });
  await vi.waitFor(() => expect(api.received.length).toBeGreaterThan(16), 20_000);
  await sleep(300);
  expect(api.received.length).toBeLessThan(24);
  slow.open();
  expect((await running).run.passedRequests).toBe(60);
});

test('a signal starts nothing new, and what had finished behind a slow iteration is reported', async () => {
  const controller = new AbortController();
  const api = await startApi({ '/0': () => {}, '/3': () => controller.abort() });
  const source = collection([item('Get', `${api.url}/{{n}}`)]);
  const { run } = await runCollection({ source, data: rows(50), parallel: 2, signal: controller.signal });
  expect([run.status, paths(run), api.received.length]).toEqual(['CANCELLED', ['/1', '/2'], 4]);
});

test('a rate holds back requests, redirects and those of scripts, and its wait is not their time', async () => {
  const api = await startApi({ '/old': (_, response) => response.writeHead(302, { location: '/new' }).end() });
  const source = collection([item('Get', `${api.url}/old`, { prerequest: `pm.sendRequest('${api.url}', () => {})` })]);
  const { run } = await runCollection({ source, iterations: 3, parallel: 3, rate: 8 });
  expect([run.passedRequests, api.received.length]).toEqual([3, 9]);
  expect(run.elapsedTimeMs).toBeGreaterThan(990);
  expect(run.timings[0].medianMs).toBeLessThan(run.elapsedTimeMs / 4);
});

test('after bail, a request that was waiting for its turn is neither sent nor reported', async () => {
  const api = await startApi();
  const source = collection([item('Get', api.url, { test: 'nope()' })]);
  const { run } = await runCollection({ source, iterations: 20, parallel: 5, rate: 0.01, bail: true });
  expect([run.status, run.totalRequests, api.received.length]).toEqual(['FAILED', 1, 1]);
});

test('each request has its median, p95 and maximum, over the times that it was answered', async () => {
  const api = await startApi({
    '/': ({ query }) => sleep(Number(query.n), {}),
    '/gone': (_, response) => void response.destroy(),
  });
  const source = collection([
    item('Get', `${api.url}/?n={{n}}`),
    item('Get', api.url),
    item('Gone', `${api.url}/gone`),
  ]);
  const { run } = await runCollection({ source, data: rows(40), parallel: 8 });
  const expected = [0, 1].map((position) => {
    const times = run.requests
      .flatMap(({ durationMs }, at) => (at % 3 === position ? durationMs : []))
      .sort((a, b) => a - b);
    return { path: 'Shop / Get', count: 40, medianMs: times[19], p95Ms: times[37], maxMs: times[39] };
  });
  expect(run.timings).toEqual(expected);
});

test('a reporter that throws ends the lanes too', async () => {
  const api = await startApi({ '/5': () => {} });
  const own = () => ({ add: () => Promise.reject(new Error('disk full')), end() {} });
  const source = collection([item('Get', `${api.url}/{{n}}`)]);
  await expect(runCollection({ source, data: rows(9), parallel: 9, reporters: { own } })).rejects.toThrow();
});
