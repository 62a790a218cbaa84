import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { runCli, startCli } from '../../../../test/support/cli';
import { group, request, rows, workspace } from '../../../../test/support/easypostman';
import { tempDir } from '../../../../test/support/files';
import { collection, environment, item } from './postman';

const FAILS = { test: 'pm.test("no", () => pm.expect(1).to.equal(2))' };
const urlsOf = (api) => api.received.map(({ url }) => url);

/** Runs `postern run` in a folder of these files, and gives what the API received. */
async function run(filesFor, ...args) {
  const api = await startApi();
  const result = await runCli(['run', ...args], { cwd: tempDir(filesFor(api.url)) });
  return { ...result, urls: urlsOf(api), received: api.received };
}

describe('selection', () => {
  const files = (url) => {
    const at = (name, path) => item(name, url + path);
    const folder = (name, ...item) => ({ name, item });
    return {
      'a.json': collection('Shop', [
        at('Ping', '/ping'),
        folder('Orders', at('List', '/orders')),
        folder('Users', at('List', '/users'), folder('Orders', at('Mine', '/mine'))),
      ]),
      'b.json': collection('Blog', [at('Posts', '/posts')]),
      'c.json': collection('Empty', []),
    };
  };

  test.each([
    [[], '/ping /orders /users /mine /posts'],
    [['-c', 'Blog'], '/posts'],
    [['--folder', 'Users / Orders', '--folder', 'Ping'], '/ping /mine'],
    [['--folder', 'Users', '--request', 'List'], '/users'],
  ])('%j runs %s', async (args, urls) => {
    expect(await run(files, '.', ...args)).toMatchObject({ code: 0, urls: urls.split(' ') });
  });

  test.each([
    [['--folder', 'Order s'], /Folder not found.*Shop \/ Orders/],
    [['--request', 'List'], /more than one.*Shop \/ Orders \/ List.*Shop \/ Users \/ List/],
    [['-c', 'Empty'], /No runnable requests/],
    [['-e', 'Staging'], /Environment not found: Staging/],
    [['-e', 'staging.json'], /staging.json does not exist/],
    [['--env-var', 's3cret'], /--env-var takes KEY=VALUE/],
    [['--working-dir', 'a.json'], /not a folder/],
    [['--reporter-junit-export', 'a.json/report.xml'], /report.xml cannot be written/],
  ])('%j sends nothing, and says why', async (args, message) => {
    const result = await run(files, '.', ...args);
    expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(message), urls: [] });
    expect(result.stderr).not.toContain('s3cret');
  });

  test('a gRPC request in a later collection refuses the whole run', async () => {
    const files = (url) => ({
      'postman/collections/a/ping.request.yaml': `$kind: http-request\nurl: ${url}\n`,
      'postman/collections/b/feed.request.yaml': `$kind: grpc-request\nurl: ${url}\n`,
    });
    expect(await run(files, '.')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('b / feed: gRPC'),
      urls: [],
    });
  });
});

test("variables have newman's precedence, and the last row of data repeats", async () => {
  const files = (url) => ({
    'c.json': collection('Shop', [item('Get', `${url}/{{a}}/{{b}}/{{c}}/{{d}}/{{e}}`)], {
      variable: rows({ a: 'no', b: 'no', c: 'no' }),
    }),
    'env.json': environment('Dev', { a: 'no', b: 'no', c: 'env', e: 'env' }),
    'globals.json': environment('Globals', { d: 'no' }),
    'data.csv': 'a\n"007"\n8',
  });
  const flags =
    '-e env.json -g globals.json -d data.csv -n 3 --env-var a=no --env-var b=x=y --global-var d=flag --global-var e=no';
  const { urls } = await run(files, 'c.json', ...flags.split(' '));
  expect(urls).toEqual(['007', '8', '8'].map((a) => `/${a}/x=y/env/flag/env`));
});

