import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { argumentKeys, checkArguments, clientSchema, schemaPart, toolNames } from '../dist/index.js';
import { expectAcceptedByClients } from './support/profile';

const FUZZ = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 150) };
const input = (properties, rest = {}) => ({ type: 'object', properties, ...rest });
const shown = (schema) => clientSchema(input({ a: schema })).properties.a;
const checked = async (schema, a) => (await checkArguments(input({ a: schema }), { a })).a;

function tree() {
  const node = input({ name: { type: 'string' } }, { required: ['name'] });
  node.properties.children = { type: 'array', items: node };
  return node;
}

const anyNames = fc.array(
  fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 90, size: 'max' }),
    fc.constantFrom('a', 'a_2', 'a.', 'get_api', '', '__proto__'),
  ),
);

describe('names', () => {
  test('a good name is kept, also against one that is repaired into it', () => {
    expect(toolNames(['pets.list', 'getPet', 'my api!', 'my_api', '2fa', 'add_api', 'café'])).toEqual([
      ...['pets_list', 'getPet', expect.stringMatching(/^my_api_\w+$/), 'my_api', 'api_2fa', 'add_api_2', 'cafe'],
    ]);
    expect(argumentKeys(['body', '$filter', 'ids[]', 'id', 'id', 'body', 'a.b'])).toEqual([
      ...['body', 'filter', 'ids', 'id', 'id_2', 'body_2', 'a.b'],
    ]);
  });

  test('long and non-Latin names do not depend on their neighbours', () => {
    const wanted = [`${'x'.repeat(60)}A`, `${'x'.repeat(60)}B`, '获取用户', '删除用户'];
    expect(toolNames(wanted)).toEqual(wanted.flatMap((name) => toolNames([name])));
    expect(toolNames([wanted[0]], [], { maxLength: 64 })).toEqual([wanted[0]]);
  });

  test('any names become acceptable and unique', () => {
    const property = fc.property(anyNames, (wanted) => {
      const [names, keys] = [toolNames(wanted, ['a']), argumentKeys(wanted)];
      for (const name of names) expect(name).toMatch(/^(?!(a|get_api)$)[a-zA-Z][a-zA-Z0-9_-]{0,47}$/);
      for (const key of keys) expect(key).toMatch(/^(?!__proto__$)[a-zA-Z0-9_.-]{1,64}$/);
      expect([new Set(names).size, new Set(keys).size]).toEqual([wanted.length, wanted.length]);
    });
    fc.assert(property, FUZZ);
  });
});

describe('clientSchema', () => {
  test.each([
    [
      { type: 'string', nullable: true, enum: ['a', 'a'] },
      { type: ['string', 'null'], enum: ['a', null] },
    ],
    [
      { type: 'number', minimum: 1, exclusiveMinimum: true, maximum: '9' },
      { type: 'number', exclusiveMinimum: 1 },
    ],
    [{ type: 'array' }, { type: 'array', items: {} }],
    [{ type: 'string', pattern: '\\_', $id: 'x', 'x-mcp-header': 'H', required: true }, { type: 'string' }],
    [{ oneOf: [{ type: 'string' }, { const: 1 }] }, { anyOf: [{ type: 'string' }, { enum: [1] }] }],
    [input({ id: { readOnly: true }, n: {} }, { required: ['id', 'n'] }), input({ n: {} }, { required: ['n'] })],
    [
      {
        allOf: [
          input({ a: { type: 'string' } }, { additionalProperties: false }),
          input({ a: { minLength: 1 }, b: {} }),
        ],
      },
      input({ a: { type: 'string', minLength: 1 }, b: {} }),
    ],
  ])('%j', (schema, expected) => expect(shown(schema)).toEqual(expected));

  test('a cycle ends in a plain object', () => {
    expect(shown(tree()).properties.children).toEqual({ type: 'array', items: { type: 'object' } });
  });

  test('a huge schema keeps every argument and what is required, says that it was cut, and opens by part', () => {
    const fields = (child) => Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`field${n}`, child]));
    const leaf = input(fields({ type: 'string', description: 'words '.repeat(50) }));
    const needed = input({ deep: input({ code: { enum: ['x'] } }, { required: ['code'] }) }, { required: ['deep'] });
    const body = input(
      { ...fields(input(fields(leaf))), 'a.b': { type: 'array', items: needed } },
      { required: ['a.b'] },
    );
    const schema = input({ body, limit: { type: 'integer' } }, { required: ['body'] });

    const cut = clientSchema(schema);
    expectAcceptedByClients(cut);
    expect(cut.description).toMatch(/get_api/);
    expect(cut.properties.limit).toEqual({ type: 'integer' });
    expect(cut.properties.body.properties['a.b'].items).toEqual(needed);
    expect(schemaPart(schema, 'body.field3.field4')).toBe(leaf);
    expect(schemaPart(schema, 'body.a.b[0].deep.code')).toEqual({ enum: ['x'] });
    expect(() => schemaPart(schema, 'bdy')).toThrow(/Choose from: body, limit/);
  });

  test('any schema, however wrong, becomes one that clients accept, and can be checked against', async () => {
    const { node } = fc.letrec((tie) => {
      const child = fc.oneof({ maxDepth: 3 }, fc.jsonValue({ maxDepth: 1 }), tie('node'));
      const junk = ['enum', 'const', 'default', 'minimum', 'exclusiveMinimum', 'minLength', 'nullable', 'required'];
      const keywords = {
        ...Object.fromEntries(junk.map((key) => [key, fc.jsonValue({ maxDepth: 1 })])),
        ...Object.fromEntries(['allOf', 'oneOf', 'prefixItems'].map((key) => [key, fc.array(child, { maxLength: 2 })])),
        ...{
          items: child,
          additionalProperties: child,
          pattern: fc.string(),
          description: fc.lorem({ maxCount: 200 }),
        },
        type: fc.constantFrom('array', 'object', 'String', 'file', ['array', 'array', 'null']),
        properties: fc.dictionary(fc.string(), child, { maxKeys: 3 }),
      };
      return { node: fc.record(keywords, { requiredKeys: [] }) };
    });
    const property = fc.asyncProperty(node, fc.jsonValue(), async (a, value) => {
      expectAcceptedByClients(clientSchema(input({ a })));
      await checked(a, value).catch((error) => expect(error.type).toBe('invalid_arguments'));
    });
    await fc.assert(property, FUZZ);
  });

  test('a property named __proto__ is left out', () => {
    const { properties } = clientSchema(input({ a: JSON.parse('{"properties":{"__proto__":{"properties":{}}}}') }));
    expect(properties.a).toStrictEqual({ type: 'object' });
  });
});

