import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { createRunner } from '@postern/runner';
import { openWorkspace } from '@postern/store';
import { afterAll, expect, test } from 'vitest';

// This stands in for the application under test.
const app = createServer(({ url, headers }, response) => {
  const orders = headers.authorization === 'Bearer t-123' ? [{ item: 'tea' }] : [];
  response.end(JSON.stringify(url === '/login' ? { token: 't-123' } : orders));
});
await once(app.listen(0, '127.0.0.1'), 'listening');
const baseUrl = `http://127.0.0.1:${(app.address() as AddressInfo).port}`;

const runner = createRunner();
afterAll(async () => {
  await runner.close();
  app.close();
});

const source = await openWorkspace(fileURLToPath(new URL('shop.postman_collection.json', import.meta.url)));
const { collections } = await source.load();

test.for(collections)('the collection $name passes', async (collection, { signal }) => {
  for await (const event of runner.run({ collection, overrides: { baseUrl }, signal })) {
    if (event.type === 'execution') {
      const { path, error, tests } = event.execution;
      expect.soft([error, ...tests.filter(({ passed }) => !passed)].filter(Boolean), path).toEqual([]);
    }
    if (event.type === 'end') expect(event.summary).toMatchObject({ totalRequests: 2, passedTests: 1 });
  }
});
