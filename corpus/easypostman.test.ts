import { expect, test } from 'vitest';
import { startApi } from '../test/support/api';
import { serve } from '../test/support/cli';
import { shared } from './location';

// The shapes in which the two public echo services of these workspaces answer.
const routes = {
  '/get': ({ query }) => ({ args: Object.fromEntries(Object.entries(query).map(([key, value]) => [key, [value]])) }),
  '/post': async ({ body, headers }) => {
    const form = await new Response(body, { headers }).formData();
    return { files: { file: await form.get('file').text() }, form: { user: form.get('user') } };
  },
};

test.each([
  ['collection-cli', []],
  ['functional-cli', ['iteration data reached the server']],
  ['functional-cli-upload', ['iteration data reached the server']],
])('%s is found and run, and passes whole once it has data', async (name, needingData) => {
  const api = await startApi(routes);
  const { call } = await serve([shared('corpus/easypostman', name)]);
  const [{ id, collectionId }] = (await call('list_requests')).requests;
  const environmentOverrides = { baseUrl: api.url };

  const { run } = await call('run_request', { requestId: id, environmentOverrides });
  expect(run.totalTests).toBeGreaterThan(1);
  expect(run.requests[0].tests.filter(({ passed }) => !passed).map((failed) => failed.name)).toEqual(needingData);

  const withData = await call('run_collection', {
    collectionId,
    environmentOverrides,
    data: [{ user: 'a' }, { user: 'b' }],
  });
  expect(withData.run).toMatchObject({ status: 'SUCCESS', iterations: 2, passedTests: 2 * run.totalTests });
});
