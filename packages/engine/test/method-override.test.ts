import { expect, test } from 'vitest';
import { serve } from '../../../test/support/cli';
import { shopEngine, shopFiles } from './agent-support';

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

test('the person is asked about an edit that overrides the method', async () => {
  const { api, cwd, args } = await shopFiles();
  const clientOptions = { capabilities: { elicitation: { form: {} } } };
  const { client, call, fail } = await serve([...args, '--allow-edits', '--confirm-writes'], { cwd, clientOptions });
  const asked = [];
  client.setRequestHandler('elicitation/create', ({ params }) => {
    asked.push(params.message);
    return { action: 'decline' };
  });
  await call('run_request', { requestId: 'Saved file', query: { page: '2', old: null } });
  await fail('run_request', { requestId: 'Saved file', query: { _method: 'DELETE' } });
  expect(asked).toEqual([expect.stringContaining('"_method":"DELETE"')]);
  expect(api.received).toHaveLength(1);
});
