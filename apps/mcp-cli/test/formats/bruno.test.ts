import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bru, collectionOf, request } from '../../../../packages/store/test/bruno-samples';
import { startApi } from '../../../../test/support/api';
import { runCli, serve } from '../../../../test/support/cli';
import { tempDir, writeFiles } from '../../../../test/support/files';

async function setUp(files, routes) {
  const api = await startApi(routes);
  const local = `${bru({ vars: [`host: ${api.url}`, 'who: local'] })}vars:secret [\n  pin\n]\n`;
  const root = tempDir(collectionOf({ 'environments/Local.bru': local, ...files(api.url) }));
  /** Runs at the collection's root, and gives the URLs that were sent too. */
  const run = async (...args) => {
    const result = await runCli(['run', ...args], { cwd: root });
    return { ...result, urls: api.received.splice(0).map(({ url }) => url) };
  };
  return { api, root, run };
}

describe('postern run takes the habits of bru run', () => {
  const tagged = () => ({
    'orders/folder.bru': bru({ meta: ['name: Orders', 'tags: [\n  shop\n]'] }),
    'orders/list.bru': request('{{host}}/list', { tags: ['smoke'], assert: 'res.status: eq 200' }),
    'orders/slow.bru': request('{{host}}/slow', { tags: ['slow'], seq: 2 }),
    'ping.bru': request('{{host}}/ping', { tags: ['smoke'] }),
  });

  test.each([
    [[], ['/list', '/slow', '/ping']],
    [
      ['orders', '-r'],
      ['/list', '/slow'],
    ],
    [['orders/slow.bru', '--sandbox', 'developer'], ['/slow']],
    [
      ['./orders/list.bru', 'ping.bru'],
      ['/list', '/ping'],
    ],
    [['--tags', 'shop,other', '--exclude-tags', 'slow'], ['/list']],
    [['--tests-only'], ['/list']],
  ])('%j', async (args, urls) => {
    const { run } = await setUp(tagged);
    expect(await run(...args, '--env', 'Local')).toMatchObject({ code: 0, urls });
  });

  test('no environment is the default, and a tag that nothing has is an error', async () => {
    const { run } = await setUp(tagged);
    expect(await run('ping.bru')).toMatchObject({ code: 1, urls: [] });
    const stderr = expect.stringContaining('The tags in use: shop, smoke, slow');
    expect(await run('--env', 'Local', '--tags', 'smok')).toMatchObject({ code: 2, urls: [], stderr });
  });

  test('environments, globals and data', async () => {
    const { run } = await setUp((url) => ({
      'a.bru': request('{{host}}/{{who}}/{{extra}}/{{global}}/{{row}}'),
      'workspace.yml': 'opencollection: 1.0.0',
      'ci.json': {
        variables: Object.entries({ host: url, who: 'ci', extra: 'x' }).map(([name, value]) => ({ name, value })),
      },
      'environments/Team.yml': 'variables: [{ name: global, value: g }]',
      'rows.csv': 'row\n1\n2\n',
    }));
    const shared = ['--env-file', 'ci.json', '--global-env', 'Team', '--csv-file-path', 'rows.csv'];
    expect((await run(...shared)).urls).toEqual(['/ci/x/g/1', '/ci/x/g/2']);
    expect((await run(...shared, '--env', 'Local', '--iteration-count', '1')).urls).toEqual(['/local/x/g/1']);
  });

  test('reports, without what is to be skipped', async () => {
    const { root, run } = await setUp(() => ({
      'a.bru': request('{{host}}', { headers: ['X-Private: north', 'X-Plain: south'], assert: 'res.status: eq 201' }),
    }));
    const reports = ['--reporter-json', 'r.json', '--reporter-html', 'r.html', '-o', 'r.xml', '-f', 'junit'];
    const skips = ['--reporter-skip-response-body', '--reporter-skip-headers', 'x-private'];
    expect(await run('--env', 'Local', ...reports, ...skips)).toMatchObject({ code: 1 });
    const [json, html, junit] = ['json', 'html', 'xml'].map((ending) =>
      readFileSync(join(root, `r.${ending}`), 'utf8'),
    );
    expect(JSON.parse(json).run).toMatchObject({ failedTests: 1 });
    expect(junit).toContain('res.status: eq 201');
    expect(html).toContain('south');
    expect(html + junit + json).not.toContain('north');
  });
});

