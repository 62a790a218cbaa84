import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { locateRequests } from '@postern/runner/model';
import { describe, expect, test } from 'vitest';
import { tempDir, writeFiles } from '../../../../test/support/files';
import { identifySource } from '../../dist/index.js';
import { fileWith, load, open } from './support';

describe('identifySource', () => {
  const filler = { description: `"item": {${'long '.repeat(20_000)}` };

  test.each([
    ['workspace', { info: filler, item: [] }],
    ['workspace', { collection: {} }],
    ['workspace', [{ type: 'group', name: 'Shop' }]],
    ['api-store', { version: '1', info: { openapi: 'no' }, apis: [] }],
    ['openapi', { info: filler, 'x-meta': { item: [] }, swagger: '2.0' }],
    ['openapi', '\uFEFF# An API\r\n---\r\ninfo:\r\n  item: x\r\n"openapi": 3.1.0'],
    ['openapi', gzipSync('components:\n  schemas: {}')],
    ['openapi', Buffer.from('\uFEFF{"openapi": "3.0.0"}', 'utf16le')],
  ])('knows a %s by its content (%#)', async (kind, content) => {
    expect(await identifySource(fileWith('source', content))).toBe(kind);
  });

  test('takes a folder as a workspace and a URL as OpenAPI', async () => {
    expect(await identifySource(tempDir())).toBe('workspace');
    expect(await identifySource('https://api.test/openapi')).toBe('openapi');
  });

  test.each([
    ['{"info": {"name": ', /not valid JSON at line 1/],
    [{ name: 'Dev', values: [] }, /is an environment.*‹environment›/],
    ['$kind: http-request', /Name the folder/],
    ['hello', /not a file of saved requests, an OpenAPI document or an API store/],
    [gzipSync(' '.repeat(5000)), /‹maxSourceBytes›/],
  ])('explains what it cannot take (%#)', async (content, message) => {
    await expect(identifySource(fileWith('source', content), { maxSourceBytes: 1000 })).rejects.toThrow(message);
  });
});

describe('load', () => {
  const urls = async (source) => (await source.load()).collections.flatMap(locateRequests).map((r) => r.request.url);

  test('sees an edit, a broken file and its repair, and keeps what did not change', async () => {
    const saved = (url) => ({ 'collections.json': [{ children: [{ type: 'request', data: { url } }] }] });
    const source = await open(saved('/a'));
    const [first, second] = await Promise.all([source.load(), source.load()]);
    expect(second).toBe(first);

    writeFiles(source.root, { 'environments.json': [{ name: 'Added' }] });
    const next = await source.load();
    expect(next.environments).toHaveLength(1);
    expect(next.collections[0].items[0].settings).toBe(first.collections[0].items[0].settings);

    writeFiles(source.root, { 'collections.json': '[{' });
    await expect(source.load()).rejects.toMatchObject({ code: 'malformed_file' });
    writeFiles(source.root, saved('/mended'));
    expect(await urls(source)).toEqual(['/mended']);
  });

  test.each([2, 200])('sees edited, added and removed files among %i', async (count) => {
    const files = Array.from({ length: count }, (_, n) => [`Shop/a/${n}.request.yaml`, `url: /${n}`]);
    const source = await open({ ...Object.fromEntries(files), 'Shop/.resources/definition.yaml': '' });
    const afterChange = async (change, check) => {
      expect(await source.load()).toBe(await source.load());
      change();
      // Only Linux reports a change before the write returns.
      if (process.platform !== 'linux') await setTimeout(1100);
      check(expect(await urls(source)));
    };
    await afterChange(
      () => writeFiles(source.root, { 'Shop/a/1.request.yaml': 'url: /edited' }),
      (all) => all.toContain('/edited'),
    );
    await afterChange(
      () => writeFiles(source.root, { 'Shop/b/c/n.request.yaml': 'url: /new' }),
      (all) => all.toContain('/new'),
    );
    await afterChange(
      () => rmSync(join(source.root, 'Shop/a'), { recursive: true }),
      (all) => all.toEqual(['/new']),
    );
  });

  test('reads a gzipped collection', async () => {
    const files = { 'shop.json.gz': gzipSync(JSON.stringify({ item: [{ request: '/a' }] })) };
    const source = await open(files, { path: 'shop.json.gz' });
    expect([source.name, await urls(source)]).toEqual(['shop', ['/a']]);
  });

  test('refuses a file over the limit, and names the flag', async () => {
    await expect(load({ 'collections.json': [{}] }, { maxSourceBytes: 2 })).rejects.toThrow('‹maxSourceBytes›');
  });
});
