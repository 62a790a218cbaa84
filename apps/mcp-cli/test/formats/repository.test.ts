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
