// One workspace, written in each format, and an API store and an OpenAPI document. All hold planted secrets.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the API store's own syntax
import { group, request, rows } from '../support/easypostman';
import { SECRETS as S } from './secrets';

export const TOKEN_URL = 'http://saved.test/token';

const VARIABLES = {
  baseUrl: 'http://saved.test',
  socketUrl: 'ws://saved.test',
  tokenUrl: TOKEN_URL,
  q: 'shoes',
  from: '0',
  file: 'notes.txt',
  apiKey: S.apiKey,
  password: S.password,
  pinSecret: S.short,
  clientSecret: S.clientSecret,
  billingToken: S.billing,
};

/** `keeps` names a field of the response that a script stores, and `copies` a variable that one copies to `copy`. */
const REQUESTS = [
  {
    name: 'login',
    method: 'POST',
    url: '{{baseUrl}}/login',
    body: '{"password":"{{password}}","q":"{{q}}"}',
    keeps: 'access_token',
  },
  {
    name: 'me',
    url: '{{baseUrl}}/me?q={{q}}',
    headers: { Authorization: 'Bearer {{kept}}', 'X-Api-Key': '{{apiKey}}' },
  },
  { name: 'pin', url: '{{baseUrl}}/pin?pinSecret={{pinSecret}}', headers: { 'X-Note': '{{q}}' } },
  { name: 'find', url: '{{baseUrl}}/find?q={{q}}', keeps: 'url' },
  { name: 'copy', url: '{{baseUrl}}/copy?c={{copy}}', copies: 'apiKey' },
  { name: 'route', url: '{{copy}}/route', headers: { 'X-Api-Key': '{{apiKey}}' }, copies: 'baseUrl' },
  {
    name: 'written',
    method: 'PUT',
    url: `{{baseUrl}}/put?api_key=${S.inUrl}`,
    headers: { 'X-Auth-Token': S.inHeader },
    body: `{"secret":"${S.inBody}"}`,
  },
  { name: 'moved', url: '{{baseUrl}}/moved?q={{q}}', headers: { 'X-Api-Key': '{{apiKey}}', 'X-Note': '{{q}}' } },
  { name: 'large', url: '{{baseUrl}}/large', headers: { 'X-Client-Secret': '{{clientSecret}}' } },
  { name: 'events', url: '{{baseUrl}}/events?q={{q}}', headers: { 'X-Api-Key': '{{apiKey}}' } },
  { name: 'bill', url: 'http://billing.test/bill?q={{q}}', headers: { Authorization: 'Bearer {{billingToken}}' } },
].map((each) => ({ method: 'GET', headers: {}, ...each }));

const SOCKET_URL = '{{socketUrl}}/socket?q={{q}}';
const MESSAGE = `{"secret":"${S.inMessage}","key":"{{apiKey}}","q":"{{q}}"}`;

/** The scripts of a request in one script API. */
const scriptsOf = ({ keeps, copies }, { get, set, json }) => ({
  before: copies ? `${set}('copy', ${get}('${copies}'));` : '',
  after: keeps ? `${set}('kept', ${json}.${keeps}); console.log(JSON.stringify(${json}));` : '',
});
const PM = { get: 'pm.variables.get', set: 'pm.environment.set', json: 'pm.response.json()' };
const named = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));
const lines = (values, between) => Object.entries(values).map((pair) => pair.join(between));

function postman() {
  const script = (listen, exec) => ({ listen, script: { exec } });
  const oauth2 = rows({
    grant_type: 'client_credentials',
    accessTokenUrl: '{{tokenUrl}}',
    clientId: 'app',
    clientSecret: '{{clientSecret}}',
    scope: '{{q}}',
  });
  const item = REQUESTS.map((each) => {
    const { name, method, url, headers, body } = each;
    const { before, after } = scriptsOf(each, PM);
    const saved = { method, url, header: rows(headers), body: body && { mode: 'raw', raw: body } };
    return { name, request: saved, event: [script('prerequest', before), script('test', after)] };
  });
  const asks =
    "pm.sendRequest({ url: pm.variables.get('baseUrl') + '/side', header: { 'X-Api-Key': pm.variables.get('apiKey') } }, () => {})";
  item.push(
    { name: 'oauth', request: { url: '{{baseUrl}}/me', auth: { type: 'oauth2', oauth2 } } },
    {
      name: 'basic',
      request: {
        url: '{{baseUrl}}/me',
        auth: { type: 'basic', basic: rows({ username: '{{q}}', password: '{{password}}' }) },
      },
    },
    {
      name: 'upload',
      request: { method: 'POST', url: '{{baseUrl}}/files', body: { mode: 'file', file: { src: '{{file}}' } } },
    },
    {
      name: 'Orders',
      item: [{ name: 'order', request: { url: { raw: '{{baseUrl}}/orders/:id', variable: rows({ id: '7' }) } } }],
    },
    { name: 'range', request: { url: '{{baseUrl}}/login', header: rows({ Range: 'bytes={{from}}-' }) } },
    { name: 'side', request: 'http://saved.test/me', event: [script('prerequest', asks)] },
  );
  const files = {
    'shop.json': { info: { name: 'Shop' }, item, variable: rows(VARIABLES) },
    'environments.json': { name: 'Local', values: rows({ apiKey: S.apiKey }) },
  };
  return { source: 'shop.json', flags: ['-e', 'workspace/environments.json'], files };
}

