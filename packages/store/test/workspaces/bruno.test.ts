import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempDir, writeFiles } from '../../../../test/support/files';
import { locateRequests } from '../../../runner/dist/model.js';
import { openWorkspace, openWorkspaces } from '../../dist/index.js';
import { bru, collectionOf, FULL_REQUEST, FULL_YAML, request, YAML_ROOT } from '../bruno-samples';
import { fileWith, load, open } from './support';

const requestsOf = ({ collections }) => collections.flatMap(locateRequests).map((located) => located.request);
const readBru = async (text) => requestsOf(await load(collectionOf({ 'a.bru': text })))[0];
const readYaml = async (text) => requestsOf(await load({ ...YAML_ROOT, 'a.yml': text }))[0];
const yamlRequest = (http) => `info: { name: A, type: http }\nhttp: ${JSON.stringify({ url: 'u', ...http })}`;

const FULL = {
  name: 'Create',
  tags: ['smoke'],
  description: '# Orders',
  method: 'POST',
  url: '{{host}}/orders/:id?page=1',
  disabledQuery: [{ key: 'debug', value: 'true', disabled: true }],
  pathVariables: [{ key: 'id', value: '7' }],
  headers: [
    { key: 'X-Time', value: '12:30' },
    { key: 'a: b', value: 'c' },
    { key: 'X-Off', value: '1', disabled: true },
    { key: 'X-Empty', value: '' },
  ],
  auth: { type: 'bearer', token: '{{token}}' },
  body: { mode: 'raw', text: '{\n  "sku": "A"\n}', contentType: 'application/json' },
  variables: [
    { key: 'n', value: 7 },
    { key: 'o', value: { a: [1] } },
    { key: 'text', value: 'seven' },
  ],
  scripts: {
    prerequest: ['before();'],
    capture: ['bru.capture("id", "res.body.id");'],
    postResponse: ['after();'],
    assertions: ['bru.assert("res.status", "eq 201");'],
    test: ['if (a) {\n  check();\n}'],
  },
  settings: { encodeUrl: true, timeoutMs: 900, followRedirects: false },
};

