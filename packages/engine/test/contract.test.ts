import { join } from 'node:path';
import { createEngine } from '@postern/engine';
import { apiContract, workspaceContract } from '@postern/protocol/testing';
import { describe, onTestFinished, test } from 'vitest';
import { startApi } from '../../../test/support/api';
import { tempDir } from '../../../test/support/files';

const SECRET = 'shop-4f9a1c7e55';

/** Opens an engine over files that point at an API which echoes the secret. */
async function fixture(files, { sources = [], store, header }) {
  const folder = tempDir(files((await startApi()).url));
  const { backends, close } = await createEngine({
    sources: sources.map((source) => join(folder, source)),
    dataDir: tempDir(),
    store: store && join(folder, store),
    header,
  });
  onTestFinished(close);
  return { ...backends, secrets: [SECRET], call: { name: 'ping' } };
}

const NAMES = ['ping', 'orders'];

const easyPostman = (url) => ({
  'collections.json': [
    {
      ...{ type: 'group', id: 'shop', name: 'Shop' },
      children: NAMES.map((name) => ({ type: 'request', data: { id: name, name, url: `${url}/${name}?k={{token}}` } })),
    },
  ],
  'environments.json': [{ id: 'e', name: 'Local', variableList: [{ key: 'token', value: SECRET }] }],
});

const postman = (url) => ({
  'shop.json': {
    info: { name: 'Shop' },
    auth: { type: 'bearer', bearer: [{ key: 'token', value: SECRET }] },
    item: NAMES.map((name) => ({ name, request: `${url}/${name}` })),
  },
});

const apiStore = (base_url) => ({
  'apis.json': {
    ...{ version: '1.0.0', info: { title: 'Shop', version: '1' } },
    apis: NAMES.map((name) => ({
      ...{ id: `id-${name}`, name, description: name, base_url, path: `/${name}`, method: 'GET' },
      authentication: { type: 'bearer', token: SECRET },
    })),
  },
});

const openApi = (url) => ({
  'openapi.json': {
    ...{ openapi: '3.0.0', info: { title: 'Shop', version: '1' }, servers: [{ url }] },
    paths: Object.fromEntries(NAMES.map((name) => [`/${name}`, { get: { operationId: name, responses: {} } }])),
  },
});

describe.each([
  ['an EasyPostman workspace', workspaceContract(() => fixture(easyPostman, { sources: ['.'] }))],
  ['a Postman collection', workspaceContract(() => fixture(postman, { sources: ['shop.json'] }))],
  ['an API store', apiContract(() => fixture(apiStore, { store: 'apis.json' }))],
  [
    'an OpenAPI document',
    apiContract(() => fixture(openApi, { sources: ['openapi.json'], header: [`X-Api-Key: ${SECRET}`] })),
  ],
])('the backend of %s keeps the contract', (_, contract) => {
  for (const { name, run } of contract) test(name, run);
});
