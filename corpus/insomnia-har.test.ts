import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isFolder, locateRequests } from '../packages/runner/dist/index.js';
import { identifySource, openWorkspace, openWorkspaces } from '../packages/store/dist/index.js';
import { shared } from './location';

const expectedIn = (folder) => JSON.parse(readFileSync(shared('corpus', folder, 'expected.json'), 'utf8'));
const foldersIn = ({ items }) => items.filter(isFolder).flatMap((folder) => [folder, ...foldersIn(folder)]);

async function load(folder, name) {
  const path = shared('corpus', folder, name);
  expect(await identifySource(path)).toBe('workspace');
  const workspace = await (await openWorkspace(path)).load();
  const requests = workspace.collections.flatMap(locateRequests).map(({ request }) => request);
  return { ...workspace, requests };
}

test.each(Object.entries(expectedIn('insomnia')))('Insomnia: %s', async (name, { version: _, ...expected }) => {
  const { requests, collections, environments } = await load('insomnia', name);
  expect({
    requests: requests.filter(({ protocol }) => !protocol).length,
    webSockets: requests.filter(({ protocol }) => protocol === 'WebSocket').length,
    folders: collections.flatMap(foldersIn).length,
    subEnvironments: environments.map((environment) => environment.name),
  }).toEqual(expected);

  // One export has a `response` tag whose request was deleted.
  const text = readFileSync(shared('corpus/insomnia', name), 'utf8');
  const named = Array.from(text.matchAll(/'(req_\w+)'/g), ([, id]) => id);
  const dangling = named.filter((id) => !requests.some((request) => request.id === id));
  const runnable = requests.filter(({ problem }) => !problem);
  expect(requests.length - runnable.length).toBe(dangling.length);
  expect(JSON.stringify(runnable.map(({ scripts, description, ...rest }) => rest))).not.toMatch(/\{% |\{\{ ?_\./);
});

test.each(Object.entries(expectedIn('har')))('HAR: %s', async (name, expected) => {
  const { requests } = await load('har', name);
  expect(requests.filter(({ problem }) => problem)).toEqual([]);
  expect(requests.map(({ method, url }) => `${method} ${url}`)).toEqual(expected.requests);
});

test.each(['insomnia', 'har'])('the folder %s gives a workspace for each of its files', async (folder) => {
  const files = readdirSync(shared('corpus', folder)).filter((name) => !/^(expected|LICENSES|SOURCES)\./.test(name));
  expect(Object.keys(expectedIn(folder)).sort()).toEqual(files.sort());
  expect((await openWorkspaces(shared('corpus', folder))).map(({ name }) => name)).toEqual(files);
});
