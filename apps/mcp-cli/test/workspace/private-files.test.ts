import { expect, test } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { serve } from '../../../../test/support/cli';
import { request, rows, workspace } from '../../../../test/support/easypostman';

const PRIVATE = {
  '.envrc': 'a',
  '.env.production': 'a',
  'prod.env': 'a',
  '.git-credentials': 'a',
  '.pgpass.bak': 'a',
  '.aws/credentials': 'a',
  '.docker/config.json': '{}',
  'keys/id_ed25519': 'a',
  'http-client.private.env.json': '{}',
  'server.txt': '-----BEGIN RSA PRIVATE KEY-----',
  'prod.json': { name: 'Prod', values: rows({ k: 'a' }) },
  'old/export.txt': { info: { name: 'Billing' }, item: [{ name: 'Bill', request: 'http://billing.test' }] },
};
const PUBLIC = {
  'notes.txt': 'a',
  'keys/id_ed25519.pub': 'a',
  'environment.txt': 'a',
  'order.json': { item: 'shoe', requests: 2, values: [{ name: 'size', value: 9 }] },
  'photo.png': new Uint8Array([137, 80, 0, 1]),
};

test('a tool can upload no file that holds credentials, an environment or saved requests', async () => {
  const api = await startApi();
  const upload = request('upload', api.url, { method: 'POST', bodyType: 'binary', body: '{{file}}' });
  const { call, fail } = await serve([workspace([upload], { files: { ...PRIVATE, ...PUBLIC } })]);
  const sent = [];
  for (const file of Object.keys({ ...PRIVATE, ...PUBLIC })) {
    const { run } = await call('run_request', { requestId: 'upload', environmentOverrides: { file } });
    if (run.status === 'SUCCESS') sent.push(file);
  }
  expect(sent).toEqual(Object.keys(PUBLIC));
  expect(await fail('run_request', { requestId: 'upload', data: 'prod.json' })).toMatchObject({ type: 'file_private' });
});