test("EasyPostman: -e takes a name, and --env-var beats a group's variable", async () => {
  const api = await startApi();
  const folder = workspace(
    [group('inner', [request('get', `${api.url}/{{a}}/{{b}}/{{c}}`)], { variables: rows({ a: 'no', c: 'group' }) })],
    {
      files: {
        'environments.json': [
          { name: 'Local', active: true },
          { name: 'CI', variableList: rows({ b: 'ci', c: 'no' }) },
        ],
      },
    },
  );
  await runCli(['run', folder, '-e', 'CI', '--env-var', 'a=flag']);
  expect(urlsOf(api)).toEqual(['/flag/ci/group']);
});

test('collections share what scripts set, and --bail ends them all', async () => {
  const files = (url) => ({
    'a.json': collection('A', [item('Set', `${url}/a`, { test: 'pm.environment.set("id", 7)' })]),
    'b.json': collection('B', [item('Fail', `${url}/b/{{id}}`, FAILS), item('Next', `${url}/next`)]),
    'c.json': collection('C', [item('Last', `${url}/c`)]),
  });
  const [whole, bailed] = await Promise.all([run(files, '.', '--json'), run(files, '.', '--bail')]);
  expect(whole).toMatchObject({ code: 1, urls: ['/a', '/b/7', '/next', '/c'] });
  expect(JSON.parse(whole.stdout).run).toMatchObject({
    status: 'FAILED',
    collections: ['A', 'B', 'C'],
    totalRequests: 4,
    failedRequests: 1,
    iterations: 1,
  });
  expect(bailed).toMatchObject({ code: 1, urls: ['/a', '/b/7'] });
});

test.each([
  ['beside.txt', [], 'beside'],
  ['data/here.txt', [], 'here'],
  ['here.txt', ['--working-dir', 'data'], 'here'],
  ['../data/here.txt', [], undefined],
])('the upload %s with %j gives %s', async (src, args, body) => {
  const files = (url) => ({
    'tests/c.json': collection('Shop', [item('Put', url, { method: 'PUT', body: { mode: 'file', file: { src } } })]),
    'tests/beside.txt': 'beside',
    'data/here.txt': 'here',
  });
  const { received, code } = await run(files, join('tests', 'c.json'), ...args);
  expect([received[0]?.body, code]).toEqual([body, body ? 0 : 1]);
});

test('YAML and dotenv are read, and the settings of EasyPostman bind only its own collections', async () => {
  const api = await startApi({
    '/from-secrets': (_, response) => response.writeHead(302, { Location: '/next' }).end(),
  });
  const cwd = tempDir({
    'Shop/Get.request.yaml': `url: ${api.url}/{{path}}`,
    'secrets.env': 'path=from-secrets',
    'app/easy_postman_settings.properties': 'follow_redirects=false',
  });
  for (const source of ['Shop', workspace([request('get', `${api.url}/{{path}}`)])]) {
    const result = await runCli(['run', source, '--secrets', 'secrets.env', '--data-dir', 'app'], { cwd });
    expect(result).toMatchObject({ code: 0, stderr: '' });
  }
  expect(urlsOf(api)).toEqual(['/from-secrets', '/next', '/from-secrets']);
});

test('the policy binds a run too', async () => {
  const files = (url) => ({
    'c.json': collection('Shop', [item('Read', `${url}/r`), item('Write', url, { method: 'POST' })]),
  });
  expect(await run(files, 'c.json', '--read-only')).toMatchObject({
    code: 1,
    urls: ['/r'],
    stdout: expect.stringContaining('--read-only'),
  });
});

test('a reader that leaves early does not break the run', async () => {
  const api = await startApi();
  const cwd = tempDir({ 'c.json': collection('Shop', [item('Get', api.url)]) });
  const { child, ended } = startCli(['run', 'c.json', '-n', '50'], { cwd });
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
  expect(api.received).toHaveLength(50);
});
