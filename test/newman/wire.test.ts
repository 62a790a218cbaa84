import { test } from 'vitest';
import { startApi } from '../support/api';
import { expectSameAsNewman, item } from './compare';

const redirect = ({ query }, response) => void response.writeHead(Number(query.code), { Location: query.to }).end();
const routes = { '/redirect': redirect };
const rows = (fields) => Object.entries(fields).map(([key, value]) => ({ key, value }));
const post = (body, header) => ({ method: 'POST', url: '{{base}}', body, header });
const auth = (type, fields, rest) => ({ url: '{{base}}/a?b=c d', auth: { type, [type]: rows(fields) }, ...rest });
const form = (mode, fields) => ({ mode, [mode]: fields });
const json = (raw) => post({ mode: 'raw', raw, options: { raw: { language: 'json' } } });
const signed = { consumerKey: 'k', consumerSecret: 's&', token: 't', tokenSecret: 'u', nonce: 'n', timestamp: '1' };

const REQUESTS = {
  URLs: [
    ...[
      '/a b/é/%2F/%zz/[x]|^`{y}"<>',
      '/a/../b/./c//d/',
      '/a\\b',
      '?a=x+y&b=x%2By&c=x y&d=é&e=%zz&f=[1]|{2}^`\\&g="\'<>&h==&&=i&j',
      '/?',
      '/a#fragment?b',
      '/:missing/:id.json',
      '/{{unknown}}?{{unknown}}={{ colour }}&n={{count}}',
      '/a?b=c  ',
      '/a?b=line\nbreak\ttab',
    ].map((rest) => `{{base}}${rest}`),
    ' {{base}}/space',
    {
      url: { host: ['{{base}}'], path: [':a', ':b.json', ':c'], variable: rows({ a: 'x/y z', b: '{{shop}}', c: '' }) },
    },
    { url: { host: '{{base}}', path: '/a/b', query: rows({ 'a&b': 'c&d#e', 'f=g': 'h=i', empty: '', bare: null }) } },
    { url: { raw: '{{base}}/raw?a=1', host: ['{{base}}'], path: ['parts'] } },
  ],
  headers: [
    { url: '{{base}}', header: rows({ accept: 'text/html', 'Accept-Encoding': 'identity', Empty: '', '': 'no name' }) },
    {
      url: '{{base}}',
      header: [...rows({ A: '1' }), ...rows({ A: '2', '{{shop}}': ' x ', N: 5 }), { key: 'B', disabled: true }],
    },
    { url: '{{base}}', header: rows({ Host: 'shop.test', Cookie: 'a=1; b=2', Connection: 'close', L: 'é' }) },
    { url: '{{base}}', header: 'A: 1\nB: 2' },
  ],
  bodies: [
    ...['GET', 'DELETE', 'OPTIONS', 'COPY', 'PURGE', 'UNLOCK', 'put'].map((method) => ({
      ...post({ mode: 'raw', raw: 'text' }),
      method,
    })),
    post(),
    post({ mode: 'raw', raw: '' }),
    post({ mode: 'raw', raw: 'off', disabled: true }),
    json('{ "a": "//kept", // gone\n "n": {{count}} /* gone */ }'),
    post({ mode: 'raw', raw: '{ // comment\n}' }, rows({ 'Content-Type': 'application/json' })),
    post({ mode: 'raw', raw: '<a/>', options: { raw: { language: 'xml' } } }),
    post(form('urlencoded', [])),
    post(form('urlencoded', [...rows({ 'a b': "é+&=!'()*~%20", '': '', none: null, n: 1 }), ...rows({ n: 2 })])),
    post(form('urlencoded', rows({ a: 'b' })), rows({ 'Content-Type': 'text/plain' })),
    post(form('formdata', [])),
    post(
      form('formdata', [
        { key: 'a b', value: 'é\nx' },
        { key: 'j', value: '{}', contentType: 'application/json' },
      ]),
    ),
    post(form('formdata', [{ key: 'f', type: 'file', src: ['note.txt', 'note.txt'] }])),
    post(form('formdata', rows({ a: 'b' })), rows({ 'Content-Type': 'multipart/form-data' })),
    post({ mode: 'file', file: { src: 'note.txt' } }),
    post({ mode: 'graphql', graphql: { query: '{ a(b: "{{shop}}") }', variables: '{\n "n": {{count}} }' } }),
    post({ mode: 'graphql', graphql: { query: '{ a }', variables: '' } }),
  ],
  auth: [
    auth('basic', { username: 'é', password: '{{shop}}' }),
    auth('basic', { username: '', password: '' }),
    auth('bearer', { token: '' }),
    auth('bearer', { token: 'a' }, { header: rows({ Authorization: 'saved' }) }),
    auth('apikey', { key: 'X-Key', value: 'a' }),
    auth('apikey', { key: 'b', value: 'x&y z', in: 'query' }),
    auth('oauth2', { accessToken: 'a' }),
    auth('oauth2', { accessToken: 'a', headerPrefix: 'Token', addTokenTo: 'header' }),
    auth('oauth2', { accessToken: 'a', addTokenTo: 'queryParams' }),
    auth('oauth1', { ...signed, signatureMethod: 'HMAC-SHA1', addParamsToHeader: true, realm: 'r' }),
    auth('oauth1', { ...signed, signatureMethod: 'HMAC-SHA256', addParamsToHeader: false }),
    auth('oauth1', { ...signed, signatureMethod: 'PLAINTEXT' }, post(form('urlencoded', rows({ a: 'b c' })))),
    auth('hawk', { authId: 'i', authKey: 'k', algorithm: 'sha256', nonce: 'n', timestamp: '1', extraData: 'e' }),
  ],
  redirects: [301, 302, 303, 307, 308].map((code) => ({
    ...json('{}'),
    url: `{{base}}/redirect?code=${code}&to=/to%20here?a=b`,
    header: rows({ Authorization: 'kept', Cookie: 'a=1' }),
  })),
};

test.each(Object.entries(REQUESTS))('%s reach the wire as in newman', async (_, requests) => {
  await expectSameAsNewman(await startApi(routes), { item: requests.map((request) => item({ request })) });
});
