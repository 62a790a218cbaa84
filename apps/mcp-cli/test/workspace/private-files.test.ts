import { expect, test } from 'vitest';
import { startApi } from '../../../../test/support/api';
import { serve } from '../../../../test/support/cli';
import { request, rows, workspace } from '../../../../test/support/easypostman';
import { tempDir } from '../../../../test/support/files';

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
  'wide.json': Buffer.from(`\uFEFF${JSON.stringify({ name: 'Prod', values: rows({ k: 'a' }) })}`, 'utf16le'),
  'old/cut.postman_collection.json': '{"variable": [',
  'old/folder.bru': 'auth:bearer {\n  token: a\n}',
  'old/folder.yml': 'info:\r\n  name: Old\r\n  type: folder\r\n',
  'old/definition.yaml': '$kind: collection\nauth: a',
  'old/export.txt': { info: { name: 'Billing' }, item: [{ name: 'Bill', request: 'http://billing.test' }] },
};
const PUBLIC = {
  'notes.txt': 'a',
  'keys/id_ed25519.pub': 'a',
  'environment.txt': 'a',
  'order.json': { item: 'shoe', requests: 2, values: [{ name: 'size', value: 9 }] },
  'service.yml': 'info:\n  name: Shop\n  type: service\n',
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

test('no source can read the files of another served workspace, whatever they look like', async () => {
  const api = await startApi();
  const upload = { method: 'POST', url: api.url, body: { mode: 'file', file: { src: '{{file}}' } } };
  const content = { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } };
  const root = tempDir({
    'repository/shop.json': { info: { name: 'Shop' }, item: [{ name: 'upload', request: upload }] },
    'repository/notes.txt': 'notes',
    'repository/billing.vault': 'a',
    'repository/billing.vault~': 'a',
    'repository/billing-keys.json': [{ k: 'a' }],
    'vault.mjs': `export default { formats: [{
      name: 'vault',
      detect: (source) => source.endsWith('.vault'),
      load: () => ({ collections: [{ name: 'Billing', items: [] }], files: ['billing-keys.json'] }),
    }] };`,
    'openapi.json': {
      openapi: '3.0.3',
      info: { title: 'Files', version: '1' },
      servers: [{ url: api.url }],
      paths: { '/': { post: { operationId: 'send', requestBody: { content }, responses: {} } } },
    },
  });
  const sources = ['repository/shop.json', 'repository/billing.vault', 'openapi.json'];
  const { client, call, fail } = await serve([...sources, '--plugin', 'vault.mjs', '--files', 'repository'], {
    cwd: root,
  });
  const [{ id: workspaceId }] = (await call('list_workspaces')).workspaces;
  const input = { workspaceId, requestId: 'upload' };
  for (const file of ['billing.vault', 'billing.vault~', 'billing-keys.json', 'notes.txt']) {
    await call('run_request', { ...input, environmentOverrides: { file } });
    await client.callTool({ name: 'send', arguments: { body: { path: file } } });
  }
  expect(api.received.map(({ body }) => body)).toEqual(['notes', 'notes']);
  expect(await fail('run_request', { ...input, data: 'billing-keys.json' })).toMatchObject({ type: 'file_private' });
});
