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
    [{ type: 'number', multipleOf: 0.01 }, -123456789012.34, -123456789012.34],
    [{ type: 'number', multipleOf: 1e-8 }, 3e-7, 3e-7],
    [input({ id: { readOnly: true } }, { required: ['id'] }), {}, {}],
    [input({ id: { readOnly: true } }, { anyOf: [{ oneOf: [{ required: ['id', 'n'] }] }] }), { n: 1 }, { n: 1 }],
    [{ required: ['id'], oneOf: [input({ id: { allOf: [{ readOnly: true }] } })] }, {}, {}],
    [{ type: 'array', items: { type: 'number' } }, ['3', '-0.5'], [3, -0.5]],
    [{ enum: [1, 2] }, '2', 2],
    [{ type: 'string', format: 'int64' }, 7, '7'],
    [{ anyOf: [input({ n: { type: 'integer' } }), input({ n: { type: 'string' } })] }, { n: '3' }, { n: '3' }],
  ])('%j accepts %j', async (schema, value, expected) => expect(await checked(schema, value)).toEqual(expected));

  test.each([
    [{ type: 'integer', minimum: 1 }, 0, 'a must be an integer with minimum 1'],
    [{ type: 'string', enum: ['x', 'y'] }, 'z', 'a must be one of "x", "y"'],
    [{ type: 'string', pattern: '^\\d+$' }, 'z', 'a must be a string with pattern ^\\d+$'],
    [{ type: 'object' }, '{oops', 'a must be an object'],
    [{ anyOf: [{ type: 'integer' }, { enum: [''] }] }, true, 'a must be an integer, or one of ""'],
    [{ anyOf: [{ enum: [''] }, tree()] }, { name: 'x', children: [{}] }, 'a.children[0].name is required (a string)'],
    [input({ b: {} }, { additionalProperties: false }), { c: 1 }, 'a.c is unknown (known here: b)'],
    [
      input({ name: {} }, { additionalProperties: false }),
      { nmae: 1 },
      'a.nmae is unknown (did you mean name? known here: name)',
    ],
    [{ type: 'number', multipleOf: 0.01 }, 19.991, 'a must be a number with multipleOf 0.01'],
    [{ type: 'integer' }, '3.5', 'a must be an integer'],
    [{ type: 'integer' }, '007', 'a must be an integer'],
    [{ type: 'integer' }, '9007199254740993', 'a must be an integer'],
    [{ oneOf: [tree(), input({}, { required: ['id'] })] }, 1, 'a must be an object with name, or an object with id'],
    [
      {
        oneOf: [input({ kind: { const: 'card' } }), input({ kind: { const: 'bank' } }, { required: ['iban', 'bic'] })],
      },
      { kind: 'bank' },
      'a fits none of its forms: (1) iban is required (a value), bic is required (a value) or (2) kind must be one of "card"',
    ],
  ])('%j refuses %j', (schema, value, reason) =>
    expect(checked(schema, value)).rejects.toMatchObject({
      type: 'invalid_arguments',
      message: `Invalid arguments: ${reason}.`,
    }),
  );

  test('digits in quotes, and in JSON text, keep every digit for a backend that takes bigint', async () => {
    const schema = input({ id: { type: 'integer', minimum: 1 }, ids: { type: 'array' }, code: { type: 'string' } });
    const property = fc.asyncProperty(fc.bigInt({ min: 2n ** 53n, max: 2n ** 64n }), async (id) => {
      const given = { id: `${id}`, ids: `["\\"${id}", -${id}, 0.${id}]`, code: id };
      expect(await checkArguments(schema, given, { bigint: true })).toEqual({
        id,
        ids: [`"${id}`, -id, Number(`0.${id}`)],
        code: `${id}`,
      });
    });
    await fc.assert(property, FUZZ);
  });

  test('a merge patch may leave out or remove any field, but the items of a list are whole', async () => {
    const resource = tree();
    resource.properties.parent = resource;
    const patch = { 'x-merge-patch': true, allOf: [resource] };
    const value = { name: null, parent: { parent: { name: null }, children: null } };
    expect(await checked(patch, value)).toEqual(value);
    expect(shown(patch).properties.name).toEqual({ type: ['string', 'null'] });
    await expect(checked(patch, { children: [{ name: null }] })).rejects.toThrow('a.children[0].name must be a string');
  });

  describe('warnings', () => {
    async function warnings(schema, a) {
      const heard = [];
      await checkArguments(input({ a: schema }), { a }, { warn: (message) => heard.push(message) });
      return heard;
    }

    test('a field that no branch lists is named once, with its near match', async () => {
      const item = input({ due_date: {} }, { anyOf: [input({ title: {} }), input({ labels: {} })] });
      const list = { type: 'array', items: item };
      expect(await warnings(list, [{ due_date: 1, title: 1, labels: 1 }])).toEqual([]);
      expect(await warnings(list, [{ dueDate: 1, lables: 1, colour: 1 }, { dueDate: 1 }])).toEqual([
        'a[0].dueDate is not a field of this API. Did you mean due_date?',
        'a[0].lables is not a field of this API. Did you mean labels?',
        'The API does not list a[0].colour, and may ignore what is given.',
      ]);
      expect(await warnings(input({ title: {} }, { additionalProperties: true }), { colour: 1 })).toEqual([]);
    });

    test.each(['./a/b.pdf', 'report.pdf', 'C:\\docs\\a', '~/a', '/data/reports/june', 'docs/summary', '/tmp/x'])(
      '%s is no base64',
      async (path) =>
        expect(await warnings({ description: 'Base64 encoded' }, path)).toEqual([expect.stringMatching(/path/)]),
    );

    test('real base64 is never taken for a path', async () => {
      const property = fc.asyncProperty(fc.uint8Array({ minLength: 18, maxLength: 90 }), async (bytes) => {
        expect(await warnings({ format: 'byte' }, Buffer.from(bytes).toString('base64'))).toEqual([]);
      });
      await fc.assert(property, FUZZ);
    });
  });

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

  test('a chain or a tower of unions ends', async () => {
    let [chain, tower] = [{}, { type: 'string' }];
    for (let n = 0; n < 20_000; n++) chain = { anyOf: [chain] };
    for (let n = 0; n < 30; n++) {
      tower = { oneOf: ['a', 'b', 'c'].map((key) => input({ [key + n]: { readOnly: true } }, { allOf: [tower] })) };
    }
    expect(await checked(chain, 1)).toBe(1);
    await expect(checked(tower, 1)).rejects.toThrow('a must be an object');
    expect(await checked(tower, {})).toEqual({});
  });

  test('a deep value under nested alternatives is checked without trying every combination', async () => {
    const node = {};
    node.anyOf = [input({ next: node }), input({ next: node })];
    const nest = (depth, end) => (depth ? { next: nest(depth - 1, end) } : end);
    await expect(checked(node, nest(60, 1))).rejects.toThrow(/next must be an object/);
    expect(await checked(node, nest(300, {}))).toEqual(nest(300, {}));
  });
});
