import { expect, test } from 'vitest';
import { entry, harOf } from '../../../../packages/store/test/har-samples';
import { environment, exportOf, request } from '../../../../packages/store/test/insomnia-samples';
import { startApi } from '../../../../test/support/api';
import { runCli, serve } from '../../../../test/support/cli';
import { tempDir, writeFiles } from '../../../../test/support/files';

const stages = (...names) => [
  environment('base', { data: { stage: 'base' } }),
  ...names.map((name) => environment(name, { parentId: 'base', data: { stage: name } })),
];

async function repository(more = {}) {
  const api = await startApi();
  const root = tempDir({
    'api/insomnia.json': exportOf(...stages('qa'), request('a', { url: `${api.url}/insomnia/{{ stage }}` })),
    'bugs/one.har': harOf(entry(`${api.url}/har`)),
    'test/shop.http': `GET ${api.url}/http`,
    'node_modules/x/no.har': harOf(entry(`${api.url}/no`)),
    ...more,
  });
  return { root, api, sent: () => api.received.map(({ url }) => url) };
}

test('a run takes every workspace, each with the named environment if it has any', async () => {
  const { root, sent } = await repository();
  expect(await runCli(['run', root, '-e', 'qa'])).toMatchObject({ code: 0 });
  expect(await runCli(['run', root, '--collection', 'one'])).toMatchObject({ code: 0 });
  expect(sent()).toEqual(['/insomnia/qa', '/har', '/http', '/har']);
});

test('a workspace that lacks the named environment stops the run before anything is sent', async () => {
  const { root, sent } = await repository({
    'other.json': exportOf(...stages('production'), request('a', { url: '/' })),
  });
  const { code, stderr } = await runCli(['run', root, '-e', 'qa']);
  expect([code, sent()]).toEqual([2, []]);
  expect(stderr).toContain('other.json: Environment not found: qa');
});

test('a broken workspace fails the run and the check, and hides no other', async () => {
  const { root, sent } = await repository({ 'cut.har': '{"log": {"entries": [' });
  const run = await runCli(['run', root]);
  expect([run.code, sent()]).toEqual([1, ['/insomnia/base', '/har', '/http']]);
  const check = await runCli(['check', root]);
  expect(check.code).toBe(1);
  for (const { stdout } of [run, check]) expect(stdout).toContain('cut.har is not valid JSON');
  expect(check.stdout).toContain('bugs/one.har');
});

test('a server lists each workspace, and one that is saved later', async () => {
  const { root, api, sent } = await repository({ 'cut.har': '{' });
  const { call } = await serve([root]);
  writeFiles(root, { 'new.har': harOf(entry(`${api.url}/new`)) });
  const { workspaces } = await call('list_workspaces');
  expect(workspaces.map(({ available }) => available)).toEqual([true, false, true, true, true]);
  const { id: workspaceId, name } = workspaces.at(-1);
  await call('run_collection', { workspaceId, collectionId: 'new' });
  expect([name, sent()]).toEqual(['new.har', ['/new']]);
});

async function besidePostman() {
  const found = await repository({ 'cut.har': '{' });
  const item = [{ name: 'A', request: `${found.api.url}/postman` }];
  writeFiles(found.root, { 'test/tests.json': { info: { name: 'one' }, item } });
  return found;
}

test("a run of a folder with Postman's collections sends only those, unless another is asked for", async () => {
  const { root, sent } = await besidePostman();
  const { code, stdout, stderr } = await runCli(['run', root]);
  expect(stdout + stderr).toMatch(/not run: api\/insomnia.json, .*bugs\/one.har.*--collection/);
  expect(await runCli(['run', root, '--collection', 'one'])).toMatchObject({ code: 0 });
  await runCli(['run', root, '--collection', 'test/shop']);
  expect([code, sent()]).toEqual([0, ['/postman', '/postman', '/http']]);
});

test("a call without workspaceId goes to a folder's Postman collections, whatever lies beside them", async () => {
  const { root, sent } = await besidePostman();
  const { call } = await serve([root]);
  const { workspaces } = await call('list_workspaces');
  expect(workspaces.map(({ current }) => current)).toEqual([true, false, false, false, false]);
  await call('run_request', { requestId: 'A' });
  await call('run_collection', { workspaceId: workspaces.at(-1).id, collectionId: 'test/shop' });
  expect(sent()).toEqual(['/postman', '/http']);
});