describe('a request', () => {
  test.each([
    ['as Bruno saves it', FULL_REQUEST],
    ['with a BOM and CRLF', `\uFEFF${FULL_REQUEST.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\uFEFF${FULL_REQUEST}`, 'utf16le')],
    ['without a last line break', FULL_REQUEST.trimEnd()],
    ['with other letter case', FULL_REQUEST.replace('post {', 'POST {').replace('body: json', 'body: JSON')],
    ['with blank rows and spaces', FULL_REQUEST.replace('headers {\n', 'headers {  \n\n').replace('12:30', '12:30 \n')],
  ])('%s', async (_, text) => expect(await readBru(text)).toEqual({ id: 'a.bru', ...FULL }));

  test('in YAML is the same', async () => expect(await readYaml(FULL_YAML)).toMatchObject(FULL));

  test('bodies', async () => {
    const body = async (mode, blocks) => readBru(request('u', { modes: [`body: ${mode}`], ...blocks }));
    const parts = [
      { key: 'doc', value: 'a.png', file: true, contentType: 'image/png' },
      { key: 'doc', value: 'b (2).png', file: true, contentType: 'image/png' },
      { key: 'note', value: 'one\ntwo', contentType: 'text/x' },
    ];
    const form = [
      'doc: @file(a.png|b (2).png) @contentType(image/png)',
      "note: '''\n  one\n  two\n''' @contentType(text/x)",
    ];
    expect((await body('multipartForm', { 'body:multipart-form': form })).body).toEqual({ mode: 'formdata', parts });
    const data = [
      { name: 'doc', type: 'file', value: ['a.png', 'b (2).png'], contentType: 'image/png' },
      { name: 'note', type: 'text', value: 'one\ntwo', contentType: 'text/x' },
    ];
    expect((await readYaml(yamlRequest({ body: { type: 'multipart-form', data } }))).body.parts).toEqual(parts);

    const file = { body: { mode: 'file', path: 'b.bin' }, headers: [{ key: 'Content-Type', value: 'x/y' }] };
    const rows = ['~file: @file(a.bin)', 'file: @file(b.bin) @contentType(x/y)'];
    expect(await body('file', { 'body:file': rows, headers: 'content-type: old' })).toMatchObject(file);
    const variants = [{ filePath: 'a.bin' }, { filePath: 'b.bin', contentType: 'x/y', selected: true }];
    expect(await readYaml(yamlRequest({ body: { type: 'file', data: variants } }))).toMatchObject(file);

    expect((await body('graphql', { 'body:graphql': '{ a }' })).body).toMatchObject({
      query: '{ a }',
      variables: '{}',
    });
    expect((await body('sparql', { 'body:sparql': 'ASK' })).body.contentType).toBe('application/sparql-query');
    expect((await body('none', { 'body:json': '{}' })).body).toBeUndefined();
  });

  test.each([
    [
      'apikey',
      ['key: k', 'value: v', 'placement: queryparams'],
      { key: 'k', value: 'v', placement: 'query' },
      { key: 'k', value: 'v', in: 'query' },
    ],
    [
      'awsv4',
      ['accessKeyId: a', 'secretAccessKey: s', 'region: r'],
      { accessKeyId: 'a', secretAccessKey: 's', region: 'r' },
      { parameters: { accessKey: 'a', secretKey: 's', region: 'r' } },
    ],
    [
      'oauth1',
      ['consumer_key: k', 'access_token: t', 'token_secret: s', 'placement: query'],
      { consumerKey: 'k', accessToken: 't', accessTokenSecret: 's', placement: 'query' },
      { parameters: { consumerKey: 'k', token: 't', tokenSecret: 's', addParamsToHeader: 'false' } },
    ],
    [
      'oauth2',
      ['grant_type: password', 'access_token_url: t', 'username: u', 'client_id: c', 'token_placement: url'],
      {
        flow: 'resource_owner_password_credentials',
        accessTokenUrl: 't',
        resourceOwner: { username: 'u' },
        credentials: { clientId: 'c' },
        tokenConfig: { placement: { query: 'q' } },
      },
      {
        parameters: {
          grant_type: 'password',
          accessTokenUrl: 't',
          username: 'u',
          clientId: 'c',
          addTokenTo: 'queryParams',
        },
      },
    ],
  ])('%s auth in both layouts', async (type, lines, fields, expected) => {
    const { auth } = await readBru(request('u', { modes: [`auth: ${type}`], [`auth:${type}`]: lines }));
    expect(auth).toMatchObject({ type, ...expected });
    expect((await readYaml(yamlRequest({ auth: { type, ...fields } }))).auth).toMatchObject({ type, ...expected });
  });

  test('a WebSocket has its selected messages, or else all', async () => {
    const message = (data, selected) => bru({ 'body:ws': [`content: '''\n  ${data}\n'''`, `selected: ${selected}`] });
    const socket = (...messages) => readBru(request('ws://h', { method: 'ws' }) + messages.join(''));
    expect(await socket(message('a', false), message('b', true))).toMatchObject({
      protocol: 'WebSocket',
      messages: [{ data: 'a', disabled: true }, { data: 'b' }],
    });
    expect((await socket(message('a', false), message('b', false))).messages).toEqual([{ data: 'a' }, { data: 'b' }]);
    const yaml = 'info: { type: websocket }\nwebsocket: { url: u, message: [{ title: t, message: { data: a } }] }';
    expect(await readYaml(yaml)).toMatchObject({ name: 'a', protocol: 'WebSocket', messages: [{ data: 'a' }] });
  });
});