describe('checkArguments', () => {
  test('fills in sound defaults, and reads null as left out', async () => {
    const schema = input({
      limit: { type: 'integer', default: 10 },
      broken: { type: 'integer', default: 'ten' },
      page: { type: 'integer' },
      note: { type: 'string', nullable: true },
    });
    expect(await checkArguments(schema, { page: null, note: null, extra: 1 })).toEqual({
      limit: 10,
      note: null,
      extra: 1,
    });
  });

  test.each([
    [input({ tags: { type: 'array' } }), '{"tags":"[1]"}', { tags: [1] }],
    [{ anyOf: [{ type: 'object' }, { type: 'string' }] }, '{}', '{}'],
    [{ oneOf: [input({ a: {} }), input({ b: {} })] }, { a: 1, b: 2 }, { a: 1, b: 2 }],
    [{ type: 'string', pattern: '^[\\w\\_]+$' }, 'a b', 'a b'],
    [{ type: 'string', pattern: '^(a+)+$' }, `${'a'.repeat(50)}!`, `${'a'.repeat(50)}!`],
    [{ type: 'string', format: 'date-time' }, 'yesterday', 'yesterday'],
    [{ type: 'number', multipleOf: 0.01 }, 19.99, 19.99],
    [input({ id: { readOnly: true } }, { required: ['id'] }), {}, {}],
  ])('%j accepts %j', async (schema, value, expected) => expect(await checked(schema, value)).toEqual(expected));

  test.each([
    [{ type: 'integer', minimum: 1 }, 0, 'a must be an integer with minimum 1'],
    [{ type: 'string', enum: ['x', 'y'] }, 'z', 'a must be one of "x", "y"'],
    [{ type: 'string', pattern: '^\\d+$' }, 'z', 'a must be a string with pattern ^\\d+$'],
    [{ type: 'object' }, '{oops', 'a must be an object'],
    [{ anyOf: [{ type: 'integer' }, { enum: [''] }] }, true, 'a must be an integer, or one of ""'],
    [{ anyOf: [{ enum: [''] }, tree()] }, { name: 'x', children: [{}] }, 'a.children[0].name is required (a string)'],
    [input({ b: {} }, { additionalProperties: false }), { c: 1 }, 'a.c is unknown (known here: b)'],
  ])('%j refuses %j', (schema, value, reason) =>
    expect(checked(schema, value)).rejects.toMatchObject({
      type: 'invalid_arguments',
      message: `Invalid arguments: ${reason}.`,
    }),
  );

  test('subtypes that inherit from the schema that lists them are offered and checked', async () => {
    const pet = input({ kind: { type: 'string' } }, { required: ['kind'] });
    pet.oneOf = ['purrs', 'barks'].map((key) => ({
      allOf: [pet, input({ [key]: { type: 'boolean' } }, { required: [key] })],
    }));
    expect(shown(pet).anyOf.map(({ properties }) => Object.keys(properties))).toEqual([
      ['kind', 'purrs'],
      ['kind', 'barks'],
    ]);
    expect(await checked(pet, { kind: 'dog', barks: true })).toEqual({ kind: 'dog', barks: true });
    await expect(checked(pet, { kind: 'dog' })).rejects.toThrow(/is required/);
  });

  test('a deep value under nested alternatives is checked without trying every combination', async () => {
    const node = {};
    node.anyOf = [input({ next: node }), input({ next: node })];
    const nest = (depth, end) => (depth ? { next: nest(depth - 1, end) } : end);
    await expect(checked(node, nest(60, 1))).rejects.toThrow(/next must be an object/);
    expect(await checked(node, nest(300, {}))).toEqual(nest(300, {}));
  });
});
