import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { locateRequests, POSTMAN } from '@postern/runner/model';
import { describe, expect, test } from 'vitest';
import { tempDir, writeFiles } from '../../../../test/support/files';
import { identifySource, openWorkspace, openWorkspaces } from '../../dist/index.js';
import { fileWith, load, open } from './support';

const urls = async (source) => (await source.load()).collections.flatMap(locateRequests).map((r) => r.request.url);
const collection = (url) => ({ info: { name: 'Shop' }, item: [{ name: 'A', request: url }] });
const giving = (contents) => ({ formats: [{ name: 'mine', detect: () => true, load: () => contents }] });

describe("a plugin's format", () => {
  const lines = {
    name: 'lines',
    detect: (source) => source.endsWith('.lines'),
    load: (source) => ({ collections: [{ items: [{ url: readFileSync(source, 'utf8') }] }] }),
  };

  test('is asked first, gets ids and a dialect, and is loaded again after an edit', async () => {
    const source = await open({ 'a.lines': '{"item": []}' }, { path: 'a.lines', formats: [lines] });
    const { collections, files } = await source.load();
    expect(collections).toMatchObject([{ dialect: POSTMAN, items: [{ id: expect.stringMatching(/^\w{12}$/) }] }]);
    expect(files).toEqual([source.path]);
    writeFiles(source.root, { 'a.lines': '/edited' });
    expect(await urls(source)).toEqual(['/edited']);
  });

  test('can claim a scheme, and is tried again after a failure', async () => {
    let attempts = 0;
    const vault = {
      name: 'vault',
      detect: (source) => source.startsWith('vault://'),
      load(source) {
        if (attempts++ === 0) throw new Error('sealed');
        return { collections: [{ items: [{ url: source }] }] };
      },
    };
    expect(await identifySource('vault://team', { formats: [vault] })).toBe('workspace');
    const source = await openWorkspace('vault://team', { formats: [vault] });
    await expect(source.load()).rejects.toThrow('The format "vault" failed to load vault://team: sealed');
    expect(await urls(source)).toEqual(['vault://team']);
    expect(await source.load()).toBe(await source.load());
  });

  test('can name a part of a workspace', async () => {
    const root = tempDir({ 'orders/a.txt': '' });
    const selected = { name: 'Orders', items: [] };
    const part = {
      name: 'part',
      detect: () => ({ root }),
      load: () => ({ collections: [{ items: [selected] }], selected }),
    };
    const source = await openWorkspace(join(root, 'orders'), { formats: [part] });
    const loaded = await source.load();
    expect([source.root, loaded.selected]).toEqual([root, loaded.collections[0].items[0].id]);
  });

  test.each([
    [undefined, 'the result of load'],
    [{ collections: [] }, 'collections'],
    [{ collections: [{ items: [{ items: [{ name: 'No URL' }] }] }] }, 'collections[0].items[0].items[0].url'],
    [{ collections: [{ items: [{ url: '/', headers: { a: 'b' } }] }] }, 'collections[0].items[0].headers'],
    [{ collections: [{ items: [], auth: { type: 'bearer' } }] }, 'collections[0].auth.token'],
    [{ collections: [{ items: [], auth: { type: 'Bearer', token: 't' } }] }, 'collections[0].auth.type'],
    [{ collections: [{ items: [{ url: '/', body: { mode: 'json' } }] }] }, 'collections[0].items[0].body.mode'],
  ])('is named with the place of its mistake (%#)', (contents, place) =>
    expect(load({}, giving(contents))).rejects.toThrow(`The format "mine" gave a wrong value as ${place}:`),
  );

  test('is warned of a misspelt field, once', async () => {
    const request = { url: '/', header: [], scripts: { tests: 'throw 1' } };
    const { warnings } = await load({}, giving({ collections: [{ items: [request, { ...request }] }] }));
    expect(warnings).toEqual([
      expect.stringContaining('gave collections[0].items[0].header, which is no field'),
      expect.stringContaining('gave collections[0].items[0].scripts.tests, which is no field'),
    ]);
  });

  test('is told the line of a slip in its code', () =>
    expect(load({}, { formats: [{ name: 'mine', detect: () => true, load: (source) => source.a.b }] })).rejects.toThrow(
      /reading 'b'\) \(formats\.test\.ts, line \d+\)$/,
    ));

  test('must have its functions', () =>
    expect(identifySource('x', { formats: [{ name: 'half' }] })).rejects.toThrow('"half" needs a name, and the'));
});

describe('a source that is not a file', () => {
  const scope = (key) => ({ name: key, values: [{ key, value: '1' }] });

  test('may be a parsed object, as may its environment and globals', async () => {
    const options = { environmentFiles: [scope('a')], globalsFiles: [scope('b')] };
    const source = await openWorkspace(collection('/a'), options);
    expect(await source.load()).toMatchObject({ environments: [{ active: true }], globals: [{ key: 'b' }], files: [] });
    expect([source.path, await urls(source)]).toEqual([undefined, ['/a']]);
  });

  test("may be a URL, in the wrappers of Postman's API", async () => {
    const published = { '/c': { collection: collection('/a') }, '/e': { environment: scope('a') }, '/bad': {} };
    const fetch = async (url) => ({ bytes: Buffer.from(JSON.stringify(published[new URL(url).pathname])) });
    expect(await identifySource('https://api.test/c', { fetch })).toBe('workspace');
    const source = await openWorkspace('https://api.test/c?key=k', { fetch, environmentFiles: ['https://api.test/e'] });
    expect([source.name, await urls(source), (await source.load()).environments[0].name]).toEqual(['c', ['/a'], 'a']);
    const bad = await openWorkspace('https://api.test/bad?key=k', { fetch });
    await expect(bad.load()).rejects.toThrow('https://api.test/bad is not');
  });

  test.skipIf(process.platform === 'win32')('may be a pipe, which is read once', async () => {
    const pipe = join(tempDir(), 'pipe');
    execFileSync('mkfifo', [pipe]);
    const [kind] = await Promise.all([identifySource(pipe), writeFile(pipe, JSON.stringify(collection('/a')))]);
    expect([kind, await urls(await openWorkspace(pipe))]).toEqual(['workspace', ['/a']]);
  });
});

describe('openWorkspaces', () => {
  const easyPostman = (url) => [{ type: 'group', children: [{ type: 'request', data: { url } }] }];

  test('gives each workspace of a repository, and a broken one fails alone', async () => {
    const root = tempDir({
      'a/collections.json': easyPostman('/a'),
      'b/collections.json': '[{"children": ',
      'docs/shop.json': collection('/shop'),
      'node_modules/x/collections.json': easyPostman('/no'),
      '.git/collections.json': easyPostman('/no'),
    });
    const sources = await openWorkspaces(root);
    const results = await Promise.all(sources.map((source) => urls(source).catch(({ code }) => code)));
    expect(results).toEqual([['/shop'], ['/a'], 'malformed_file']);
    expect(sources[0].id).toBe((await openWorkspace(root)).id);
  });

  test('gives a file as it is', async () => {
    expect(await openWorkspaces(fileWith('shop.json', collection('/a')))).toMatchObject([{ name: 'shop' }]);
  });
});