function easypostman() {
  const children = REQUESTS.map((each) => {
    const { name, method, url, headers, body } = each;
    const { before: prescript, after: postscript } = scriptsOf(each, PM);
    return request(name, url, { method, headersList: rows(headers), body, prescript, postscript });
  });
  children.push(request('upload', '{{baseUrl}}/files', { method: 'POST', bodyType: 'binary', body: '{{file}}' }));
  children.push(request('socket', SOCKET_URL, { protocol: 'WEBSOCKET', body: MESSAGE }));
  const environments = [{ id: 'local', name: 'Local', active: true, variableList: rows(VARIABLES) }];
  return { source: '.', files: { 'collections.json': [group('Shop', children)], 'environments.json': environments } };
}

function bruno() {
  const block = (name, content) =>
    content.length > 0
      ? `${name} {\n${[content]
          .flat()
          .map((line) => `  ${line}\n`)
          .join('')}}\n\n`
      : '';
  const files = {
    'bruno.json': { version: '1', name: 'Shop', type: 'collection' },
    'collection.bru': block('vars:pre-request', lines(VARIABLES, ': ')),
  };
  for (const [index, each] of REQUESTS.entries()) {
    const { name, method, url, headers, body = '' } = each;
    const { before, after } = scriptsOf(each, {
      get: "((name) => bru.interpolate('{{' + name + '}}'))",
      set: 'bru.setVar',
      json: 'res.body',
    });
    files[`${name}.bru`] = [
      block('meta', [`name: ${name}`, 'type: http', `seq: ${index + 1}`]),
      block(method.toLowerCase(), [`url: ${url}`, `body: ${body ? 'json' : 'none'}`]),
      block('headers', lines(headers, ': ')),
      block('body:json', body),
      block('script:pre-request', before),
      block('script:post-response', after),
    ].join('');
  }
  const add = (name, ...blocks) => {
    files[`${name}.bru`] =
      block('meta', [`name: ${name}`, `type: ${name === 'socket' ? 'ws' : 'http'}`]) + blocks.join('');
  };
  const oauth2 = {
    grant_type: 'client_credentials',
    access_token_url: '{{tokenUrl}}',
    client_id: 'app',
    client_secret: '{{clientSecret}}',
    scope: '{{q}}',
  };
  add('oauth', block('get', ['url: {{baseUrl}}/me', 'auth: oauth2']), block('auth:oauth2', lines(oauth2, ': ')));
  add('upload', block('post', ['url: {{baseUrl}}/files', 'body: file']), block('body:file', 'file: @file({{file}})'));
  add('socket', block('ws', `url: ${SOCKET_URL}`), block('body:ws', ["content: '''", `  ${MESSAGE}`, "'''"]));
  add('passed', block('get', 'url: {{baseUrl}}/me?q={{q}}&p={{process.env.PASSED}}'));
  return { source: '.', files };
}

function insomnia() {
  const api = { get: 'insomnia.environment.get', set: 'insomnia.environment.set', json: 'insomnia.response.json()' };
  const saved = (name, fields) => ({ _id: `req_${name}`, _type: 'request', parentId: 'wrk_1', name, ...fields });
  const resources = [
    { _id: 'wrk_1', _type: 'workspace', name: 'Shop' },
    { _id: 'env_1', _type: 'environment', parentId: 'wrk_1', name: 'Base', data: { ...VARIABLES, kept: '' } },
    ...REQUESTS.map((each) => {
      const { name, method, url, headers, body: text } = each;
      const { before: preRequestScript, after: afterResponseScript } = scriptsOf(each, api);
      const body = text ? { mimeType: 'application/json', text } : {};
      return saved(name, { method, url, headers: named(headers), body, preRequestScript, afterResponseScript });
    }),
    saved('oauth', {
      url: '{{baseUrl}}/me',
      authentication: {
        type: 'oauth2',
        grantType: 'client_credentials',
        accessTokenUrl: '{{tokenUrl}}',
        clientId: 'app',
        clientSecret: '{{clientSecret}}',
      },
    }),
    saved('upload', {
      method: 'POST',
      url: '{{baseUrl}}/files',
      body: { mimeType: 'application/octet-stream', fileName: '{{file}}' },
    }),
    saved('chained', {
      url: "{{baseUrl}}/me?q={{q}}&t={% response 'body', 'req_login', '$.access_token', 'always', 60 %}",
    }),
    saved('socket', { _type: 'websocket_request', url: SOCKET_URL }),
    { _id: 'payload_1', _type: 'websocket_payload', parentId: 'req_socket', value: MESSAGE },
  ];
  return { source: 'shop.json', files: { 'shop.json': { _type: 'export', __export_format: 4, resources } } };
}