describe('a collection', () => {
  test('runs folders before requests, each by seq, and leaves out what it ignores', async () => {
    const files = {
      'z.bru': request('u', { seq: 1 }),
      'a.bru': request('u', { seq: 2 }),
      'Beta/r.bru': request('u'),
      'alpha/r.bru': request('u'),
      'zulu/folder.bru': bru({ meta: ['name: Second', 'seq: 2'] }),
      'zulu/r.bru': request('u'),
      'lib/util.js': '',
      'old/r.bru': request('u'),
      'node_modules/r.bru': request('u'),
      '._a.bru': 'binary',
    };
    const workspace = await load(collectionOf(files, { ignore: ['old'] }));
    expect(requestsOf(workspace).map(({ id }) => id)).toEqual([
      'alpha/r.bru',
      'zulu/r.bru',
      'Beta/r.bru',
      'z.bru',
      'a.bru',
    ]);
    expect(workspace.collections[0].items.map(({ name }) => name)).toEqual(['alpha', 'Second', 'Beta', 'z', 'a']);
  });

  test('YAML wins over .bru, and YAML of other tools is passed over', async () => {
    const files = { ...collectionOf({ 'a.bru': request('u') }), ...YAML_ROOT, 'b.yml': FULL_YAML };
    const workspace = await load({ ...files, 'compose.yml': 'services: [', 'api.yml': 'openapi: 3.0.0\ninfo: {}' });
    expect(requestsOf(workspace).map(({ id }) => id)).toEqual(['b.yml']);
  });

  test('may be bundled into one file', async () => {
    const item = { info: { name: 'List', type: 'http' }, http: { url: '{{host}}' } };
    const bundle = {
      opencollection: '1.0.0',
      info: { name: 'Shop' },
      config: { environments: [{ name: 'Local', variables: [{ name: 'host', value: 'h' }] }] },
      items: [{ info: { name: 'Orders', type: 'folder' }, items: [item] }],
    };
    const workspace = await (await openWorkspace(fileWith('shop.yml', JSON.stringify(bundle)))).load();
    expect(requestsOf(workspace)).toMatchObject([{ id: 'Orders/List', method: 'GET', url: '{{host}}' }]);
    expect(workspace.environments).toMatchObject([{ name: 'Local', variables: [{ key: 'host', value: 'h' }] }]);
  });

  test('has environments that extend each other, of which none is active unless it is the default', async () => {
    const files = {
      'environments/Base.bru': `${bru({ vars: ['host: base', 'port: 1'] })}extends: Local\n`,
      'environments/Local.bru': `${bru({ vars: 'host: local' })}vars:secret [\n  key,\n  ~old\n]\ncolor: #fff\nextends: Base\n`,
      'environments/Broken.bru': 'vars {\n  hunter2\n}',
      '.env': 'TOKEN="a b"\n',
    };
    const { environments, warnings, collections, files: secretFiles } = await load(collectionOf(files));
    expect(environments.filter(({ active }) => active)).toEqual([]);
    expect(environments[1].variables).toEqual([
      { key: 'host', value: 'base' },
      { key: 'port', value: '1' },
      { key: 'key', value: '', secret: true },
      { key: 'old', value: '', secret: true, disabled: true },
      { key: 'host', value: 'local' },
    ]);
    expect(warnings).toEqual(['environments/Broken.bru:2: This line has no colon. Write it as "name: value".']);
    expect(collections[0].dotenv).toEqual({ TOKEN: 'a b' });
    expect(secretFiles).toContainEqual(expect.stringMatching(/\.env$/));
    const preset = await load(collectionOf(files, { presets: { defaultEnvironment: 'Local' } }));
    expect(preset.environments.find(({ active }) => active).name).toBe('Local');
  });

  test.each([
    ['dev.bru', bru({ vars: ['a: 1', '~b: 2'] })],
    ['dev.yml', 'variables:\n  - { name: a, value: 1 }\n  - { name: b, value: 2, disabled: true }'],
    [
      'dev.json',
      {
        variables: [
          { name: 'a', value: '1', enabled: true },
          { name: 'b', value: '2', enabled: false },
        ],
      },
    ],
  ])('takes the environment file %s', async (name, content) => {
    const { environments } = await load(collectionOf({}), { environmentFiles: [fileWith(name, content)] });
    const variables = [
      { key: 'a', value: '1' },
      { key: 'b', value: '2', disabled: true },
    ];
    expect(environments).toMatchObject([{ name: 'dev', active: true, variables }]);
  });

  test('is known from a folder or file inside it, or below a repository', async () => {
    const files = collectionOf({ 'orders/a.bru': request('u'), 'b.bru': request('u') });
    for (const path of ['orders', 'orders/a.bru']) {
      const source = await open(files, { path });
      expect(await source.load()).toMatchObject({ selected: path, collections: [{ name: 'Shop' }] });
      expect(join(source.root, path)).toBe(source.path);
    }
    expect(requestsOf(await load({ 'lone.bru': request('u'), 'b.bru': '' }, { path: 'lone.bru' }))).toHaveLength(1);
    const repository = tempDir({ 'api/bruno.json': {}, 'web/tests/opencollection.yml': 'opencollection: 1.0.0' });
    expect((await openWorkspaces(repository)).map(({ name }) => name)).toEqual(['api', join('web', 'tests')]);
  });

  test('is read again when a file changes, comes or goes', async () => {
    const source = await open(collectionOf({ 'a.bru': request('one'), 'b.bru': request('gone') }));
    expect(await source.load()).toBe(await source.load());
    writeFiles(source.root, { 'a.bru': request('second'), 'new/c.bru': request('third'), '.env': 'A=1' });
    rmSync(join(source.root, 'b.bru'));
    expect(requestsOf(await source.load()).map(({ url }) => url)).toEqual(['third', 'second']);
    expect((await source.load()).collections[0].dotenv).toEqual({ A: '1' });
  });
});

