import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { runCollection } from '@postern/engine';
import { afterAll, expect, test } from 'vitest';

// This stands in for the application under test.
const app = createServer(({ url, headers }, response) => {
  const orders = headers.authorization === 'Bearer t-123' ? [{ item: 'tea' }] : [];
  response.end(JSON.stringify(url === '/login' ? { token: 't-123' } : orders));
});
await once(app.listen(0, '127.0.0.1'), 'listening');
const baseUrl = `http://127.0.0.1:${(app.address() as AddressInfo).port}`;

afterAll(() => app.close());

test('the collection passes', async ({ signal }) => {
  const source = fileURLToPath(new URL('shop.postman_collection.json', import.meta.url));
  const { run } = await runCollection({ source, envVar: { baseUrl }, signal });
  expect(run.requests.filter(({ passed }) => !passed)).toEqual([]);
  expect(run).toMatchObject({ totalRequests: 2, passedTests: 1 });
});
