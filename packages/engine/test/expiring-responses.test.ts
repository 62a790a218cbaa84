import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { startApi } from '../../../test/support/api';
import { tempDir } from '../../../test/support/files';
import { openEngine } from './support';

test.each([
  ['when-expired', 3600, 1],
  ['when-expired', 0.02, 2],
  ['always', 3600, 2],
])("in a session, Insomnia's response tag with %s and %s s logs in %i times", async (resend, maxAge, logins) => {
  const api = await startApi({ '/login': () => ({ token: 'issued-5d1c9e7a' }) });
  const request = (name, method, headers = []) => ({
    ...{ _id: `req_${name}`, _type: 'request', parentId: 'wrk_1' },
    ...{ name, method, headers, url: `${api.url}/${name}` },
  });
  const value = `{% response 'body', 'req_login', '$.token', '${resend}', ${maxAge} %}`;
  const resources = [
    { _id: 'wrk_1', _type: 'workspace', name: 'Shop' },
    request('login', 'POST'),
    request('me', 'GET', [{ name: 'X-Grant', value }]),
  ];
  const folder = tempDir({ 'shop.json': { _type: 'export', __export_format: 4, resources } });
  const { call } = await openEngine({ sources: join(folder, 'shop.json') });
  const { session } = await call('run_request', { requestId: 'me', session: 'new' });
  await setTimeout(50);
  await call('run_request', { requestId: 'me', session });
  expect(api.received.filter(({ path }) => path === '/login')).toHaveLength(logins);
  expect(api.received.at(-1).headers['x-grant']).toBe('issued-5d1c9e7a');
});
