import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tempDir } from '../../../../test/support/files';
import { checks } from '../../../../test/support/properties';
import { readOpenApi } from '../../dist/index.js';
import { fileWith } from '../workspaces/support';

const documentOf = (paths, rest = {}) => ({ openapi: '3.1.0', paths, ...rest });
const jsonBody = (schema) => ({ requestBody: { content: { 'application/json': { schema } } } });
const read = (json, options?) => readOpenApi(fileWith('api.json', json), options);
const firstSignature = async (json) => (await read(json)).operations[0].signature();

describe('documents', () => {
  test('JSON and YAML read alike, with a BOM, in UTF-16 or gzipped', async () => {
    const yaml = 'openapi: 3.0.0\r\npaths:\r\n  /a:\r\n    GET: {operationId: one}\r\n';
    const json = JSON.stringify(documentOf({ '/a': { get: { operationId: 'one' } } }));
    for (const content of [yaml, `\ufeff${json}`, Buffer.from(`\ufeff${yaml}`, 'utf16le'), gzipSync(json)]) {
      expect((await read(content)).operations).toMatchObject([{ name: 'one', method: 'GET', path: '/a' }]);
    }
  });

  test('what is no document, or too large once unzipped, is refused', async () => {
    await expect(read({ swagger: '1.2' })).rejects.toThrow('has the version 1.2');
    await expect(read('{"openapi": "3.0.0",\n "paths": }')).rejects.toThrow('line 2, column 11');
    await expect(read(gzipSync(' '.repeat(1e6)), { maxSourceBytes: 5000 })).rejects.toThrow('‹maxSourceBytes›');
  });

  test('a gzip file that ends early is refused, although its half would parse', async () => {
    const paths = Array.from({ length: 2000 }, (_, n) => `  /a${n}: {get: {}}\n`).join('');
    const whole = gzipSync(`openapi: 3.0.0\npaths:\n${paths}`);
    for (const length of [whole.length >> 1, whole.length - 4]) {
      await expect(read(whole.subarray(0, length))).rejects.toThrow('incomplete gzip file');
    }
  });

  test('YAML keeps the spelling of what is meant as text, and numbers stay numbers', async () => {
    const [operation] = (
      await read(`
openapi: 3.0
servers: [{url: 'https://api.test/{v}', variables: {v: {default: 1.10}}}]
paths:
  /a:
    get:
      operationId: 007
      parameters:
        - {name: 01, in: query, required: True, schema: {type: string, default: 1.0, enum: [1.10, 007, 12345678901234567890, True, 5]}}
        - {name: n, in: query, schema: {type: number, minimum: 1.0, maximum: 1e3, default: 1.50, enum: [1.50, 0x10]}}
        - {name: o, in: query, schema: {required: [01], properties: {01: {type: [string, 'null'], const: 1.0}}, default: {ratio: 1.0}, type: object}}`)
    ).operations;
    expect([operation.name, operation.server]).toEqual(['007', 'https://api.test/1.10']);
    expect((await operation.signature()).parameters).toMatchObject([
      {
        name: '01',
        required: true,
        schema: { default: '1.0', enum: ['1.10', '007', '12345678901234567890', 'True', '5'] },
      },
      { schema: { minimum: 1, maximum: 1000, default: 1.5, enum: [1.5, 16] } },
      { schema: { required: ['01'], properties: { '01': { const: '1.0' } }, default: { ratio: 1 } } },
    ]);
  });

  test('3.2 adds methods; a missing tag comes from the path', async () => {
    const { operations } = await read(
      documentOf({ '/api/v2/{org}/pets#x': { query: {}, additionalOperations: { COPY: {} } } }),
    );
    expect(operations).toMatchObject([
      { method: 'QUERY', path: '/api/v2/{org}/pets', tags: ['pets'] },
      { method: 'COPY' },
    ]);
  });

  test("an operation's server beats its path's, which beats the document's", async () => {
    const servers = (url) => ({ servers: [{ url, variables: { region: { default: 'eu' } } }] });
    const json = documentOf(
      { '/a': { get: servers('https://own.test'), put: {}, ...servers('https://path.test') }, '/b': { get: {} } },
      servers('https://{region}.x.test/v1'),
    );
    expect((await read(json)).operations.map(({ server }) => server)).toEqual([
      'https://own.test',
      'https://path.test',
      'https://eu.x.test/v1',
    ]);
    expect((await read(json, { serverVariables: { region: 'us' } })).operations[2].server).toBe('https://us.x.test/v1');
  });

  test('Swagger 2 hosts, lists and forms', async () => {
    const parameters = [
      { name: 'ids', in: 'query', type: 'array', collectionFormat: 'pipes' },
      { name: 'photo', in: 'formData', type: 'file', required: true },
    ];
    const [operation] = (
      await read({
        swagger: '2.0',
        host: 'x.test',
        basePath: '/v1',
        schemes: ['http'],
        paths: { '/a': { post: { parameters } } },
      })
    ).operations;
    expect(operation.server).toBe('http://x.test/v1');
    expect(await operation.signature()).toMatchObject({
      parameters: [{ name: 'ids', style: 'pipeDelimited', explode: false }],
      bodies: [
        { contentType: 'multipart/form-data', required: true, schema: { properties: { photo: { format: 'binary' } } } },
      ],
    });
  });

  test.each([
    [{ 'application/xml': {}, 'application/json': {} }, ['application/json', 'application/xml']],
    [{ '*/*': { schema: { type: 'object' } } }, ['application/json']],
    [{ 'application/json': { schema: { type: 'object', properties: {}, additionalProperties: false } } }, []],
  ])('the content %j offers %j', async (content, types) => {
    const { bodies } = await firstSignature(documentOf({ '/a': { post: { requestBody: { content } } } }));
    expect(bodies.map(({ contentType }) => contentType)).toEqual(types);
  });

  test.each([
    ['string', [1, true], ['1', 'true']],
    ['integer', ['1'], [1]],
    ['array', ['a'], []],
  ])('an enum that no %s could meet is mended', async (type, written, mended) => {
    const { bodies } = await firstSignature(documentOf({ '/a': { post: jsonBody({ type, enum: written }) } }));
    expect(bodies[0].schema.enum).toEqual(mended);
  });

  test('numbers and flags in quotes count, and so do words in any case', async () => {
    const schema = { type: 'integer', minimum: '1', default: '5' };
    const parameters = [{ name: 'n', in: 'Query ', required: 'true', explode: 'False', schema }];
    expect((await firstSignature(documentOf({ '/a': { get: { parameters } } }))).parameters).toMatchObject([
      { in: 'query', required: true, explode: false, schema: { minimum: 1, default: 5 } },
    ]);
  });

  test('an object in place of a word counts as missing, whatever its keys', async () => {
    const odd = { toString: 1 };
    const paths = { '/a': { get: { parameters: [{ name: odd, in: odd, collectionFormat: odd }] } } };
    const [operation] = (await read({ swagger: '2.0', host: odd, securityDefinitions: { a: { type: odd } }, paths }))
      .operations;
    expect(operation.server).toBe('/');
    await expect(operation.signature()).rejects.toThrow('has no name');
  });

  test('any JSON in place of an operation costs no more than that operation', async () => {
    const path = fileWith('api.json', '');
    const key = fc.constantFrom(
      ...'parameters requestBody content schema responses 200 $ref in name servers url security allOf properties items discriminator encoding tags'.split(
        ' ',
      ),
    );
    const { node } = fc.letrec((tie) => ({
      node: fc.oneof(
        { maxDepth: 5 },
        fc.constantFrom(null, 1, true, 'body', 'query', '#/paths', '#/paths/~1a/get', '%'),
        fc.array(tie('node'), { maxLength: 2 }),
        fc.dictionary(key, tie('node'), { maxKeys: 6 }),
      ),
    }));
    await fc.assert(
      fc.asyncProperty(node, node, fc.constantFrom('swagger', 'openapi'), async (get, schema, kind) => {
        writeFileSync(
          path,
          JSON.stringify({ [kind]: '2.0', paths: { '/a': { get, post: jsonBody(schema) }, '/b': { get: {} } } }),
        );
        const { operations } = await readOpenApi(path);
        expect(operations.at(-1).path).toBe('/b');
        for (const operation of operations) {
          expect([operation.server, operation.security ?? []]).toEqual([expect.any(String), expect.any(Array)]);
          await operation.response();
          await operation.signature().catch((error) => expect(error.name).toBe('PosternError'));
        }
      }),
      checks(100),
    );
  });
});

