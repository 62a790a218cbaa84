import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { POSTERN, runCli, serve } from '../../../../test/support/cli';
import { group, request, workspace } from '../../../../test/support/easypostman';
import { tempDir, writeFiles } from '../../../../test/support/files';

const shop = () =>
  workspace(
    [
      group('Orders', [request('create-order', '{{baseUrl}}/orders', { name: 'Create order', method: 'POST' })]),
      request('ping', 'http://me:pw@api.test/ping?api_key=literal-key-1&note=saved-secret-1'),
      request('feed', 'ws://api.test', { protocol: 'WEBSOCKET' }),
    ],
    { variables: { baseUrl: 'http://api.test', token: 'saved-secret-1' } },
  );

test('a workspace brings its own tools and no others', async () => {
  const { client } = await serve([shop()]);
  expect((await client.listTools()).tools.map(({ name }) => name).sort()).toEqual(
    'get_run list_collections list_environments list_requests list_workspaces preview_request read_response run_code run_collection run_request'.split(
      ' ',
    ),
  );
});

test('the lists name everything and show no secret', async () => {
  const { call } = await serve([shop()]);
  expect((await call('list_workspaces')).workspaces).toMatchObject([
    {
      id: expect.stringMatching(/^local-[\da-f]{16}$/),
      current: true,
      available: true,
      collectionCount: 1,
      requestCount: 3,
      environmentCount: 1,
    },
  ]);
  expect((await call('list_collections')).collections).toEqual([
    { id: 'shop', name: 'shop', description: '', requestCount: 3 },
  ]);
  expect((await call('list_environments')).environments).toEqual([
    { id: 'local', name: 'Local', active: true, variableCount: 2, variableKeys: ['baseUrl', 'token'] },
  ]);
  expect((await call('list_requests')).requests).toMatchObject([
    {
      id: 'create-order',
      path: 'shop / Orders / Create order',
      method: 'POST',
      url: '{{baseUrl}}/orders',
      collectionId: 'shop',
    },
    { url: 'http://<redacted>@api.test/ping?api_key=<redacted>&note=<redacted>', protocol: 'HTTP' },
    { protocol: 'WebSocket' },
  ]);
});

test('list_requests pages, searches only what it shows, and ranks when no text matches', async () => {
  const { call } = await serve([shop()]);
  const ids = async (input) => (await call('list_requests', input)).requests.map(({ id }) => id);
  expect(await call('list_requests', { limit: 1, offset: 1 })).toMatchObject({
    matched: 3,
    truncated: true,
    requests: [{ id: 'ping' }],
  });
  expect(await ids({ query: 'post' })).toEqual(['create-order']);
  expect(await ids({ query: 'literal' })).toEqual([]);
  expect(await ids({ query: 'place a new order' })).toEqual(['create-order']);
  expect(await ids({ collectionId: 'nope' })).toEqual([]);
});

test('an unknown id is answered with the near ones, and a path is no id', async () => {
  const dir = shop();
  const { fail } = await serve([dir]);
  expect(await fail('run_request', { requestId: 'create-ordr' })).toEqual({
    type: 'request_not_found',
    error: expect.stringContaining('Nearest: create-order (shop / Orders / Create order)'),
  });
  expect((await fail('run_collection', { collectionId: 'shp' })).error).toContain('Nearest: shop');
  expect((await fail('run_collection', { collectionId: 'shop', folder: 'Order' })).error).toContain('shop / Orders');
  expect((await fail('run_request', { requestId: 'ping', environmentId: 'x' })).error).toContain(
    'Available environments: Local',
  );
  expect((await fail('list_collections', { workspaceId: dir })).type).toBe('workspace_not_authorized');
});

test('a half-written file is named with its place, and the next call sees it mended', async () => {
  const dir = shop();
  const file = join(dir, 'environments.json');
  const whole = readFileSync(file, 'utf8');
  const { call, fail } = await serve([dir]);

  writeFileSync(file, whole.slice(0, whole.indexOf('saved-secret-1') + 14));
  const { error } = await fail('list_requests');
  expect(error).toMatch(/^environments\.json is not valid JSON at line \d+, column \d+/);
  expect(error).not.toContain('saved-secret');
  expect((await call('list_workspaces')).workspaces).toMatchObject([{ available: false, error }]);

  writeFileSync(file, whole.replace('Local', 'Mended'));
  expect((await call('list_environments')).environments[0].name).toBe('Mended');
});

test('postern-mcp serves the registry, in which one broken workspace does not stop the others', async () => {
  const [good, broken] = [shop(), tempDir({ 'collections.json': '[{' })];
  const root = tempDir({
    'workspaces.json': [
      { id: 'broken', path: broken },
      { id: 'good', path: good, gitToken: 'git-secret' },
    ],
  });
  const { call, fail } = await serve([], {
    bin: POSTERN.replace('postern.js', 'postern-mcp.js'),
    env: { EASYPOSTMAN_DATA_DIR: root },
  });
  const listed = await call('list_workspaces');
  expect(listed.workspaces.map(({ id, available }) => [id, available])).toEqual([
    ['default-workspace', false],
    ['broken', false],
    ['good', true],
  ]);
  for (const hidden of ['git-secret', good, broken, root]) expect(JSON.stringify(listed)).not.toContain(hidden);
  expect((await fail('list_requests')).type).toBe('workspace_required');

  writeFiles(root, { 'workspace_settings.json': { currentWorkspaceId: 'good' } });
  const withCurrent = await serve(['mcp', 'serve', '--data-dir', root]);
  expect((await withCurrent.call('list_requests')).workspaceId).toBe('good');
});

test.each([
  [['--help'], 0, /Examples:/],
  [['mcp'], 0, /serve/],
  [['mcp', 'serve', 'help'], 0, /--max-response-bytes/],
  [['--version'], 0, /^\d+\.\d+\.\d+\n$/],
  [['mcp', 'nope'], 2, /Unknown MCP command: nope/],
  [['mcp', 'serve', '--nope'], 2, /unknown option '--nope'/],
  [['mcp', 'serve', '--max-response-bytes', '12'], 2, /between 1024 and 10485760/],
  [['mcp', 'serve', '--max-response-bytes', 'x'], 2, /must be a number/],
  [['mcp', 'serve', 'no-such-folder'], 2, /no-such-folder does not exist/],
  [['mcp', 'serve'], 2, /No runnable workspace found[\s\S]*--data-dir/],
  [['mcp', 'serve', '--ssl-client-cert', 'none.pem'], 2, /none\.pem.*--ssl-client-cert/],
])('postern %j ends with %i', async (args, expectedCode, message) => {
  const { code, stdout, stderr } = await runCli(args);
  expect(code).toBe(expectedCode);
  expect(code === 0 ? stdout : stderr).toMatch(message);
  expect(code === 0 ? stderr : stdout).toBe('');
});
