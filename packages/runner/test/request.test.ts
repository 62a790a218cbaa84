import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tempDir } from '../../../test/support/files';
import { checks } from '../../../test/support/properties';
import { directoryFiles, EASYPOSTMAN, POSTMAN } from '../dist/index.js';
import { item, rows, setUp } from './support';

const environment = (values) => ({ name: 'Local', variables: rows(values) });

describe('URLs', () => {
  test.each([
    [POSTMAN, '/q?a=x+y&b=x%2By&c=x y', '/q?a=x+y&b=x%2By&c=x%20y'],
    [EASYPOSTMAN, '/q?a=x+y&b=x%2By&c=x y', '/q?a=x+y&b=x%2By&c=x%20y'],
    [EASYPOSTMAN, '/q?a=1=2?&b=100%&c=/:,@[]é#part', '/q?a=1%3D2%3F&b=100%25&c=/:,@[]%C3%A9'],
    [POSTMAN, '/q?a=1=2?&b=100%&&c', '/q?a=1=2?&b=100%&&c'],
    [POSTMAN, '/a/../b c/你', '/a/../b%20c/%E4%BD%A0'],
    [EASYPOSTMAN, '/a/../b c ', '/b%20c'],
    [POSTMAN, '?', '/?'],
  ])('%#: a saved URL goes out as its application sends it', async (dialect, saved, wire) => {
    const { send } = await setUp({ dialect });
    expect((await send({ url: `{{base}}${saved}` })).received.url).toBe(wire);
  });

  test('path variables stand anywhere in EasyPostman, and for whole segments in Postman', async () => {
    const request = { url: '{{base}}/a/:id.json/v:id/:none?x=:id', pathVariables: rows({ id: '7/8?' }) };
    const sent = async (dialect) => (await (await setUp({ dialect })).send(request)).received.url;
    expect(await sent(EASYPOSTMAN)).toBe('/a/7/8%3F.json/v7/8%3F/:none?x=:id');
    expect(await sent(POSTMAN)).toBe('/a/7/8%3F.json/v:id/:none?x=:id');
  });

  test('only Postman has a default scheme', async () => {
    const [postman, easy] = [await setUp(), await setUp({ dialect: EASYPOSTMAN })];
    expect((await postman.send({ url: `127.0.0.1:${postman.api.port}/x` })).response.status).toBe(200);
    expect((await easy.send({ url: `127.0.0.1:${easy.api.port}/x` })).error.message).toContain('no scheme');
  });

  test('any path and query can be made into a request', async () => {
    const { api, runner } = await setUp();
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.constantFrom(...'/?#&=%:@\\[ '.split(''), '{{', '}}'),
    );
    const url = fc.array(piece).map((pieces) => `${api.url}/${pieces.join('')}`);
    await fc.assert(
      fc.asyncProperty(url, fc.constantFrom(POSTMAN, EASYPOSTMAN), async (saved, dialect) => {
        const collection = item({ dialect, items: [item({ url: saved })] });
        const preview = await runner.preview({ request: collection.items[0], parents: [collection] }, { collection });
        expect(preview.error).toBeUndefined();
        expect(preview.request.url).toMatch(new RegExp(`^${api.url}/[!-"$-~]*$`));
      }),
      checks(),
    );
  });
});