describe('references', () => {
  test('chains, cycles, anchors and pointers outside components are followed', async () => {
    const node = { $anchor: 'node', properties: { next: { $ref: '#/x-own/a~1b' }, same: { $ref: '#node' } } };
    const rest = { 'x-own': { 'a/b': { $ref: '#/components/schemas/Node' } }, components: { schemas: { Node: node } } };
    const [{ schema }] = (
      await firstSignature(documentOf({ '/a': { post: jsonBody({ $ref: '#/x-own/a~1b' }) } }, rest))
    ).bodies;
    expect(schema.properties.next).toBe(schema);
    expect(schema.properties.same).toBe(schema);
  });

  test('a dangling one costs its schema, its operation or its path', async () => {
    const nowhere = { $ref: '#/nowhere' };
    const paths = {
      '/a': { post: jsonBody({ properties: { x: nowhere } }), get: { parameters: [nowhere] } },
      '/b': nowhere,
    };
    const { operations, problems } = await read(documentOf(paths));
    expect((await operations[0].signature()).warnings).toEqual(['The reference "#/nowhere" leads nowhere.']);
    await expect(operations[1].signature()).rejects.toThrow('leads nowhere');
    expect(problems).toEqual([expect.stringMatching(/^\/b is left out/)]);
  });

  test("they stay within the document's folder", async () => {
    const targets = ['parts/in.yaml', '../out.json', 'link.json', 'http://127.0.0.1:1/x.json', '100%.yaml', '%ff.yaml'];
    const root = tempDir({
      'out.json': { type: 'string' },
      'api/parts/in.yaml': '$ref: ../leaf.yaml',
      'api/leaf.yaml': 'type: integer',
      'api/100%.yaml': 'type: number',
      'api/api.json': documentOf({ '/a': { post: jsonBody({ anyOf: targets.map(($ref) => ({ $ref })) }) } }),
    });
    symlinkSync(join(root, 'out.json'), join(root, 'api/link.json'));
    const { bodies, warnings } = await (await readOpenApi(join(root, 'api/api.json'))).operations[0].signature();
    expect(bodies[0].schema.anyOf).toEqual([{ type: 'integer' }, {}, {}, {}, { type: 'number' }, {}]);
    expect(warnings.filter((warning) => warning.includes("leaves the document's folder"))).toHaveLength(4);
  });

  test('a fetched document stays within its origin, and is fetched as it is needed', async () => {
    const schema = {
      anyOf: [{ $ref: 'part.json' }, { $ref: 'https://other.test/x.json' }, { $ref: 'file:///x.json' }],
    };
    const fetched = [];
    const fetch = async (url) => {
      fetched.push(url);
      return {
        url,
        bytes: Buffer.from(
          JSON.stringify(documentOf({ '/a': { post: jsonBody(schema) } }, { servers: [{ url: '/v2' }] })),
        ),
      };
    };
    const [operation] = (await readOpenApi('https://docs.test/api.json', { fetch })).operations;
    expect([operation.server, fetched.length]).toEqual(['https://docs.test/v2', 1]);
    await operation.signature();
    expect(fetched).toEqual(['https://docs.test/api.json', 'https://docs.test/part.json']);
  });

  test('a tower of YAML aliases is refused, wherever it stands', async () => {
    const tower = (levels, use) =>
      [
        'openapi: 3.0',
        'x-0: &a0 [string]',
        ...Array.from({ length: levels }, (_, n) => `x-${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`),
        `paths: {/a: {get: {${use}: *a${levels}}}}`,
      ].join('\n');
    expect((await read(tower(3, 'tags'))).operations).toHaveLength(1);
    for (const use of ['tags', 'security']) {
      await expect(read(tower(400, use))).rejects.toMatchObject({ code: 'source_too_large' });
    }
  });

  test('a tower of references costs what is written, and paths cannot multiply operations without end', async () => {
    const level = (n) => ({ allOf: Array(9).fill({ $ref: `#/x-levels/${n + 1}` }) });
    const rest = { 'x-levels': [...Array.from({ length: 50 }, (_, n) => level(n)), { type: 'string' }] };
    const [{ schema }] = (await firstSignature(documentOf({ '/a': { post: jsonBody(level(0)) } }, rest))).bodies;
    expect(new Set(schema.allOf).size).toBe(1);

    const many = (prefix, value) => Object.fromEntries(Array.from({ length: 1000 }, (_, n) => [prefix + n, value]));
    const multiplied = documentOf(many('/', { $ref: '#/x-item' }), {
      'x-item': { additionalOperations: many('M', {}) },
    });
    await expect(read(multiplied)).rejects.toThrow('limit of 200000 operations');
  });

  test('one in place of the map of properties gives those properties', async () => {
    const rest = { 'x-pet': { type: 'object', properties: { name: { type: 'string' } } } };
    const schemaOf = async (properties) =>
      (await firstSignature(documentOf({ '/a': { post: jsonBody({ properties }) } }, rest))).bodies[0].schema;
    expect(await schemaOf({ $ref: '#/x-pet/properties' })).toEqual({ properties: rest['x-pet'].properties });
    expect(await schemaOf({ $ref: '#/x-pet' })).toMatchObject({ allOf: [rest['x-pet']] });
    expect(await schemaOf({ $ref: { type: 'string' } })).toEqual({ properties: { $ref: { type: 'string' } } });
  });

  test('a YAML alias cannot make an endless default', async () => {
    const yaml =
      'openapi: 3.0\npaths: {/a: {get: {parameters: [{name: q, in: query, schema: {default: &a [*a, *a]}}]}}}';
    expect((await firstSignature(yaml)).parameters[0].schema).toEqual({});
  });
});

