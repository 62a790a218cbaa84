import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rootCertificates } from 'node:tls';
import { EASYPOSTMAN, locateRequests } from '@postern/runner/model';
import { describe, expect, test } from 'vitest';
import { tempDir, writeFiles } from '../../../../test/support/files';
import { openWorkspace, readAppSettings, registeredWorkspaces } from '../../dist/index.js';
import { load } from './support';

const request = (data) => ({ type: 'request', data });
const shop = (children, fields) => ({ 'collections.json': [{ type: 'group', name: 'Shop', children, ...fields }] });
const read = async (data, group) => (await load(shop([request(data)], group))).collections[0].items[0];
const idsOf = async (children) => locateRequests((await load(shop(children))).collections[0]).map((r) => r.request.id);

describe('requests', () => {
  test('take every default, and the dialect', async () => {
    const { collections } = await load(shop([request({ id: 'r', name: null }), { type: 'note' }, 7]));
    expect(collections[0].dialect).toBe(EASYPOSTMAN);
    expect(collections[0].items).toMatchObject([
      { id: 'r', name: '', method: 'GET', url: '', auth: undefined, body: undefined, protocol: undefined },
    ]);
  });

  test.each([
    [
      '/a',
      [
        ['x', '1'],
        ['x', '2'],
      ],
      '/a?x=1&x=2',
    ],
    [
      '/a?x=1',
      [
        ['x', '9'],
        ['y', '{{y}}'],
      ],
      '/a?x=1&y={{y}}',
    ],
    ['/a?x=1', [['x', '1', false]], '/a?x=1'],
    [
      '/a?#top',
      [
        ['x', ''],
        ['', 'blank'],
        ['z', '1', false],
      ],
      '/a?x=#top',
    ],
  ])('%s with the rows %j is %s', async (url, rows, merged) => {
    const paramsList = rows.map(([key, value, enabled]) => ({ key, value, enabled }));
    expect((await read({ url, paramsList })).url).toBe(merged);
  });

  test.each([
    [
      { bodyType: 'none', body: 'x' },
      { mode: 'raw', text: 'x', contentType: 'application/json; charset=utf-8' },
    ],
    [
      { bodyType: 'binary', body: 'a.png' },
      { mode: 'file', path: 'a.png' },
    ],
    [
      { body: 'x', urlencodedList: [{ key: 'a', enabled: false }], formDataList: [{ key: 'f', enabled: false }] },
      { mode: 'urlencoded', fields: [{ key: 'a', value: '', disabled: true }] },
    ],
    [
      { bodyType: 'raw', body: 'x', formDataList: [{ key: 'f', value: 'a.png', type: 'FILE' }] },
      { mode: 'formdata', parts: [{ key: 'f', value: 'a.png', file: true }] },
    ],
  ])('the body goes by content: %j', async (data, body) => {
    expect((await read(data)).body).toEqual(body);
  });

  test('a form replaces an inherited content type', async () => {
    const group = { headers: [{ key: 'content-type', value: 'application/json' }] };
    expect((await read({ urlencodedList: [{ key: 'a' }] }, group)).headers).toEqual([
      { key: 'Content-Type', value: 'application/x-www-form-urlencoded' },
    ]);
    expect((await read({ formDataList: [{ key: 'a' }] }, group)).headers).toMatchObject([{ disabled: true }]);
  });

  test.each([
    [{ authToken: 't' }, undefined],
    [{ authType: 'Inherit auth from parent' }, undefined],
    [{ authType: '' }, { type: 'none' }],
    [
      { authType: 'Bearer Token', authToken: 't' },
      { type: 'bearer', token: 't' },
    ],
    [
      { authType: 'Digest Auth', authUsername: 'u' },
      { type: 'digest', username: 'u', password: '' },
    ],
    [
      { authType: 'API Key', authApiKeyName: 'k', authApiKeyValue: 'v', authApiKeyPlacement: 'Query Params' },
      { type: 'apikey', key: 'k', value: 'v', in: 'query' },
    ],
  ])('auth %j', async (data, auth) => {
    expect((await read(data)).auth).toEqual(auth);
  });

  test('keep their settings and protocol', async () => {
    const saved = { followRedirects: false, cookieJarEnabled: false, httpVersion: 'HTTP_1_1', proxyPolicy: 'NO_PROXY' };
    expect(await read({ ...saved, requestTimeoutMs: 0, protocol: 'sse' })).toMatchObject({
      protocol: 'SSE',
      settings: { followRedirects: false, cookies: false, httpVersion: 'http1', proxy: 'never', timeoutMs: undefined },
    });
  });

  test('in the shape before 3.0.0 are read', async () => {
    expect(await read({ url: '/a', headers: { A: 1 }, params: { q: 'x' }, formFiles: { f: 'a.png' } })).toMatchObject({
      url: '/a?q=x',
      headers: [{ key: 'A', value: '1' }],
      body: { parts: [{ key: 'f', value: 'a.png', file: true }] },
    });
  });
});

