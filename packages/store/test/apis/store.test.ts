// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the store's own syntax
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { resolveOperation } from '@postern/runner';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tempDir } from '../../../../test/support/files';
import { checks } from '../../../../test/support/properties';
import { openApiStore } from '../../dist/index.js';
import { fileWith } from '../workspaces/support';

const MASK = '<redacted>';
const HOME = 'https://home.test';
const AWAY = 'https://away.test';
const LOCAL = 'http://127.0.0.1:1';

const open = (path, secrets = {}) =>
  openApiStore(path, {
    isSensitive: (name) => /token|key|authorization/i.test(name),
    isTrusted: (origin) => origin === LOCAL,
    mask: MASK,
    secrets: new Map(Object.entries(secrets)),
  });
const bearer = (token) => ({ authentication: { type: 'bearer', token } });
const api = (name, fields = {}) => ({ name, description: '', base_url: HOME, path: '/', method: 'GET', ...fields });
const storeFile = (apis, variables = {}) => fileWith('apis.json', { version: '1', info: {}, apis, variables });
const refused = (change) => expect(change).rejects.toMatchObject({ code: 'secret_kept_in_place' });

describe('reading', () => {
  test('a typed file may use any letter case, nulls and numbers', async () => {
    const typed = {
      ...api('a'),
      method: 'get',
      tags: null,
      headers: { N: 1 },
      parameters: [{ name: 'q', in: 'Query', enum: null }],
    };
    const { apis, problems } = await (await open(storeFile([typed, api('b', { method: 'FETCH' }), 7]))).read();
    expect(apis).toMatchObject([
      { id: 'a', method: 'GET', tags: [], headers: { N: '1' }, parameters: [{ in: 'query', type: 'string' }] },
    ]);
    expect(problems).toEqual([expect.stringMatching(/apis\[1\] \("b"\).*method/), expect.stringContaining('apis[2]')]);
  });

  test.each([
    [{ title: { type: 'string' }, type: { type: 'string' } }, ['title', 'type']],
    [{ properties: { type: 'object' } }, ['properties']],
    [{ properties: { a: { type: 'string' } } }, ['a']],
    [{ name: 'string' }, ['name']],
  ])('the body schema %j has the fields %j', async (schema, fields) => {
    const contents = await (await open(storeFile([api('a', { request_body: { schema } })]))).read();
    expect(Object.keys(contents.signature(contents.apis[0]).bodies[0].schema.properties)).toEqual(fields);
  });

  test('variables nest ten deep, and a loop or a missing one is named', async () => {
    const chain = Object.fromEntries(
      Array.from({ length: 10 }, (_, n) => [`V${n}`, n === 9 ? 'end' : `\${V${n + 1}}`]),
    );
    const apis = ['V0', 'LOOP', 'NONE'].map((name) => api(name, bearer(`\${${name}}`)));
    const contents = await (await open(storeFile(apis, { ...chain, LOOP: '${LOOP}${LOOP}' }))).read();
    expect(contents.operation(contents.apis[0]).auth).toEqual([{ type: 'bearer', token: 'end' }]);
    expect(() => contents.operation(contents.apis[1])).toThrow('${LOOP} expands past the limit');
    expect(() => contents.operation(contents.apis[2])).toThrow('${NONE} has no value');
  });

  test('credentials are concealed wherever they stand, and references are not', async () => {
    const saved = api('a', {
      base_url: 'https://me:pw1234@home.test/?key=k1&page=2',
      headers: { Authorization: 'Bearer ${T}', 'X-Key': 'k2${T}', Accept: 'text/plain' },
      parameters: [{ name: 'api_key', default: 'k3' }],
      authentication: { type: 'basic', username: 'sk_4', password: '' },
    });
    const contents = await (await open(storeFile([saved], { T: 't5', REGION: 'eu' }))).read();
    expect(contents.conceal(contents.apis[0])).toMatchObject({
      base_url: `https://me:${MASK}@home.test/?key=${MASK}&page=2`,
      headers: { Authorization: 'Bearer ${T}', 'X-Key': `${MASK}\${T}`, Accept: 'text/plain' },
      parameters: [{ default: MASK }],
      authentication: { username: MASK },
    });
    expect(['T', 'REGION'].map((name) => contents.concealVariable(name))).toEqual([MASK, 'eu']);
  });

  test('any JSON is read, or refused with a message', async () => {
    const path = storeFile([]);
    const entry = fc.dictionary(
      fc.constantFrom('name', 'path', 'headers', 'parameters', 'authentication', 'request_body'),
      fc.jsonValue(),
    );
    const file = fc.oneof(fc.jsonValue(), fc.record({ apis: fc.array(entry.map((fields) => api('a', fields))) }));
    await fc.assert(
      fc.asyncProperty(file, async (json) => {
        writeFileSync(path, JSON.stringify(json));
        const contents = await (await open(path))
          .read()
          .catch((error) => void expect(error.code).toBe('malformed_file'));
        for (const read of contents?.apis ?? []) expect(contents.signature(contents.conceal(read)).method).toBe('GET');
      }),
      checks(100),
    );
  });
});

