import { expect, test } from 'vitest';
import { shopEngine } from './agent-support';

test.each([
  { _method: 'DELETE' },
  { _METHOD: 'put' },
  { _method: ['GET', 'POST'] },
  { 'x-http-method-override': 'PATCH' },
])('a GET with the query %j is a write', async (query) => {
  const { call, sent } = await shopEngine({ readOnly: true, allowEdits: true });
  await expect(call('run_request', { requestId: 'Saved file', query })).rejects.toMatchObject({ type: 'read_only' });
  expect(sent()).toEqual([]);
});

test.each([{ _method: 'GET' }, { _method: 'list' }, { method: 'DELETE' }, { q: 'a&_method=DELETE' }])(
  'a GET with the query %j is a read',
  async (query) => {
    const { call, sent } = await shopEngine({ readOnly: true, allowEdits: true });
    await call('run_request', { requestId: 'Saved file', query });
    expect(sent()).toHaveLength(1);
  },
);