test('what cannot run fails alone, and check gives its file and line', async () => {
  const { root, run } = await setUp(() => ({
    'a.bru': `${request('{{host}}/a')}headers {\n  hunter2\n}\n`,
    'b.bru': request('{{host}}', { method: 'grpc', seq: 2 }),
    'c.bru': request('{{host}}/c/{{pin}}{{made.id}}', {
      seq: 3,
      'script:pre-request': "require('axios'); bru.setVar('made', { id: 1 });",
    }),
    'd.bru': request('{{host}}/{{?Name}}', { seq: 4 }),
    'bruno.json': { name: 'Shop', presets: { defaultEnvironment: 'Local' } },
  }));
  const { code, stdout, urls } = await run('--json');
  expect([code, urls]).toEqual([1, ['/c/1']]);
  expect(JSON.parse(stdout).run).toMatchObject({ failedRequests: 2, passedRequests: 1 });

  const checked = await runCli(['check', root, '--json']);
  expect(JSON.parse(checked.stdout).workspaces[0].findings).toMatchObject([
    { severity: 'error', file: 'a.bru', line: 10, message: expect.stringMatching(/^a\.bru:10: /) },
    { severity: 'error', file: 'b.bru', line: 6 },
    { severity: 'warning', code: 'empty_secret' },
    { severity: 'warning', code: 'prompt' },
  ]);
  expect(stdout + checked.stdout).not.toContain('hunter2');
});

describe('serving', () => {
  const environmentId = 'Local';

  test('secrets of .env are sent, hidden and bound, and the process environment must be passed', async () => {
    const { api, root } = await setUp(() => ({
      '.env': 'SHOP=made-up-value-1\n',
      'a.bru': request('{{host}}/a', { headers: 'X-Note: {{process.env.SHOP}}' }),
      'b.bru': request('{{host}}/b', { 'script:pre-request': "req.setHeader('X-Note', bru.getProcessEnv('OTHER'));" }),
      'c.bru': request('{{host}}/c', { modes: ['body: file'], 'body:file': 'file: @file(.env)' }),
    }));
    const { call, client } = await serve([root], { env: { OTHER: 'made-up-value-2', HTTP_PROXY: api.url } });
    const send = async (requestId, more) =>
      JSON.stringify(await client.callTool({ name: 'run_request', arguments: { requestId, environmentId, ...more } }));
    expect((await call('list_requests')).requests.map(({ id }) => id)).toEqual(['a.bru', 'b.bru', 'c.bru']);
    expect(await send('a.bru')).not.toContain('made-up-value');
    expect(await send('b.bru')).toContain('env_not_passed');
    expect(await send('c.bru')).toContain('own secrets');
    expect(api.received.map(({ headers }) => headers['x-note'])).toEqual(['made-up-value-1']);
    expect(await send('a.bru', { environmentOverrides: { host: 'http://other.test' } })).toContain('--trust-host');
    expect(api.received).toHaveLength(1);
  });

  test("a caller's query is encoded once, a prompt can be answered, and a saved file is seen at once", async () => {
    const { api, root } = await setUp(() => ({
      'a.bru': request('{{host}}/{{?Name}}?a=1%', { settings: 'encodeUrl: true' }),
    }));
    const { call } = await serve([root, '--allow-edits']);
    await call('run_request', {
      requestId: 'a.bru',
      environmentId,
      query: { q: 'a b&c' },
      environmentOverrides: { '?Name': 'n' },
    });
    writeFiles(root, { 'new.bru': request('{{host}}/new') });
    await call('run_request', { requestId: 'new.bru', environmentId });
    expect(api.received.map(({ url }) => url)).toEqual(['/n?a=1%25&q=a%20b%26c', '/new']);
  });
});

test('a body block without a mode is JSON, as in the earliest files', async () => {
  const { api, root } = await setUp((url) => ({ 'old.bru': bru({ post: [`url: ${url}`], body: ['{"a": 1}'] }) }));
  await runCli(['run', root]);
  expect(api.received).toMatchObject([{ body: '{"a": 1}', headers: { 'content-type': 'application/json' } }]);
});