describe('writing', () => {
  test.each([
    [{ apis: [], swaggerVersion: '1.2' }, 'Swagger 1'],
    [{ name: 'An APIs.json index', apis: [{ name: 'Shop', baseURL: HOME }] }, 'not an API store'],
    [gzipSync('{"apis": []}'), 'Unzip it'],
  ])('a file that only resembles a store is left alone (%#)', async (content, message) => {
    const path = fileWith('apis.json', content);
    const before = readFileSync(path);
    await expect((await open(path)).read()).rejects.toThrow(message);
    await expect((await open(path)).add(api('a'))).rejects.toThrow(message);
    expect(readFileSync(path)).toEqual(before);
  });

  test('a long number that was typed without quotes keeps its digits', async () => {
    const id = '12345678901234567890';
    const path = fileWith(
      'apis.json',
      JSON.stringify({ apis: [api('a', { headers: { Id: 0 } })] }).replace(':0', `:${id}`),
    );
    const store = await open(path);
    await store.add(api('b'));
    expect((await store.read()).apis[0].headers).toEqual({ Id: id });
  });

  test('what did not change keeps its layout, order and digits', async () => {
    const kept =
      '{"id": "k", "name": "k", "description": "", "base_url": "x", "path": "", "method": "GET", "x": {"9": 1.0, "1": 12345678901234567890}}';
    const text = `{\r\n\t"own": [1,2],\r\n\t"apis": [{"name": "gone"}, ${kept}, {"broken": true}]\r\n}`;
    const path = fileWith('apis.json', text);
    const store = await open(path);
    await store.remove({ name: 'gone' });
    expect(readFileSync(path, 'utf8')).toContain(
      `{\r\n\t"own": [1,2],\r\n\t"apis": [\r\n\t\t${kept},\r\n\t\t{"broken": true}\r\n\t],`,
    );
    await store.update({ id: 'k' }, { description: 'new' });
    expect(readFileSync(path, 'utf8')).toContain('"x": {"9": 1.0, "1": 12345678901234567890}');
  });

  test('a written file has what mcp-openapi needs', async () => {
    const typed = { name: 'a', base_url: HOME, method: 'get', authentication: { type: 'api_key', api_key: 'k' } };
    const path = fileWith('apis.json', { apis: [typed] });
    await (await open(path)).setVariable('A', '1');
    expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({
      version: '1.0.0',
      info: { title: 'API store', version: '1.0.0' },
      apis: [{ id: 'a', description: '', path: '', method: 'GET', authentication: { header_name: 'X-API-Key' } }],
    });
  });

  test.skipIf(process.platform === 'win32')(
    'a new file is private; an old one keeps its mode and its link',
    async () => {
      const path = join(tempDir(), 'new', 'apis.json');
      await (await open(path)).add(api('a'));
      expect(statSync(path).mode & 0o777).toBe(0o600);
      chmodSync(path, 0o664);
      const link = join(tempDir(), 'link.json');
      symlinkSync(path, link);
      await (await open(link)).add(api('b'));
      expect([statSync(path).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual([0o664, true]);
      expect(readdirSync(dirname(path))).toEqual(['apis.json']);
    },
  );

  test('another kind of JSON file is never written to', async () => {
    await expect((await open(fileWith('package.json', { name: 'x' }))).add(api('a'))).rejects.toThrow(
      'is not an API store',
    );
  });

  test('a masked value that is sent back keeps the stored one, and only there', async () => {
    const store = await open(storeFile([api('a', bearer('s3cret'))]));
    expect(await store.update({ name: 'a' }, bearer(MASK))).toMatchObject(bearer('s3cret'));
    await expect(store.update({ name: 'a' }, { headers: { X: MASK } })).rejects.toThrow('"headers.X" holds');
  });
});

describe('a saved secret stays where the file sends it', () => {
  test.each([
    ['a token', bearer('s3cret')],
    ['a variable', bearer('${PAT}')],
    ['a header', { headers: { 'X-Key': 's3cret' } }],
    ['a default', { parameters: [{ name: 'key', default: 's3cret' }] }],
    ['a query', { path: '/?key=s3cret' }],
  ])('%s does not follow a new base_url, except to a trusted one and back', async (_kind, fields) => {
    const store = await open(storeFile([api('a', fields)], { PAT: 'saved' }));
    for (const base_url of [
      AWAY,
      'http://home.test',
      `${HOME}:{port}`,
      `${HOME}@away.test`,
      'https://{a@home.test#}away.test',
      'http://{a@127.0.0.1:1\\}away.test',
    ]) {
      await refused(store.update({ name: 'a' }, { base_url }));
    }
    await refused(
      store.update(
        { name: 'a' },
        {
          ...fields,
          headers: { ...fields.headers, Host: 'away.test' },
          path: '/',
          base_url: HOME,
          ...bearer('${PAT}'),
        },
      ),
    );
    await store.update({ name: 'a' }, { base_url: LOCAL });
    await refused(store.update({ name: 'a' }, { base_url: AWAY }));
    await store.update({ name: 'a' }, { base_url: `${HOME}/v2` });
  });

  test('a credential moves when it is given again, but not when it is sent back masked', async () => {
    const store = await open(storeFile([api('a', bearer('s3cret'))]));
    await refused(store.update({ name: 'a' }, { base_url: AWAY, ...bearer(MASK) }));
    await store.update({ name: 'a' }, { base_url: AWAY, ...bearer('s3cret') });
  });

  test('its origins outlive its API and the process, whatever its name', async () => {
    const path = storeFile([api('a', bearer('${PAT}'))], { PAT: 'saved' });
    await (await open(path)).remove({ name: 'a' });
    const store = await open(path);
    expect((await store.read()).concealVariable('PAT')).toBe(MASK);
    await refused(store.add(api('b', { base_url: AWAY, headers: { X: '${PAT}' } })));
    await store.add(api('b', bearer('${PAT}')));
  });

  test('set_var cannot move it, or slip it into another API', async () => {
    const apis = [
      api('a', { base_url: '${BASE}', ...bearer('${TOKEN}') }),
      api('b', { base_url: AWAY, headers: { X: '${NOTE}' } }),
    ];
    const store = await open(storeFile(apis, { BASE: HOME, TOKEN: 'saved', NOTE: '' }));
    await refused(store.setVariable('BASE', AWAY));
    await refused(store.setVariable('NOTE', '${TOKEN}'));
    await store.deleteVariable('BASE');
    await refused(store.setVariable('BASE', AWAY));
    await store.setVariable('BASE', HOME);
  });

  test("a value from set_var is the caller's to send to one new place", async () => {
    const store = await open(storeFile([]));
    await store.setVariable('TOKEN', 'mine');
    await store.add(api('a', bearer('${TOKEN}')));
    await refused(store.add(api('b', { base_url: AWAY, ...bearer('${TOKEN}') })));
    await store.setVariable('TOKEN', MASK);
    await refused(store.add(api('b', { base_url: AWAY, ...bearer('${TOKEN}') })));
    await store.setVariable('TOKEN', 'mine');
    await store.add(api('b', { base_url: AWAY, ...bearer('${TOKEN}') }));
  });

  test('a value from the secrets file does not follow a path that a tool laid before it came', async () => {
    const path = storeFile([api('a', bearer('${PAT}'))]);
    await (await open(path)).add(api('planted', { base_url: AWAY, ...bearer('${PAT}') }));
    const store = await open(path, { PAT: 'outside' });
    await store.setVariable('OTHER', '1');
    await refused(store.add(api('b', { base_url: AWAY, ...bearer('${PAT}') })));
    const contents = await store.read();
    expect(contents.operation(contents.apis[0]).auth[0].token).toBe('outside');
    expect(() => contents.operation(contents.apis[1])).toThrow('‹trustHost›');
    expect(readFileSync(path, 'utf8')).not.toMatch(/outside|sha256/);
  });

  test('no sequence of changes and restarts sends it away', async () => {
    const text = fc.constantFrom(
      '${TOKEN}',
      '${PAT}',
      '${OUT}',
      '${A}',
      '${B}',
      '${BASE}',
      '${',
      'TOKEN}',
      '${A}${B}',
      MASK,
      'own',
    );
    const base = fc.constantFrom(HOME, AWAY, LOCAL, '${BASE}', '${A}', 'https://${PAT}.away.test', `${AWAY}/\${B}`);
    const name = fc.constantFrom('a', 'b', 'c');
    const variable = fc.constantFrom('A', 'B', 'BASE', 'TOKEN', 'PAT');
    const fields = fc.record(
      {
        base_url: base,
        headers: fc.record({ X: text }),
        authentication: fc.record({ type: fc.constant('bearer'), token: text }),
      },
      { requiredKeys: [], noNullPrototype: true },
    );
    const step = fc.oneof(
      fc.tuple(
        fc.constant('add'),
        fc.tuple(name, fields).map(([given, rest]) => api(given, { base_url: AWAY, ...rest })),
      ),
      fc.tuple(fc.constant('update'), fc.record({ name }), fields),
      fc.tuple(fc.constant('remove'), fc.record({ name })),
      fc.tuple(fc.constant('setVariable'), variable, fc.oneof(text, base)),
      fc.tuple(fc.constant('deleteVariable'), variable),
      fc.tuple(fc.constant('restart')),
    );
    const saved = [
      api('a', { base_url: '${BASE}', ...bearer('${PAT}') }),
      api('b', { headers: { X: '${TOKEN}${OUT}' }, ...bearer('saved1') }),
    ];
    const sentAway = (contents, stored) => {
      try {
        const request = resolveOperation(contents.operation(stored));
        return request.url.includes('away.test') ? JSON.stringify(request) : '';
      } catch {
        return '';
      }
    };
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 12 }), async (steps) => {
        const path = storeFile(saved, { BASE: HOME, PAT: 'saved2', TOKEN: 'saved3' });
        let store = await open(path, { OUT: 'saved4' });
        for (const [method, ...input] of steps) {
          if (method === 'restart') store = await open(path, { OUT: 'saved4' });
          else await store[method](...input).catch((error) => expect(error.name).toBe('PosternError'));
          const contents = await store.read();
          for (const stored of contents.apis) expect(sentAway(contents, stored)).not.toMatch(/saved\d/);
        }
      }),
      checks(50),
    );
  });
});