describe('variables', () => {
  test('each application ranks the scopes in its own order', async () => {
    const folder = {
      name: 'Folder',
      variables: rows({ f: 'folder' }),
      items: [item({ url: '{{base}}/{{c}}/{{f}}/{{g}}/{{d}}' })],
    };
    const options = {
      collection: { variables: rows({ c: 'collection', d: 'collection', f: 'collection' }) },
      environment: environment({ c: 'environment', d: 'environment' }),
      globals: rows({ c: 'global', g: 'global' }),
      data: [{ d: 'data' }],
    };
    const sent = async (dialect) => (await (await setUp({ dialect })).send(folder, options)).received.url;
    expect(await sent(EASYPOSTMAN)).toBe('/collection/folder/global/data');
    expect(await sent(POSTMAN)).toBe('/environment/folder/global/data');
  });

  test.each([EASYPOSTMAN, POSTMAN])('an override beats every saved value, until a script sets it', async (dialect) => {
    const { api, run } = await setUp({ dialect });
    const first = item({ url: '{{base}}/{{v}}', test: "pm.collectionVariables.set('v', 'script')" });
    const folder = {
      name: 'Folder',
      variables: rows({ v: 'folder' }),
      items: [first, item({ url: '{{base}}/{{v}}' })],
    };
    const { summary } = await run([folder], {
      collection: { variables: rows({ v: 'collection' }) },
      data: [{ v: 'data' }],
      overrides: { v: 'override', typo: '' },
    });
    expect(api.received.map(({ url }) => url)).toEqual(['/override', '/script']);
    expect(summary.variablesSet).toEqual(['v']);
    expect(summary.warnings).toEqual([expect.stringContaining('"typo"')]);
  });

  test('values may hold placeholders, an unknown one is sent with a warning, and a cycle is no error', async () => {
    const { send } = await setUp({ dialect: EASYPOSTMAN });
    const { received, warnings } = await send(
      { method: 'POST', body: { mode: 'raw', text: '{{a}}|{{empty}}|{{ a }}|{{loop}}' } },
      { environment: environment({ a: '{{b}}!', b: '$&', empty: '', loop: '{{loop}}' }) },
    );
    expect(received.body).toBe('$&!||{{ a }}|{{loop}}');
    expect(warnings).toEqual([expect.stringContaining('{{ a }}')]);
  });

  test('an unresolved host fails the request, naming the variable and the environment', async () => {
    const { send } = await setUp();
    const { error } = await send({ url: '{{baseUrl}}/x' }, { environment: environment({}) });
    expect(error).toMatchObject({
      code: 'unresolved_host',
      message: expect.stringMatching(/\{\{baseUrl\}\}.*"Local"/),
    });
  });

  test('variables that multiply each other fail that request alone', async () => {
    const { run } = await setUp();
    const { executions } = await run([{ url: '{{base}}/{{a}}' }, { name: 'Next' }], {
      environment: environment({ a: '{{a}}'.repeat(50) }),
    });
    expect(executions.map(({ error }) => error?.code)).toEqual(['template_too_large', undefined]);
  });

  test("EasyPostman's dynamic variables have their documented shapes", async () => {
    const uuid = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
    const shapes = {
      ...Object.fromEntries(
        ['FirstName', 'LastName', 'FullName', 'City', 'Country', 'UserAgent'].map((name) => [
          `random${name}`,
          /^[A-Z]/,
        ]),
      ),
      ...{ guid: uuid, uuid, randomUUID: uuid, timestamp: /^\d{10}$/, isoTimestamp: /^\d{4}-.*T.*(Z|[+-]\d\d:\d\d)$/ },
      ...{
        randomInt: /^\d{1,4}$/,
        randomBoolean: /^(true|false)$/,
        randomTF: /^[TF]$/,
        randomAlphaNumeric: /^[A-Za-z\d]{10}$/,
      },
      ...{ randomIP: /^\d+(\.\d+){3}$/, randomColor: /^#[\da-f]{6}$/, randomEmail: /^[a-z\d]{8}@example\.com$/ },
      ...{
        randomUrl: /^https:\/\/example\d\d?\.com\/\w{8}$/,
        randomDate: /^\d{4}-\d\d-\d\d$/,
        randomTime: /^\d\d:\d\d:\d\d$/,
      },
      ...{ randomPhoneNumber: /^\+1-\d{3}-\d{3}-\d{4}$/, randomMD5: /^[\da-f]{32}$/, randomBase64: /^[\w+/]{16}$/ },
    };
    const { send } = await setUp({ dialect: EASYPOSTMAN });
    const text = Object.keys(shapes)
      .map((name) => `{{$${name}}}`)
      .join('\n');
    const { received } = await send({ method: 'POST', body: { mode: 'raw', text } });
    expect(received.body.split('\n')).toEqual(Object.values(shapes).map((shape) => expect.stringMatching(shape)));
  });

  test("Postman's come from Faker, fresh at each occurrence", async () => {
    const { send } = await setUp();
    const text = '{{$randomBankAccountIban}} {{$randomBankAccountIban}} {{$randomNothing}}';
    const { received, warnings } = await send({ method: 'POST', body: { mode: 'raw', text } });
    expect(received.body).toMatch(/^([A-Z]{2}\w+) (?!\1)[A-Z]{2}\w+ \{\{\$randomNothing\}\}$/);
    expect(warnings).toEqual([expect.not.stringContaining('Iban')]);
  });
});

describe('inheritance', () => {
  test('the nearest auth counts, and none stops the search', async () => {
    const { api, run } = await setUp();
    const folder = (name, auth) => ({ name, auth, items: [item({ url: '{{base}}' })] });
    await run([folder('a'), folder('b', { type: 'bearer', token: 'inner' }), folder('c', { type: 'none' })], {
      collection: { auth: { type: 'bearer', token: 'outer' } },
    });
    expect(api.received.map(({ headers }) => headers.authorization)).toEqual([
      'Bearer outer',
      'Bearer inner',
      undefined,
    ]);
  });

  test('headers merge by name only when both sides have some, and a disabled row removes', async () => {
    const { send } = await setUp({ dialect: EASYPOSTMAN });
    const collection = { headers: [...rows({ 'X-A': '1', 'X-B': '1' }), { key: 'X-A', value: '2' }] };
    expect((await send({}, { collection })).received.headers).toMatchObject({ 'x-a': '1, 2', 'x-b': '1' });
    const { headers } = (await send({ headers: [{ key: 'x-b', value: '', disabled: true }] }, { collection })).received;
    expect([headers['x-a'], headers['x-b']]).toEqual(['2', undefined]);
  });
});

describe('headers', () => {
  test('those that frame the message are left to the client, which spells them conventionally', async () => {
    const { send } = await setUp();
    const headers = rows({
      'Content-Length': '99',
      'Transfer-Encoding': 'chunked',
      Expect: '100-continue',
      'bad name': 'x',
      Connection: 'keep-alive',
    });
    const { received, warnings } = await send({ method: 'PURGE', headers });
    expect(received.rawHeaders).toEqual(expect.arrayContaining(['Host', 'Connection', 'Content-Length', '0']));
    expect(warnings).toEqual([expect.stringContaining('Transfer-Encoding'), expect.stringContaining('"bad name"')]);
  });

  test('a value cannot start another header', async () => {
    const { api, send } = await setUp();
    const overrides = { v: 'a\r\nX-Evil: 1' };
    expect((await send({ headers: rows({ 'X-A': '{{v}}' }) }, { overrides })).error.code).toBe('invalid_header');
    expect((await send({ auth: { type: 'bearer', token: '{{v}}' } }, { overrides })).error.code).toBe('invalid_header');
    expect(api.received).toEqual([]);
  });
});

describe('bodies', () => {
  const json = (text) => ({ method: 'POST', body: { mode: 'raw', text, contentType: 'application/json' } });
  const commented = '{ // a comment\n "n": {{n}}, /* b */ "id": 4634343214213523454, "u": "http://x/*y*/" }';

  test.each([
    [POSTMAN, '{ \n "n": 5,  "id": 4634343214213523454, "u": "http://x/*y*/" }'],
    [EASYPOSTMAN, '{"n":5,"id":4634343214213523454,"u":"http://x/*y*/"}'],
  ])('%#: JSON loses its comments and keeps its digits', async (dialect, wire) => {
    const { send } = await setUp({ dialect });
    expect((await send(json(commented), { overrides: { n: '5' } })).received.body).toBe(wire);
  });

  test('JSON without comments is never changed', async () => {
    const { runner } = await setUp();
    await fc.assert(
      fc.asyncProperty(
        fc.json().filter((text) => !text.includes('{{')),
        async (text) => {
          const collection = item({ items: [item({ url: 'http://api.test', ...json(text) })] });
          const preview = await runner.preview({ request: collection.items[0], parents: [collection] }, { collection });
          expect(preview.request.body).toBe(text);
        },
      ),
      checks(),
    );
  });

  test("text goes in its header's charset, where the dialect says so", async () => {
    const { send } = await setUp({ dialect: EASYPOSTMAN });
    const { received } = await send({ ...json('你好'), headers: rows({ 'Content-Type': 'text/plain; charset=GBK' }) });
    expect(received.bytes.toString('hex')).toBe('c4e3bac3');
  });

  test('a form arrives as it was saved, whatever it holds', async () => {
    const { send } = await setUp();
    const text = fc.string({ unit: 'grapheme' }).filter((value) => !value.includes('{{'));
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(text, text), { minLength: 1 }), async (pairs) => {
        const body = { mode: 'urlencoded', fields: pairs.map(([key, value]) => ({ key, value })) };
        const { received } = await send({
          method: 'POST',
          body,
          headers: rows({ 'Content-Type': 'application/json' }),
        });
        expect(received.headers['content-type']).toBe('application/x-www-form-urlencoded');
        expect([...new URLSearchParams(received.body)]).toEqual(pairs);
      }),
      checks(40),
    );
  });

  test('multipart carries text and files, and a name cannot break out', async () => {
    const { send } = await setUp();
    const parts = [
      { key: 'a"\r\nb', value: 'é' },
      { key: 'f', value: '{{file}}', file: true },
      { key: 'off', value: '', disabled: true },
    ];
    const { received, sent } = await send(
      { method: 'POST', body: { mode: 'formdata', parts }, headers: rows({ 'Content-Type': 'multipart/form-data' }) },
      { files: directoryFiles(tempDir({ 'in/pic.png': 'PIXELS' })), overrides: { file: 'in\\pic.png' } },
    );
    const form = await new Response(received.bytes, { headers: received.headers }).formData();
    expect([...form.keys()]).toHaveLength(2);
    expect([...form.values()][0]).toBe('é');
    expect([form.get('f').name, form.get('f').type, await form.get('f').text()]).toEqual([
      'pic.png',
      'image/png',
      'PIXELS',
    ]);
    expect(sent.body).toContain('[file of 6 bytes]');
  });

  test('GraphQL is sent as JSON', async () => {
    const { send } = await setUp();
    const body = { mode: 'graphql', query: 'query { a(b: "{{n}}") }', variables: '{"n": {{n}}}' };
    const { received } = await send({ method: 'POST', body }, { overrides: { n: '5' } });
    expect(JSON.parse(received.body)).toEqual({ query: 'query { a(b: "5") }', variables: { n: 5 } });
  });

  test('a GET sends its body only if it asks to', async () => {
    const { send } = await setUp();
    const request = { ...json('{}'), method: 'GET' };
    expect((await send(request)).received.body).toBe('');
    expect((await send({ ...request, settings: { alwaysSendBody: true } })).received.body).toBe('{}');
  });

  test('an upload stays inside its folder whatever the path or link, and fails alone', async () => {
    const outside = tempDir({ 'secret.txt': 'outside', 'inside/ok.txt': 'inside' });
    const root = join(outside, 'inside');
    symlinkSync(outside, join(root, 'link'), 'junction');
    const cases = [
      ['../secret.txt', 'file_outside_workspace'],
      ['../missing.txt', 'file_outside_workspace'],
      [join(outside, 'secret.txt'), 'file_outside_workspace'],
      ['link/secret.txt', 'file_outside_workspace'],
      ['link/missing.txt', 'file_outside_workspace'],
      ['missing.txt', 'file_not_found'],
      ['.', 'file_not_found'],
      ['ok.txt\0', 'file_not_found'],
      ['', 'upload_invalid'],
      ['{{file}}', 'upload_invalid'],
      ['link/inside/ok.txt', undefined],
      [join(root, 'ok.txt'), undefined],
    ];
    const { api, run } = await setUp();
    const requests = cases.map(([path]) => ({ method: 'PUT', body: { mode: 'file', path } }));
    const { executions } = await run(requests, { files: directoryFiles(root) });
    expect(executions.map(({ error }) => error?.code)).toEqual(cases.map(([, code]) => code));
    expect(api.received.map(({ body }) => body)).toEqual(['inside', 'inside']);
  });
});