/** Postman with Dev and Live, Bruno with Local, and Insomnia with qa. */
async function threeFormats() {
  const values = (stage) => [{ key: 'stage', value: stage }];
  const found = await repository({
    'a.postman_environment.json': { name: 'Live', values: values('live') },
    'b.postman_environment.json': { name: 'Dev', values: values('dev') },
    'bruno/bruno.json': { version: '1', name: 'Probes', type: 'collection' },
    'bruno/health.bru': 'meta {\n  name: Health\n}\nget {\n  url: {{url}}/health\n}\n',
  });
  const item = [{ name: 'Orders', request: `${found.api.url}/postman/{{stage}}` }];
  writeFiles(found.root, {
    'shop.json': { info: { name: 'Shop' }, item },
    'bruno/environments/Local.bru': `vars {\n  url: ${found.api.url}\n}\n`,
  });
  return found;
}

test('a server and a check use the named environment where it exists, and the default elsewhere', async () => {
  const { root, sent } = await threeFormats();
  const { call } = await serve([root, '-e', 'Dev']);
  const { workspaces } = await call('list_workspaces');
  expect(workspaces.filter(({ available }) => !available)).toEqual([]);
  expect(workspaces.find(({ name }) => name === 'bruno').warnings).toEqual([
    'This workspace has no environment "Dev", so it keeps its default. It has: Local.',
  ]);
  await call('run_request', { requestId: 'Orders' });
  await call('run_request', { workspaceId: 'api/insomnia.json', requestId: 'a' });
  expect(sent()).toEqual(['/postman/dev', '/insomnia/base']);
  expect(await runCli(['check', root, '-e', 'Dev'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('keeps its default'),
  });
});

test('an environment that no workspace has is an error, as is one that goes while it is served', async () => {
  const { root, sent } = await threeFormats();
  for (const command of [[], ['check']]) {
    const { code, stderr } = await runCli([...command, root, '-e', 'Deb']);
    expect(code).not.toBe(0);
    expect(stderr).toMatch(/no environment or file "Deb". Choose one of: Live, Dev, .*Local/);
  }
  const { fail } = await serve([root, '-e', 'Dev']);
  writeFiles(root, { 'b.postman_environment.json': { name: 'Renamed', values: [] } });
  expect([(await fail('run_request', { requestId: 'Orders' })).type, sent()]).toEqual(['environment_not_found', []]);
});

test('what the default workspace lacks is pointed out in the others', async () => {
  const { root } = await threeFormats();
  const { call, fail } = await serve([root]);
  const hint = /match with workspaceId local-\w+ \(bruno\)\.$/;
  expect((await call('list_requests', { query: 'health' })).note).toMatch(hint);
  expect((await call('list_requests', { collectionId: 'Probes' })).note).toMatch(hint);
  expect((await fail('run_request', { requestId: 'Health' })).error).toMatch(hint);
  expect((await fail('run_collection', { collectionId: 'Probes' })).error).toMatch(hint);
  expect((await call('list_requests', { query: 'zebra' })).note).toBeUndefined();
  expect((await fail('run_request', { requestId: 'Zebra' })).error).not.toContain('workspaceId');
});

test('a name that two workspaces have is no workspaceId', async () => {
  const file = () => `${tempDir({ 'api.http': 'GET http://api.test' })}/api.http`;
  const { call, fail } = await serve([file(), file()]);
  const [{ name }] = (await call('list_workspaces')).workspaces;
  expect((await fail('list_collections', { workspaceId: name })).type).toBe('workspace_ambiguous');
});

test('a variable without a value names the environment that has one', async () => {
  const { root } = await threeFormats();
  const advice = 'Choose an environment that has it ("Local")';
  expect((await runCli(['run', root, '--collection', 'Probes'])).stdout).toContain(advice);
  const { call } = await serve([root]);
  const { responses } = await call('run_request', { workspaceId: 'bruno', requestId: 'Health' });
  expect(responses[0].error).toContain(advice);
});