test('ids are unique, and a derived one outlasts edits and reordering', async () => {
  const [get, remove] = [request({ name: 'User' }), request({ name: 'User', method: 'DELETE' })];
  const before = await idsOf([get, remove, get, request({ id: 'x' }), request({ id: 'x' })]);
  expect(new Set(before).size).toBe(5);
  expect(before[3]).toBe('x');
  expect(await idsOf([remove, request({ name: 'User', url: '/edited' })])).toEqual([before[1], before[0]]);
  expect(await idsOf([get, request({ id: before[0] })])).toEqual([before[2], before[0]]);
});

test('the first enabled variable of a key counts, and the globals come from the data root', async () => {
  const variableList = [
    { key: 'a', value: '0', enabled: false },
    { key: 'a', value: '1' },
    { key: 'a', value: '2' },
  ];
  const { environments, globals } = await load({
    ...shop([]),
    'environments.json': [
      { id: 'e', name: 'New', active: true, variableList },
      { name: 'Old', variables: { b: '3' } },
    ],
    '.data/global_variables.json': [{ key: 'g', value: '4' }],
  });
  const enabled = environments.map(({ variables }) => variables.filter((each) => !each.disabled));
  expect(enabled).toEqual([[{ key: 'a', value: '1' }], [{ key: 'b', value: '3' }]]);
  expect(globals).toEqual([{ key: 'g', value: '4' }]);
});

test.each([
  [
    { 'collections.json': '[{"name": "s3cret",\n  "children": [' },
    /collections.json is not valid JSON at line 2, column 16/,
  ],
  [{ 'collections.json': [] }, /No EasyPostman collections/],
  [
    shop([request({ name: 'Pay', headersList: [{ key: ['s3cret'] }] })]),
    /"Shop \/ Pay", at headersList\[0\].key: expected text/,
  ],
  [{ ...shop([]), 'environments.json': '' }, /environments.json is not valid JSON/],
  [{ 'collections.json': `[${'{"type":"group","children":['.repeat(5000)}${']}'.repeat(5000)}]` }, /100 levels/],
])('a bad file is named with its place, and not quoted (%#)', async (files, message) => {
  const error = await load(files).catch((error) => error);
  expect(error).toMatchObject({ name: 'PosternError', message: expect.stringMatching(message) });
  expect(error.message).not.toContain('s3cret');
});