describe('what cannot run is listed with its place', () => {
  const start = request('u', { name: 'Kept' });

  test.each([
    ['headers {\n  a: hunter2\n', 10, 'not closed'],
    ['headers {\n  a: hunter2\n\ndocs {\n}', 10, 'not closed'],
    ['headers {\n  hunter2\n}', 11, 'no colon'],
    ["headers {\n  a: '''\n  hunter2\n}", 11, 'not closed'],
    ['body:json {\n{\n"hunter2": 1\n}\n}', 14, 'outside any block'],
    ['hunter2 {\n}', 10, 'no block of this name'],
    ['grpc {\n  url: u\n}', 10, 'gRPC'],
    ['put {\n  auth: ntlm\n}', 10, 'NTLM auth is not supported'],
    ['put {\n  body: hunter2\n}', 10, 'no body of this kind'],
  ])('%j', async (rest, line, message) => {
    const { name, problem } = await readBru(start + rest);
    expect({ name, ...problem }).toEqual({
      name: 'Kept',
      file: 'a.bru',
      line,
      message: expect.stringContaining(message),
    });
    expect(problem.message).not.toContain('hunter2');
  });

  test.each([
    ['info:\n  type: http\nhttp:\n  url: "hunter2\n  method: GET\n', 6, 'not valid YAML'],
    ['info:\n  type: http\nhttp:\n  url: u\n  headers: hunter2\n', 5, 'http.headers'],
    ['info:\n  type: http\nhttp:\n  auth:\n    type: wsse\n', 4, 'WSSE'],
    ['info:\n  type: http\nhttp:\n  method: GET hunter2\n', 4, 'The method'],
    ['info:\n  type: http\nruntime:\n  variables:\n    - value: {{hunter2}}\n', 4, 'needs quotes'],
    ['\n', 1, 'empty'],
  ])('%j', async (text, line, message) => {
    const { problem } = await readYaml(text);
    expect(problem).toEqual({ file: 'a.yml', line, message: expect.stringContaining(message) });
    expect(problem.message).not.toContain('hunter2');
  });

  test("a folder's fault is that of its own requests, and its auth's of those that inherit it", async () => {
    const inheriting = request('u', { modes: ['auth: inherit'] });
    const files = {
      'broken/folder.bru': 'headers {',
      'broken/a.bru': request('u'),
      'ntlm/folder.bru': bru({ auth: 'mode: ntlm' }),
      'ntlm/a.bru': inheriting,
      'ntlm/b.bru': request('u'),
      'c.bru': inheriting,
      'large.bru': 'x'.repeat(1001),
    };
    const requests = requestsOf(await load(collectionOf(files), { maxSourceBytes: 1000 }));
    expect(requests.map(({ problem }) => problem?.file)).toEqual([
      'broken/folder.bru',
      'ntlm/folder.bru',
      undefined,
      undefined,
      'large.bru',
    ]);
  });
});
