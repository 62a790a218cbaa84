const { once } = require('node:events');
const { createServer } = require('node:http');
const { createEngine, runCollection } = require('@postern/engine');
const { createHandler } = require('@postern/protocol');
const source = require('../vitest-run/shop.postman_collection.json');

async function listen(handler) {
  const server = createServer(handler).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

// This stands in for the application under test.
const app = listen(({ url }, response) => response.end(url === '/login' ? '{"token":"t-123"}' : '[{"item":"tea"}]'));

test('the collection passes', async () => {
  const { passed, variables } = await runCollection({ source, envVar: { baseUrl: await app } });
  expect([passed, variables.get('token')]).toEqual([true, 't-123']);
});

test('its requests are tools, on a route of our own server', async () => {
  const engine = await createEngine({ sources: [source], readOnly: true });
  const handler = await createHandler({ name: 'shop', version: '1.0.0', ...engine.backends });
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  const response = await fetch(await listen(handler), {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params }),
  });
  expect(await response.text()).toContain('"name":"shop"');
  expect((await engine.call('list_requests')).matched).toBe(2);
  await handler.close();
  await engine.close();
});