describe('the registry', () => {
  test('resolves every kind of path, and keeps credentials out', async () => {
    const elsewhere = tempDir({ '.git/HEAD': '' });
    const dataRoot = tempDir({
      'workspaces/moved/collections.json': [],
      'workspace_settings.json': { currentWorkspaceId: 'b' },
      'workspaces.json': [
        { id: 'a', name: 'A', path: '$EASY_POSTMAN_DATA$\\workspaces\\a\\', gitToken: 's3cret' },
        { id: 'b', path: ' team/b/ ' },
        { id: 'c', name: 'C', path: 'C:\\Users\\me\\EasyPostman\\workspaces\\moved\\' },
        { id: 'd', name: 'D', path: elsewhere },
        { id: 'a', name: 'Twin', path: 'twin' },
        { id: 'e', path: ' ' },
        'junk',
      ],
    });
    const sources = await registeredWorkspaces({ dataRoot });
    expect(sources).toMatchObject([
      { id: 'default-workspace', root: join(dataRoot, 'workspaces/default'), current: false },
      { id: 'a', root: join(dataRoot, 'workspaces/a') },
      { id: 'b', name: 'b', root: join(dataRoot, 'team/b'), current: true },
      { id: 'c', root: join(dataRoot, 'workspaces/moved') },
      { id: 'd', root: elsewhere, type: 'GIT' },
    ]);
    expect(JSON.stringify(sources)).not.toContain('s3cret');
    await expect(sources[0].load()).rejects.toMatchObject({ code: 'file_not_found' });
    expect(await openWorkspace(elsewhere, { dataRoot })).toMatchObject({ id: 'd', name: 'D', current: false });
  });

  test('when broken leaves the default workspace, and a folder outside it has the path id', async () => {
    const dataRoot = tempDir({ 'workspaces.json': '[{' });
    expect(await registeredWorkspaces({ dataRoot })).toMatchObject([{ name: 'Default Workspace' }]);
    const id = `local-${createHash('sha256').update(dataRoot).digest('hex').slice(0, 16)}`;
    expect(await openWorkspace(`${dataRoot}/`, { dataRoot })).toMatchObject({ id, current: true, description: '' });
  });
});

describe('the settings', () => {
  const FILE = 'easy_postman_settings.properties';

  test('are only those that the file states', async () => {
    expect(await readAppSettings(tempDir())).toStrictEqual({ warnings: [] });
    const lines = ['#saved', 'request_timeout=0', 'ssl_verification_enabled = false', 'proxy_enabled=true'];
    const proxy = ['proxy_host=proxy.test', 'proxy_type=SOCKS', 'proxy_username=me', 'proxy_password=a\\:b@\\u00e9'];
    expect(await readAppSettings(tempDir({ [FILE]: [...lines, ...proxy].join('\r\n') }))).toStrictEqual({
      verifyTls: false,
      proxy: { url: 'socks5://me:a%3Ab%40%C3%A9@proxy.test:8080', enabled: true },
      warnings: [],
    });
  });

  test('bring their certificates, and report those that cannot be used', async () => {
    const [pem] = rootCertificates;
    const der = Buffer.from(pem.replace(/-.*-/g, ''), 'base64');
    const root = tempDir({ 'ca.pem': pem, 'ca.der': der, 'trust.jks': 'x', 'me.p12': 'pfx' });
    const entries = [{ path: 'ca.pem' }, { path: 'ca.der' }, { path: 'trust.jks' }, { path: 'off', enabled: false }];
    writeFiles(root, {
      [FILE]: `custom_trust_material_enabled=true\ncustom_trust_material_entries=${JSON.stringify(entries)}`,
      'client_certificates.json': [
        { host: '*.Shop.test', port: 0, certPath: join(root, 'me.p12'), certPassword: 'pw' },
        { host: 'a.test', certType: 'PEM', certPath: 'gone.pem' },
      ],
    });
    const settings = await readAppSettings(root);
    expect(settings.extraCaCerts.map((each) => each.replace(/\s/g, ''))).toEqual(Array(2).fill(pem.replace(/\s/g, '')));
    expect(settings.clientCertificates).toEqual([
      { host: '*.shop.test', pfx: readFileSync(join(root, 'me.p12')), passphrase: 'pw' },
    ]);
    expect(settings.warnings).toEqual([expect.stringContaining('trust.jks'), expect.stringContaining('gone.pem')]);
  });
});

test("the format's words count in any letter case, and an entry of no known type is reported", async () => {
  const data = { url: '/a', authType: 'bearer token', authToken: 't' };
  const children = [
    { type: 'Request ', data },
    { type: 'requets', data },
  ];
  const { collections, warnings } = await load({ 'collections.json': [{ name: 'Shop', children }] });
  expect(collections[0].items).toMatchObject([{ url: '/a', auth: { type: 'bearer', token: 't' } }]);
  expect(warnings).toEqual([expect.stringContaining('in "Shop": an entry is left out')]);
});