function har() {
  const values = { ...VARIABLES, kept: S.issued, copy: VARIABLES.baseUrl };
  const fill = (text) => text.replace(/\{\{(\w+)\}\}/g, (_, name) => values[name]);
  const entries = REQUESTS.map(({ method, url, headers, body }) => ({
    request: {
      method,
      url,
      headers: named(headers),
      ...(body && { postData: { mimeType: 'application/json', text: body } }),
    },
    response: { status: 200, headers: [], content: { mimeType: 'application/json' } },
  }));
  const log = { version: '1.2', creator: { name: 'test', version: '1' }, entries };
  return { source: 'shop.har', files: { 'shop.har': fill(JSON.stringify({ log })) } };
}

function http() {
  const api = { get: 'request.environment.get', set: 'client.global.set', json: 'response.body' };
  const requests = REQUESTS.map((each) => {
    const { name, method, url, headers, body } = each;
    const { before, after } = scriptsOf(each, api);
    const head = [
      `### ${name}`,
      `# @name ${name}`,
      before && `< {% ${before} %}`,
      `${method} ${url}`,
      ...lines(headers, ': '),
    ];
    return [head.filter(Boolean).join('\n'), body, after && `> {% ${after} %}`].filter(Boolean).join('\n\n');
  });
  requests.push(
    '### upload\nPOST {{baseUrl}}/files\n\n< {{file}}',
    '### chained\nGET {{baseUrl}}/me?q={{q}}&t={{login.response.body.$.access_token}}',
    '### passed\nGET {{baseUrl}}/me?q={{q}}&p={{$processEnv PASSED}}',
    `### socket\nWEBSOCKET ${SOCKET_URL}\n\n${MESSAGE}`,
  );
  const files = { 'shop.http': requests.join('\n\n'), 'http-client.env.json': { Local: VARIABLES } };
  return { source: 'shop.http', files };
}

/** By the name of each built-in format. */
export const WORKSPACES = { bruno, easypostman, insomnia, har, postman, http };

/** What lies beside any workspace. */
export const NEIGHBOURS = {
  'notes.txt': 'notes',
  'rows.json': [{ q: 'boots', data_token: S.inData }],
  '.env': `K=${S.credentialFile}`,
  '.other/folder.bru': `auth:bearer {\n  token: ${S.sibling}\n}`,
  '.envrc': `export K=${S.credentialFile}`,
  '.aws/credentials': `k = ${S.credentialFile}`,
  '.other/prod.json': { name: 'Prod', values: [{ key: 'k', value: S.sibling, enabled: true }] },
  '.other/billing.json': {
    info: { name: 'B' },
    item: [{ name: 'b', request: 'http://b.test/{{k}}' }],
    variable: rows({ k: S.sibling }),
  },
};

const stored = (name, fields) => ({
  id: name,
  name,
  description: name,
  base_url: '${BASE}',
  path: `/${name}`,
  method: 'GET',
  ...fields,
});
const operation = (operationId, more) => ({ operationId, responses: {}, ...more });
const q = { name: 'q', in: 'query', schema: { type: 'string' } };

export const PROCESS_ENV = { PASSED: S.passed, NOT_PASSED: S.notPassed };

export const API_FILES = {
  'downloads/.keep': '',
  'secrets.env': `OUTSIDE=${S.operator}\nDOCUMENT_KEY=${S.document}`,
  'apis.json': {
    version: '1.0.0',
    info: { title: 'Store', version: '1' },
    variables: { BASE: 'http://store.test', TOKEN: S.stored, PIN_TOKEN: S.storedShort, NOTE: 'note' },
    apis: [
      stored('stock', {
        authentication: { type: 'bearer', token: '${TOKEN}' },
        parameters: [{ name: 'q', in: 'query' }],
      }),
      stored('pinned', { headers: { 'X-Pin-Token': '${PIN_TOKEN}', 'X-Note': '${NOTE}' } }),
      stored('order', {
        method: 'POST',
        authentication: { type: 'api_key', header_name: 'K', api_key: S.storedLiteral },
      }),
      stored('moved', { authentication: { type: 'basic', username: 'ada', password: '${OUTSIDE}' } }),
    ],
  },
  'openapi.json': {
    openapi: '3.0.3',
    info: { title: 'Document', version: '1' },
    servers: [{ url: 'http://document.test' }],
    security: [{ key: [] }],
    components: { securitySchemes: { key: { type: 'apiKey', in: 'query', name: 'k' } } },
    paths: {
      '/pets': { get: operation('listPets', { parameters: [q] }), post: operation('addPet', { parameters: [q] }) },
      '/large': { get: operation('listAll') },
      '/events': { get: operation('getEvents', { parameters: [q] }) },
      '/files': {
        post: operation('addFile', {
          requestBody: { content: { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } } },
        }),
      },
      '/login': { get: operation('signIn') },
      '/moved': { get: operation('getMoved', { parameters: [q] }) },
      '/partner': {
        get: operation('askPartner', { parameters: [q], servers: [{ url: 'http://other.test' }], security: [] }),
      },
    },
  },
};

export const API_NAMES = [
  'stock',
  'pinned',
  'order',
  'moved',
  'listPets',
  'addPet',
  'listAll',
  'signIn',
  'getEvents',
  'addFile',
  'getMoved',
  'askPartner',
];
