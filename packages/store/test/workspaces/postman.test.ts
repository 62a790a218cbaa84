import { symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { locateRequests, POSTMAN, requestPath } from '@postern/runner/model';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checks } from '../../../../test/support/properties';
import { fileWith, load, open } from './support';

const { Url } = createRequire(createRequire(import.meta.url).resolve('newman'))('postman-collection');

const collectionOf = async (json) => (await load({ 'c.json': json }, { path: 'c.json' })).collections[0];
const read = async (request, item) => (await collectionOf({ item: [{ request, ...item }] })).items[0];
const pathsOf = ({ collections }) => collections.flatMap(locateRequests).map(requestPath);

describe('v2', () => {
  test('a path segment that is no text is empty', async () => {
    const path = ['a', { value: { toString: 1 } }, { value: 7 }];
    expect((await read({ url: { host: 'api.test', path } })).url).toBe('api.test/a//7');
  });

  test('reads a loose, wrapped collection', async () => {
    const event = [
      { listen: 'test', script: { exec: ['a', 'b'] } },
      { listen: 'test', script: 'c' },
      { listen: 'test', script: 'off', disabled: true },
      { listen: 'prerequest', script: { exec: [''] } },
    ];
    const info = { _postman_id: 'c1', name: 'Shop', description: { content: 'About' } };
    const variable = [
      { id: 'n', value: '5', type: 'number' },
      { key: 'pin', value: 'x', type: 'secret' },
    ];
    const collection = await collectionOf({ collection: { info, event, variable, item: { request: '/ping' } } });
    expect(collection).toMatchObject({
      id: 'c1',
      name: 'Shop',
      description: 'About',
      items: [{ url: '/ping', method: 'GET' }],
    });
    expect(collection.scripts).toEqual({ test: ['a\nb', 'c'] });
    expect(collection.variables).toEqual([
      { key: 'n', value: 5 },
      { key: 'pin', value: 'x', secret: true },
    ]);
    expect(collection.dialect).toBe(POSTMAN);
  });

  test('a URL in parts is the text that newman makes of it', async () => {
    const word = fc.string({ unit: fc.constantFrom(...'ab&=#?% é.', '{{a&b}}', '{{c}}'), maxLength: 4 });
    const parameter = fc.record({ key: fc.option(word), value: fc.option(word), disabled: fc.boolean() });
    const parts = {
      host: fc.oneof(word, fc.array(word, { minLength: 1, maxLength: 3 })),
      protocol: fc.constantFrom('https', '{{p}}'),
      auth: fc.record({ user: word, password: word }, { requiredKeys: [] }),
      port: fc.constantFrom('80', 8080),
      path: fc.oneof(fc.constantFrom('', '/', '/a/b', 'a/'), fc.array(word, { maxLength: 3 })),
      query: fc.array(parameter, { maxLength: 3 }),
      hash: word,
    };
    const urls = fc.sample(fc.record(parts, { requiredKeys: ['host'], noNullPrototype: true }), checks(1000));
    const { items } = await collectionOf({ item: urls.map((url) => ({ request: { url: { raw: 'stale', ...url } } })) });
    expect(items.map(({ url }) => url)).toEqual(urls.map((url) => new Url(url).toString()));
  });

  test('a long number in a variable keeps its digits', async () => {
    const saved = '{"item": [], "variable": [{"key": "id", "value": 4634343214213523454, "type": "number"}]}';
    expect((await collectionOf(saved)).variables).toEqual([{ key: 'id', value: '4634343214213523454' }]);
  });

  test('a URL with no parts is its raw text', async () => {
    const url = {
      raw: '{{base}}/:id',
      query: [{ key: 'off', value: '1', disabled: true }],
      variable: [{ id: 'id', value: 7 }],
    };
    expect(await read({ url })).toMatchObject({
      url: '{{base}}/:id',
      disabledQuery: [{ key: 'off', value: '1', disabled: true }],
      pathVariables: [{ key: 'id', value: '7' }],
    });
  });

  test.each([
    ['A: b:c\r\n'],
    [['A: b:c']],
    [{ A: 'b:c' }],
    [{ key: 'A', value: 'b:c' }],
    [[{ key: 'A', value: 'b:c' }, { key: '' }]],
  ])('headers may be %j', async (header) =>
    expect((await read({ header })).headers).toEqual([{ key: 'A', value: 'b:c' }]),
  );

  test.each([
    [
      { mode: 'raw', raw: 'x' },
      { mode: 'raw', text: 'x', contentType: 'text/plain' },
    ],
    [
      { mode: 'raw', raw: { a: 1 }, options: { raw: { language: 'json' } } },
      { mode: 'raw', text: '{"a":1}', contentType: 'application/json' },
    ],
    [{ mode: 'raw', raw: 'x', disabled: true }, undefined],
    [{}, undefined],
    [
      { mode: 'urlencoded', urlencoded: 'a=1&b' },
      {
        mode: 'urlencoded',
        fields: [
          { key: 'a', value: '1' },
          { key: 'b', value: '' },
        ],
      },
    ],
    [
      { mode: 'file', file: 'a.png' },
      { mode: 'file', path: 'a.png' },
    ],
    [
      { mode: 'graphql', graphql: { query: 'q', variables: { a: 1 } } },
      { mode: 'graphql', query: 'q', variables: '{"a":1}' },
    ],
    [
      {
        mode: 'formdata',
        formdata: [
          { key: 'f', type: 'file', src: ['a', 'b'] },
          { key: 'g', type: 'file', src: [] },
        ],
      },
      {
        mode: 'formdata',
        parts: [
          ['f', 'a'],
          ['f', 'b'],
          ['g', ''],
        ].map(([key, value]) => ({ key, value, file: true })),
      },
    ],
  ])('the body %j', async (body, expected) => expect((await read({ body })).body).toEqual(expected));

  test.each([
    [null, undefined],
    [{ type: 'noauth' }, { type: 'none' }],
    [
      { type: 'basic', basic: { username: 'u', password: 1 } },
      { type: 'basic', username: 'u', password: '1' },
    ],
    [
      { type: 'bearer', bearer: [{ key: 'token', value: 't' }], basic: [] },
      { type: 'bearer', token: 't' },
    ],
    [
      { type: 'apikey', apikey: { key: 'k', value: 'v' } },
      { type: 'apikey', key: 'k', value: 'v', in: 'header' },
    ],
    [
      { type: 'oauth1', oauth1: [{ key: 'addParamsToHeader', value: true }] },
      { type: 'oauth1', parameters: { addParamsToHeader: 'true' } },
    ],
    [
      { type: 'ntlm', ntlm: { username: 'u' } },
      { type: 'unsupported', name: 'ntlm' },
    ],
  ])('the auth %j', async (auth, expected) => expect((await read({ auth })).auth).toEqual(expected));

  test('protocolProfileBehavior gives only the settings that it states', async () => {
    const protocolProfileBehavior = {
      disableCookies: true,
      maxRedirects: 2,
      disabledSystemHeaders: { Accept: true, host: false },
    };
    expect((await read('/', { protocolProfileBehavior })).settings).toStrictEqual({
      cookies: false,
      maxRedirects: 2,
      omitHeaders: ['accept'],
    });
  });

  test('any JSON in any field gives a collection or an error that names the file', async () => {
    const junk = fc.jsonValue({ maxDepth: 2 });
    const some = (names, nested) =>
      fc.record(
        { ...Object.fromEntries(names.split(' ').map((name) => [name, junk])), ...nested },
        { requiredKeys: [] },
      );
    const sparse = (arbitrary) =>
      fc.tuple(arbitrary, fc.nat()).map(([all, n]) => Object.fromEntries(Object.entries(all).splice(n % 8, 2)));
    const request = sparse(
      some('method header auth description', {
        url: sparse(some('raw host path query variable auth')),
        body: some('raw urlencoded formdata file', { mode: fc.constantFrom('raw', 'file') }),
      }),
    );
    const item = sparse(some('id name event item protocolProfileBehavior', { request }));
    await fc.assert(
      fc.asyncProperty(item, sparse(some('info variable auth event')), async (item, root) => {
        const result = await collectionOf({ ...root, item: [item] }).catch((error) => error);
        if (result instanceof Error)
          expect(result).toMatchObject({ name: 'PosternError', message: expect.stringContaining('c.json') });
        else expect(result.items).toHaveLength(1);
      }),
      checks(100),
    );
  });
});

