// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the API store's own syntax
import { expect, test } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { serve } from '../../../../test/support/cli';
import { tempDir } from '../../../../test/support/files';

async function serveStore(variables, routes) {
  const proxy = await startApi(routes);
  const api = (name, more) => ({
    id: name,
    name,
    description: name,
    base_url: `http://${name}.test`,
    path: '/',
    method: 'GET',
    ...more,
  });
  const apis = [
    api('saved', { authentication: { type: 'bearer', token: '${TOKEN}' } }),
    api('other', { parameters: [{ name: 'q', in: 'query' }] }),
  ];
  const cwd = tempDir({ 'apis.json': { version: '1.0.0', info: { title: 'T', version: '1' }, apis, variables } });
  return { proxy, ...(await serve(['-s', 'apis.json'], { cwd, env: { HTTP_PROXY: proxy.url } })) };
}

test('a short secret stays hidden when a tool puts it inside other text', async () => {
  const { call } = await serveStore({ TOKEN: 'x7k2q' });
  await call('set_var', { key: 'NOTE', value: 'a${TOKEN}' });
  await call('update_api', { name: 'saved', headers: { 'X-Note': '${NOTE}b' } });
  for (const dryRun of [true, false]) {
    expect(JSON.stringify(await call('call_api', { name: 'saved', dryRun }))).toContain('a<redacted>b');
  }
});

test("one API's secret is no argument for another origin", async () => {
  const { fail, proxy } = await serveStore({ TOKEN: 'made-up-41c7e9' });
  const { type } = await fail('call_api', { name: 'other', arguments: { q: 'made-up-41c7e9' } });
  expect([type, proxy.received]).toEqual(['secret_kept_in_place', []]);
});

test('a byte range of text is not shown', async () => {
  const partial = (_, response) => response.writeHead(206, { 'Content-Range': 'bytes 9-19/22' }).end('issued-77aa');
  const { client } = await serveStore({ TOKEN: 'made-up-41c7e9' }, { '/': partial });
  const result = await client.callTool({
    name: 'call_api',
    arguments: { name: 'saved', headers: { Range: 'bytes=9-19' } },
  });
  expect(JSON.stringify(result)).toMatch(/byte range/);
  expect(JSON.stringify(result)).not.toContain('issued-77aa');
});
