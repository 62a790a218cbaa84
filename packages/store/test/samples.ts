// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the store's own syntax
// A small file of each format that uses most of its fields.

const rows = [{ key: 'a', value: '1', enabled: true }];
const variables = [{ key: 'a', value: '1', type: 'number', disabled: false, secret: false }];

const easyPostmanRequest = {
  id: 'r',
  name: 'Create',
  method: 'POST',
  url: 'https://api.test/:a?b=1',
  protocol: 'HTTP',
  headersList: rows,
  paramsList: rows,
  pathVariablesList: rows,
  formDataList: [{ key: 'f', value: 'a.txt', type: 'file' }],
  urlencoded: { a: '1' },
  bodyType: 'raw',
  body: '{}',
  httpVersion: 'HTTP_2',
  proxyPolicy: 'NO_PROXY',
  requestTimeoutMs: 5,
  authType: 'Bearer Token',
  postscript: 'x',
};

export const easyPostman = {
  collections: [
    {
      type: 'group',
      name: 'Shop',
      headers: rows,
      variables: rows,
      children: [{ type: 'request', data: easyPostmanRequest }],
    },
  ],
  environments: [{ id: 'e', name: 'Dev', active: true, variableList: rows, variables: { a: '1' } }],
  registry: [{ id: 'w', name: 'Mine', type: 'GIT', path: '$EASY_POSTMAN_DATA$/workspaces/w' }],
  certificates: [{ enabled: true, host: 'api.test', port: 443, certType: 'PEM', certPath: 'c.pem', keyPath: 'c.pem' }],
  settings: [
    'request_timeout=5',
    'proxy_host=proxy.test',
    'proxy_port=1',
    'proxy_username=m\\ud83d\\ude00',
    'custom_trust_material_enabled=true',
    'custom_trust_material_entries=[{"path":"c.pem"}]',
  ].join('\n'),
};

const postmanRequest = {
  method: 'POST',
  header: rows,
  url: {
    raw: 'x',
    protocol: 'https',
    host: ['api', 'test'],
    path: ['a'],
    query: rows,
    variable: rows,
    auth: { user: 'me' },
  },
  body: {
    mode: 'formdata',
    raw: 'x',
    formdata: [{ key: 'f', type: 'file', src: 'a.txt' }],
    options: { raw: { language: 'json' } },
  },
};

export const postman = {
  collection: {
    info: { name: 'Shop', description: { content: 'x' } },
    auth: { type: 'bearer', bearer: [{ key: 'token', value: 't' }] },
    variable: variables,
    event: [{ listen: 'test', script: { exec: ['x'] } }],
    item: [
      {
        name: 'Folder',
        item: [{ name: 'Create', request: postmanRequest, protocolProfileBehavior: { maxRedirects: 1 } }],
      },
    ],
  },
  environment: { id: 'e', name: 'Dev', values: variables, _postman_variable_scope: 'environment' },
  definition: {
    $kind: 'collection',
    name: 'Shop',
    variables: { a: 1 },
    auth: [{ type: 'basic', credentials: { username: 'me' } }],
  },
  request: {
    $kind: 'http-request',
    url: '/a',
    order: 1,
    headers: { a: 1 },
    queryParams: rows,
    body: { type: 'urlencoded', content: { a: 1 } },
    settings: { disabledSystemHeaders: ['accept'] },
    scripts: [{ type: 'afterResponse', src: 'a.js' }],
  },
};

export const apiStore = {
  version: '1',
  info: { title: 'Shop' },
  variables: { TOKEN: 'tok-1234', HOST: 'https://api.test' },
  secret_origins: { 'sha256:0': ['https://api.test'] },
  apis: [
    {
      id: '1',
      name: 'create',
      base_url: '${HOST}',
      path: '/{id}?key=1',
      method: 'POST',
      tags: ['a'],
      headers: { Host: 'api.test' },
      authentication: { type: 'bearer', token: '${TOKEN}' },
      parameters: [{ name: 'id', in: 'path', type: 'string', default: 'a', enum: ['a'], required: true }],
      request_body: { content_type: 'application/json', schema: { title: 'string' } },
    },
  ],
};

const pet = { $ref: '#/components/schemas/Pet' };

export const openApi = {
  openapi: '3.1.0',
  servers: [{ url: 'https://{a}.test', variables: { a: { default: 'api' } } }],
  security: [{ key: ['read'] }],
  paths: {
    '/a/{id}': {
      parameters: [{ name: 'id', in: 'path', style: 'simple', schema: { type: 'string', enum: ['a', 1] } }],
      post: {
        operationId: 'create',
        tags: ['a'],
        parameters: [{ name: 'b', in: 'header', required: true, schema: { $ref: 'part.json#/a' } }],
        requestBody: { content: { 'multipart/form-data': { schema: pet, encoding: { a: { explode: true } } } } },
        responses: { 200: { content: { 'application/json': { schema: pet } } } },
      },
    },
  },
  components: {
    securitySchemes: {
      key: { type: 'http', scheme: 'bearer' },
      oauth: { type: 'oauth2', flows: { clientCredentials: { tokenUrl: '/t' } } },
    },
    schemas: {
      Pet: { properties: { a: { items: pet } }, discriminator: { propertyName: 'a', mapping: { cat: 'Cat' } } },
      Cat: { allOf: [pet] },
    },
  },
};

export const swagger = {
  swagger: '2.0',
  host: 'api.test',
  basePath: '/v1',
  schemes: ['https'],
  consumes: ['multipart/form-data'],
  securityDefinitions: { key: { type: 'apiKey', in: 'query', name: 'key' } },
  paths: {
    '/a': {
      post: { parameters: [{ name: 'a', in: 'formData', type: 'array', collectionFormat: 'pipes', required: true }] },
      put: { parameters: [{ name: 'a', in: 'body', schema: {} }], responses: { 200: { schema: {} } } },
    },
  },
};
