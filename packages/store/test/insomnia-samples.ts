export const exportOf = (...resources) => ({
  _type: 'export',
  __export_format: 4,
  resources: [{ _type: 'workspace', _id: 'wrk_1', parentId: null, name: 'Shop' }, ...resources],
});

const resource =
  (_type) =>
  (_id, fields = {}) => ({ _type, _id, parentId: 'wrk_1', name: _id, ...fields });

export const request = resource('request');
export const folder = resource('request_group');
export const environment = resource('environment');

export const responseTag = (id, path, resend = 'never') =>
  `{% response 'body', '${id}', 'b64::${btoa(path)}::46b', '${resend}', 60 %}`;

export const version4 = exportOf(
  environment('base', { data: { api: { host: 'shop.test' }, token: responseTag('login', '$.token') } }),
  environment('dev', { parentId: 'base', isPrivate: true, data: { api: { port: 8080 } } }),
  folder('orders', {
    environment: { path: '{{ _.path }}/orders' },
    headers: [{ name: 'A', value: "{% uuid 'v4' %}" }],
  }),
  request('login', {
    method: 'POST',
    url: '{{ _.api.host }}/login/:id',
    parameters: [{ name: 'a', value: 'b c' }],
    pathParameters: [{ name: 'id', value: '1' }],
    body: { mimeType: 'multipart/form-data', params: [{ name: 'f', type: 'file', fileName: 'a.txt' }] },
    authentication: { type: 'oauth2', grantType: 'password', username: 'ann', tokenPrefix: 'NO_PREFIX' },
    settingFollowRedirects: 'off',
  }),
  request('list', {
    parentId: 'orders',
    body: { mimeType: 'application/graphql', text: '{"query":"{a}","variables":"{}"}' },
  }),
  { ...request('ws-req_1', { url: 'ws://shop.test' }), _type: 'websocket_request' },
  { _type: 'websocket_payload', _id: 'payload', parentId: 'ws-req_1', value: 'hello' },
);

export const version5 = {
  type: 'collection.insomnia.rest/5.0',
  name: 'Shop',
  collection: [
    {
      name: 'Second',
      meta: { id: 'req_2', sortKey: -1 },
      method: 'GET',
      url: '{{ host }}/2',
      settings: { encodeUrl: false },
    },
    {
      name: 'Orders',
      meta: { id: 'fld_1', sortKey: -2 },
      scripts: { preRequest: 'one()' },
      children: [{ name: 'First', meta: { id: 'req_1' }, method: 'POST', url: '/1', body: { text: 'a' } }],
    },
    { name: 'Live', meta: { id: 'ws-req_1' }, url: 'ws://shop.test' },
    { name: 'Calls', meta: { id: 'greq_1' }, url: 'shop.test:50051', reflectionApi: {} },
  ],
  environments: { data: { host: 'shop.test' }, subEnvironments: [{ name: 'Dev', data: { host: 'dev.test' } }] },
};
