import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { runCli, serve, startCli } from '../../../../test/support/cli';
import { tempDir } from '../../../../test/support/files';
import { collection, item } from './postman';

test('many lanes give reports in run order, with the times of each request', async () => {
  const api = await startApi({ '/': ({ query }) => sleep(40 - query.n, {}) });
  const prerequest = `pm.variables.set('n', pm.info.iteration)`;
  const cwd = tempDir({ 'c.json': collection('Shop', [item('<Get>', `${api.url}/?n={{n}}`, { prerequest })]) });
  const args = ['run', 'c.json', '-n', '40', '--parallel', '20', '-r', 'cli,html', '--reporter-json', 'run.json'];
  const { code, stdout, stderr } = await runCli(args, { cwd });

  expect([code, stderr]).toEqual([0, '']);
  expect(stdout.match(/(?<=\?n=)\d+/g).map(Number)).toEqual([...Array(40).keys()]);
  expect(stdout).toMatch(/Count +Median +p95 +Max {2}Request\n +40( +[\d.]+ m?s){3} {2}<Get>\n\nRequests {2}40 passed/);
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  expect(read('postern-report.html')).toMatch(/<th>p95<.*<td>&lt;Get&gt;<\/td><td>40</s);
  expect(JSON.parse(read('run.json')).run.timings).toMatchObject([{ path: 'Shop / <Get>', count: 40 }]);
});

test.skipIf(process.platform === 'win32')('Ctrl-C reports the folders that had finished', async () => {
  const api = await startApi({ '/a': () => {}, '/c': () => void cli.child.kill('SIGINT') });
  const folders = ['a', 'b', 'c', 'd'].map((name) => ({ name, item: [item(name, `${api.url}/${name}`)] }));
  const cwd = tempDir({ 'c.json': collection('Shop', folders) });
  const cli = startCli(['run', 'c.json', '--parallel', '2', '--parallel-by', 'folder', '--json'], { cwd });
  const { code, stdout } = await cli.ended;
  expect([code, api.received.length]).toEqual([130, 3]);
  expect(JSON.parse(stdout).run).toMatchObject({ status: 'CANCELLED', requests: [{ name: 'b' }] });
});

test.each([
  ['--parallel 0', 'between 1 and 256'],
  ['--parallel 2.5', 'must be a whole number'],
  ['--parallel 2 --parallel-by request', 'iteration, folder'],
  ['--parallel-by folder', '--parallel-by needs --parallel'],
  ['--rate 0', 'more than 0'],
  ['--rate fast', 'requests a second'],
])('%s is wrong usage', async (flags, message) => {
  const cwd = tempDir({ 'c.json': collection('Shop', [item('Get', 'http://shop.test')]) });
  expect(await runCli(['run', 'c.json', ...flags.split(' ')], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ['', /one iteration.*--parallel-by folder/],
  [' --parallel-by folder', /^$/],
  [' -n 2', /^$/],
])('--parallel 4%s warns only if there is one iteration to share', async (flags, output) => {
  const cwd = tempDir({ 'c.json': collection('Shop', [item('Get', (await startApi()).url)]) });
  expect((await runCli(`run c.json --parallel 4${flags}`.split(' '), { cwd })).stderr).toMatch(output);
});

test("run_collection runs rows at once up to the operator's limit, from the session and back into it", async () => {
  const waiting = [];
  const api = await startApi({
    '/login': (_, response) => response.setHeader('Set-Cookie', 'shop=north') && {},
    '/order': ({ query }, response) =>
      new Promise((resolve) => {
        response.setHeader('Set-Cookie', `last=${query.n}`);
        if (waiting.push(resolve) === 2) for (const answer of waiting.splice(0)) answer({});
      }),
  });
  const order = item('Order', `${api.url}/order?n={{n}}&user={{user}}`, {
    test: `pm.environment.set('last', pm.iterationData.get('n'))`,
  });
  const saved = collection('Shop', [
    item('Login', `${api.url}/login`, { test: `pm.environment.set('user', 'ann')` }),
    { name: 'Orders', item: [order] },
    item('Last', `${api.url}/last?n={{last}}`),
  ]);
  const { call } = await serve([join(tempDir({ 'c.json': saved }), 'c.json'), '--max-parallel', '2']);
  const { session } = await call('run_request', { requestId: 'Login', session: 'new' });
  const data = ['1', '2', '3', '4'].map((n) => ({ n }));
  const result = await call('run_collection', { collectionId: 'Shop', folder: 'Orders', data, parallel: 50, session });
  await call('run_request', { requestId: 'Last', session });

  expect(result).toMatchObject({
    run: { status: 'SUCCESS', requests: [1, 2, 3, 4].map((iteration) => ({ iteration })) },
    variablesSet: ['last'],
    warnings: ['parallel was lowered to 2, the limit of --max-parallel.'],
  });
  for (const { query, headers } of api.received.slice(1, 3))
    expect([query.user, headers.cookie]).toEqual(['ann', 'shop=north']);
  expect(api.received.at(-1)).toMatchObject({ query: { n: '4' }, headers: { cookie: 'shop=north; last=4' } });
});