describe('edits', () => {
  test('a merge patch keeps large numbers and unquoted placeholders', async () => {
    const { send } = await setUp();
    const text = '{"id": 4634343214213523454, "n": {{n}}, "a": {"b": 1, "c": 2}} // saved';
    const { received } = await send(
      { method: 'POST', body: { mode: 'raw', text } },
      { edit: { body: { a: { b: null, d: '"' } } }, environment: environment({ n: '5' }) },
    );
    expect(received.body).toBe('{"id":4634343214213523454,"n":5,"a":{"c":2,"d":"\\""}}');
  });

  test('query and path values stay data', async () => {
    const { send } = await setUp();
    const request = { url: '{{base}}/a/:id?keep=1&drop=1&set=1', pathVariables: rows({ id: '1' }) };
    const edit = { query: { drop: null, set: ['a&b=#+', '2'] }, pathVariables: { id: '../x?y' } };
    expect((await send(request, { edit })).received.url).toBe('/a/..%2Fx%3Fy?keep=1&set=a%26b%3D%23%2B&set=2');
    expect((await send(request, { edit: { pathVariables: { id: '..' } } })).error.code).toBe('invalid_edit');
    expect((await send(request, { edit: { pathVariables: { no: '1' } } })).error.message).toContain(':id');
  });
});
