import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startApi } from '../test/support/api';
import { serve } from '../test/support/cli';
import { tempDir } from '../test/support/files';
import { shared } from './location';

async function serveExample() {
  const api = await startApi();
  const text = readFileSync(shared('corpus/api-store/apis.json'), 'utf8').replace(/(?<="base_url": ")[^"]+/g, api.url);
  const path = join(tempDir({ 'apis.json': text }), 'apis.json');
  return { api, text, path, ...(await serve(['-s', path])) };
}

test("mcp-openapi's example is served and called as it stands, with its credentials hidden", async () => {
  const { api, call } = await serveExample();
  await call('enable_api', { name: 'create_post' });
  const results = [
    await call('get_weather', { q: 'São Paulo' }),
    await call('get_user', { id: '7' }),
    await call('create_post', { body: { title: 'Hi', tags: ['a'] } }),
    await call('get_api', { id: 'example-create-post' }),
  ];
  expect(api.received).toMatchObject([
    { url: '/data/2.5/weather?q=S%C3%A3o%20Paulo&units=metric', headers: { appid: 'YOUR_API_KEY' } },
    { url: '/users/7', headers: { authorization: 'Bearer YOUR_BEARER_TOKEN', accept: 'application/json' } },
    { method: 'POST', url: '/posts', body: '{"title":"Hi","tags":["a"]}' },
  ]);
  expect(Object.keys(results[3].api.input_schema.properties.body.properties)).toEqual(['title', 'content', 'tags']);
  expect(JSON.stringify(results)).not.toContain('YOUR_');
});

test('a change rewrites only its own lines', async () => {
  const { text, path, call } = await serveExample();
  await call('disable_api', { name: 'get_user' });
  const before = text.trimEnd().split('\n');
  const changed = readFileSync(path, 'utf8')
    .trimEnd()
    .split('\n')
    .filter((line, index) => line !== before[index]);
  expect(changed).toEqual([expect.stringContaining('"status": "disabled"'), expect.stringContaining('"updated_at"')]);
});