describe('a folder', () => {
  const collection = (name) => ({ info: { name }, item: [{ name: 'Ping', request: '/ping' }] });
  const environment = (name, fields) => ({ name, values: [{ key: 'from', value: name }], ...fields });
  const version1 = { name: 'Old', order: [], requests: [] };

  test('is read by content, and other files are passed over', async () => {
    const workspace = await load({
      'collections.json': collection('A'),
      'deep/b.json': collection('B'),
      'staging.json': { environment: environment('Staging') },
      'shared.json': environment('Shared', { _postman_variable_scope: 'globals' }),
      'old.json': version1,
      'tsconfig.json': '{ // a comment\n}',
      'data.json': [{ key: 'a', value: 'b' }],
      'fixture.json': { item: { sku: 1 }, values: [1] },
      'newman/report.json': { collection: collection('Copy'), environment: environment('Copy'), run: {} },
      'node_modules/x/c.json': collection('Dependency'),
    });
    expect(pathsOf(workspace)).toEqual(['A / Ping', 'B / Ping']);
    expect(workspace.files.map((file) => basename(file, '.json'))).toEqual([
      'collections',
      'old',
      'shared',
      'staging',
      'b',
    ]);
    expect(workspace).toMatchObject({
      environments: [{ name: 'Staging' }],
      globals: [{ value: 'Shared' }],
      warnings: [expect.stringContaining('old.json')],
    });
  });

  test('takes more environments and globals, and the first is the active one', async () => {
    const environmentFiles = [fileWith('ci.environment.yaml', 'values: [{key: pin, value: 007}]')];
    const globalsFiles = [fileWith('g.json', [{ key: 'g', value: 1, enabled: false }])];
    expect(
      await load({ 'a.json': collection('A'), 'e.json': environment('Own') }, { environmentFiles, globalsFiles }),
    ).toMatchObject({
      environments: [
        { name: 'ci', active: true, variables: [{ value: '007' }] },
        { name: 'Own', active: false },
      ],
      globals: [{ key: 'g', disabled: true }],
    });
    const wrong = { environmentFiles: [fileWith('c.json', collection('A'))] };
    await expect(load({ 'a.json': collection('A') }, wrong)).rejects.toThrow('neither an environment nor globals');
  });

  test.each([
    [{ 'old.json': version1 }, /v1 collection.*postman-collection-transformer/],
    [{ 'a.json': collection('A'), 'b.postman_collection.json': '' }, /b.postman_collection.json is not valid JSON/],
    [{ 'a.json': collection('A'), 'b.json': '{"info": {"_postman_id": "' }, /b.json is not valid JSON/],
    [{ 'A/a.request.yaml': 'url: [\nmethod: "s3cret' }, /a.request.yaml is not valid YAML at line \d/],
    [{ 'readme.md': '' }, /holds no collections.json and no other saved requests/],
  ])('says what is wrong with it (%#)', (files, message) => expect(load(files)).rejects.toThrow(message));
});