describe('path templates', () => {
  test.each([
    ['/v1/{name=projects/*/keys/*}:cancel', {}, '/v1/{name}:cancel', true],
    ['/files/:name.json', {}, '/files/{name}.json', undefined],
    ['/:all/*name', {}, '/:all/{name}', true],
    ['/v1/{name=*}', {}, '/v1/{name}', undefined],
    ['/v1/{name:[0-9]{4}}/x', {}, '/v1/{name}/x', undefined],
    ['/v1/{name: [^/]+}', {}, '/v1/{name}', undefined],
    ['/v1/{name:.*}', {}, '/v1/{name}', true],
    ['/v1/{name}{?page,size}', {}, '/v1/{name}', undefined],
    ...['+name', 'name+', '*name', '**name', 'name...'].map((inner) => [`/v1/{${inner}}`, {}, '/v1/{name}', true]),
    ['/v1/{name}', { schema: { pattern: '^projects/[^/]+$' } }, '/v1/{name}', true],
    ['/v1/{name}', { schema: { pattern: '^[^/]+$' } }, '/v1/{name}', undefined],
    ['/v1/{name}', { 'x-ms-skip-url-encoding': true }, '/v1/{name}', true],
  ])('%s with %j', async (written, more, path, keepsSlashes) => {
    const parameters = [{ name: 'name', in: 'path', ...more }];
    const signature = await firstSignature(documentOf({ [written]: { get: { parameters } } }));
    expect(signature.path).toBe(path);
    expect(signature.parameters.map((given) => [given.name, given.keepsSlashes])).toEqual([['name', keepsSlashes]]);
  });
});
