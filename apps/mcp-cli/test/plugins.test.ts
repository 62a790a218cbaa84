import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startApi } from '../../../test/support/api';
import { runCli, serve } from '../../../test/support/cli';
import { tempDir } from '../../../test/support/files';

const EXAMPLE = join(import.meta.dirname, '../../../examples/plugin');
const PLUGIN = join(EXAMPLE, 'smoke.mjs');
const SECRET = 'shop-7d41c09e';

async function setUp(files = {}) {
  const api = await startApi({ '/orders': (_, response) => response.writeHead(201).end() });
  const smoke = readFileSync(join(EXAMPLE, 'shop.smoke'), 'utf8').replace('localhost:3000', 'shop.test');
  return { api, env: { HTTP_PROXY: api.url }, cwd: tempDir({ 'shop.smoke': smoke, ...files }) };
}

test('the example has under 40 lines', () => {
  expect(readFileSync(PLUGIN, 'utf8').split('\n').length).toBeLessThan(40);
});

test("a plugin's format gets scripts, hidden and bound secrets, and the policy", async () => {
  const { api, ...where } = await setUp({
    'postern.json': { plugins: [PLUGIN], sources: 'shop.smoke', readOnly: true },
  });
  const { call, fail } = await serve(['--config', 'postern.json'], where);
  const [health, order] = (await call('list_requests')).requests.map(({ id }) => ({ requestId: id }));
  const result = await call('run_request', health);
  expect(result.run.passedTests).toBe(1);
  expect(JSON.stringify(result)).not.toContain(SECRET);
  expect((await fail('run_request', order)).type).toBe('read_only');
  const elsewhere = { ...health, environmentOverrides: { base: 'http://other.test' } };
  expect((await fail('run_request', elsewhere)).type).toBe('secret_kept_in_place');
  expect(api.received.map(({ headers }) => [headers.host, headers.authorization])).toEqual([
    ['shop.test', `Bearer ${SECRET}`],
  ]);
});

test.each(['run', 'check'])('postern %s takes it too', async (command) => {
  const { api, ...where } = await setUp();
  expect(await runCli([command, 'shop.smoke', '--plugin', PLUGIN], where)).toMatchObject({ code: 0, stderr: '' });
  expect(api.received).toHaveLength(command === 'run' ? 2 : 0);
});

test("a plugin's files are found in a folder, beside those of other formats", async () => {
  const { api, ...where } = await setUp({ 'more/ping.http': 'GET http://shop.test/ping' });
  expect(await runCli(['run', '.', '--plugin', PLUGIN], where)).toMatchObject({ code: 0, stderr: '' });
  expect(api.received.map(({ path }) => path)).toEqual(['/health', '/orders', '/ping']);
});

test('a plugin can claim a scheme, and be CommonJS', async () => {
  const plugin = `module.exports = { formats: [{ name: 'vault', detect: (source) => source.startsWith('vault://'),
    load: (source) => ({ collections: [{ name: source, items: [{ name: 'r', url: 'http://shop.test/r' }] }] }) }] };`;
  const { api, ...where } = await setUp({
    'vault.cjs': plugin,
    'postern.json': { plugin: 'vault.cjs', sources: 'vault://team' },
  });
  const { call } = await serve(['--config', 'postern.json'], where);
  expect((await call('list_collections')).collections).toMatchObject([{ name: 'vault://team' }]);
});

test.each([
  [undefined, /plugin p\.mjs does not exist/],
  ['throw new Error("no licence")', /plugin p\.mjs failed to load \(Error: no licence\)/],
  ['export default {', /plugin p\.mjs failed to load \(SyntaxError/],
  ['export const formats = []', /plugin p\.mjs has no formats/],
  ['export default { formats: [{ name: "x", detect() {} }] }', /plugin p\.mjs lacks formats\[0\]\.load/],
  [
    'export default { formats: [{ name: "odd", detect: () => true, load() { throw new Error("no key"); } }] }',
    /p\.mjs.*no key/,
  ],
])('a faulty plugin is named: %s', async (code, message) => {
  const { api, ...where } = await setUp(code && { 'p.mjs': code });
  const { code: exit, stderr } = await runCli(['run', 'shop.smoke', '--plugin', 'p.mjs'], where);
  expect([exit, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/\n\s+at /);
});
