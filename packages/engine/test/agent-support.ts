import { join } from 'node:path';
import { startApi } from '../../../test/support/api';
import { tempDir } from '../../../test/support/files';
import { collection, openEngine } from './support';

export const KEY = 'operator-7c41d09be2';
export const TOKEN = '9f8e7d6c5b4a39281706f5e4d3c2b1a0';

const id = { name: 'id', in: 'path', required: true, schema: { type: 'integer' } };
const json = { content: { 'application/json': { schema: { type: 'object' } } } };
const upload = { content: { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } } };

export const shopDocument = (url) => ({
  openapi: '3.0.3',
  info: { title: 'Harbour Shop', version: '1' },
  servers: [{ url }],
  security: [{ key: [] }],
  components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
  paths: {
    '/items': { get: { operationId: 'listItems' }, post: { operationId: 'addItem', requestBody: json } },
    '/items/{id}': { get: { operationId: 'getItem', parameters: [id] } },
    '/login': { post: { operationId: 'logIn', security: [] } },
    '/file': { get: { operationId: 'getFile' } },
    '/admin/{area}': { get: { operationId: 'getAdmin', parameters: [{ ...id, name: 'area', schema: {} }] } },
    '/admin/status': { get: { operationId: 'getStatus' } },
    '/partner': {
      post: {
        operationId: 'tellPartner',
        servers: [{ url: 'http://partner.test' }],
        security: [],
        requestBody: upload,
      },
    },
  },
});

/** The files of a shop's document and saved requests, over an API on loopback that echoes what it has no route for. */
export async function shopFiles(routes = {}) {
  const api = await startApi({ '/login': () => ({ access_token: TOKEN, user: { id: 58 } }), ...routes });
  const saved = collection([
    ['Saved file', `${api.url}/file`],
    ['Saved note', { method: 'POST', url: `${api.url}/items?t={{title}}`, header: [{ key: 'X-Old', value: '1' }] }],
  ]);
  const cwd = tempDir({ 'api.json': shopDocument(api.url), 'shop.json': saved, 'secrets.env': `KEY=${KEY}` });
  return { api, cwd, args: ['api.json', 'shop.json', '--secrets', 'secrets.env', '--auth', 'key=KEY'] };
}

export async function shopEngine(options = {}, routes = {}) {
  const { api, cwd } = await shopFiles(routes);
  const engine = await openEngine({
    sources: ['api.json', 'shop.json'].map((name) => join(cwd, name)),
    secrets: join(cwd, 'secrets.env'),
    auth: { key: 'KEY' },
    ...options,
  });
  const sent = () => api.received.map(({ method, url }) => `${method} ${url}`);
  return { api, sent, call: engine.call, engine };
}