describe('v3', () => {
  const SHOP = 'postman/collections/Shop';

  test('orders folders and requests together, and converts their fields', async () => {
    const workspace = await load({
      [`${SHOP}/.resources/definition.yaml`]: `
        $kind: collection
        variables: {zip: 01234, key: k, value: v}
        auth: [{id: a, type: bearer, credentials: {token: "{{token}}"}}]
        scripts: [{type: "http:beforeRequest", code: first()}, {type: "grpc:afterResponse", code: other()}]`,
      [`${SHOP}/Orders/.resources/definition.yaml`]: 'order: 2000',
      [`${SHOP}/Orders/Add-1.request.yml`]: `
        $kind: http-request
        name: Add
        url: /orders/:id?dry=1
        queryParams: [{key: dry, value: "1"}, {key: trace, value: "1", disabled: true}]
        pathVariables: {id: 7}
        body: {type: urlencoded, content: {a: b}}
        settings: {disabledSystemHeaders: [accept]}
        scripts: [{type: afterResponse, src: .resources/Add.resources/scripts/test.js}]`,
      [`${SHOP}/Orders/.resources/Add.resources/scripts/test.js`]: 'check()',
      [`${SHOP}/Zeta.request.yaml`]: '{$kind: graphql-request, order: 1000, url: /gql, query: "{a}", variables: "{}"}',
      [`${SHOP}/Feed.request.yaml`]: '{$kind: websocket-request, url: "ws://feed.test"}',
      'postman/environments/Dev.environment.yaml': 'values: [{key: vaulted, secret: true}]',
      'postman/globals/workspace.globals.yaml': 'values:',
    });
    expect(pathsOf(workspace)).toEqual(['Shop / Zeta', 'Shop / Orders / Add', 'Shop / Feed']);
    expect(workspace.environments).toMatchObject([{ name: 'Dev', variables: [{ key: 'vaulted', disabled: true }] }]);
    const [shop] = workspace.collections;
    expect(shop).toMatchObject({
      variables: [{ key: 'zip', value: '01234' }, { key: 'key' }, { key: 'value' }],
      auth: { type: 'bearer', token: '{{token}}' },
    });
    expect(shop.scripts).toEqual({ prerequest: ['first()'] });
    expect(locateRequests(shop).map(({ request }) => request)).toMatchObject([
      { method: 'POST', body: { mode: 'graphql', query: '{a}', variables: '{}' } },
      {
        url: '/orders/:id?dry=1',
        disabledQuery: [{ key: 'trace' }],
        pathVariables: [{ key: 'id', value: '7' }],
        body: { mode: 'urlencoded', fields: [{ key: 'a', value: 'b' }] },
        settings: { alwaysSendBody: true, omitHeaders: ['accept'] },
        scripts: { test: ['check()'] },
      },
      { protocol: 'WebSocket' },
    ]);
  });

  test.each([
    ['body: {type: json, content: &a [*a]}', /100 levels/],
    [
      Array.from({ length: 30 }, (_, n) => `k${n}: &k${n} [${n ? `*k${n - 1}, *k${n - 1}` : 'x'}]`).join('\n'),
      /aliases/,
    ],
  ])('aliases cannot make a file endless (%#)', (yaml, message) =>
    expect(load({ 'a.request.yaml': yaml })).rejects.toThrow(message),
  );

  test('reads the early dialect, and a collection without definitions', async () => {
    const workspace = await load({
      'old/collection.yaml': '{type: collection, name: Early}',
      'old/a/folder.yaml': '{type: folder, name: Named}',
      'old/a/Ping.request.yaml': '{type: http, url: /ping}',
      [`${SHOP}/Orders/List.request.yaml`]: 'url: /orders',
    });
    expect(pathsOf(workspace)).toEqual(['Early / Named / Ping', 'Shop / Orders / List']);
  });

  test.each(['../outside.js', 'link.js'])('the script %s is outside the collection', async (src) => {
    const source = await open({
      'outside.js': '',
      'Shop/a.request.yaml': `scripts: [{type: afterResponse, src: ${src}}]`,
    });
    symlinkSync(join(source.root, 'outside.js'), join(source.root, 'Shop/link.js'));
    await expect(source.load()).rejects.toThrow('outside its collection');
  });
});
