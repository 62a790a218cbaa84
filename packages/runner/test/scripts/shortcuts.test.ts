// The quick paths of assertions, against the libraries that they stand in for.
import Ajv from 'ajv';
import chai from 'chai';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checks } from '../../../../test/support/properties';
import { surelyFits } from '../../src/sandbox/worker/schema';
import { setUp } from './support';

const oneOf = (text) => fc.constantFrom(...text.split(/\s+/));

const value =
  oneOf(`0 -0 1 2 NaN '' 'a' 'ab' '1' true false null undefined [] [1] [1,2] [[1]] ['a'] [NaN] {} {a:1} {a:[1]}
  {a:undefined} {length:1} /a/ /a/g 'number' 'String' 'object' 'array' 'null' 'length'`);
const link = oneOf('.to .be .and .have .that .not .not .deep .own .nested .a .include .lengthOf');
const word = fc.oneof(
  oneOf('.true .false .null .undefined .exist .empty .ok'),
  fc
    .tuple(
      oneOf('equal eql above below least most oneOf match a an lengthOf include contain property keys'),
      fc.array(value, { minLength: 1, maxLength: 2 }),
    )
    .map(([name, args]) => `.${name}(${args})`),
);
const chain = fc
  .array(fc.tuple(fc.array(link, { maxLength: 2 }), word), { minLength: 1, maxLength: 2 })
  .map((steps) => steps.flat(2).join(''));
// An assertion that is kept and used twice remembers what its first use did to it.
const statement = fc
  .tuple(value, fc.array(chain, { minLength: 1, maxLength: 2 }))
  .map(([subject, chains]) => `const it = expect(${subject}); ${chains.map((words) => `it${words};`).join(' ')}`);

const verdicts = (statements) =>
  `[${statements.map((code) => `() => { ${code} }`)}].map((check) => {
    try { check(); return 'passes'; } catch (error) { return error.name === 'AssertionError' ? error.message : 'throws'; }
  })`;

test('assertions pass and fail as in Chai itself, with its messages', { timeout: 600_000 }, async () => {
  const { logged } = await setUp();
  Object.assign(chai.config, { truncateThreshold: 256, useProxy: false });
  const property = fc.asyncProperty(fc.array(statement, { minLength: 300, maxLength: 300 }), async (statements) => {
    const [ours] = await logged(`const { expect } = pm; console.log(${verdicts(statements)})`);
    const theirs = new Function('expect', `return ${verdicts(statements)}`)(chai.expect);
    const labelled = (results) => results.map((result, index) => `${statements[index]} ${result}`);
    expect(labelled(JSON.parse(ours))).toEqual(labelled(theirs));
  });
  await fc.assert(property, { ...checks(15), endOnFailure: true });
});

test('a word that a script overwrites is the one that runs', async () => {
  const { logged } = await setUp();
  const script = `require('chai').Assertion.overwriteMethod('equal', () => (value) => console.log('mine', value));
    pm.expect(1).to.equal(1)`;
  expect(await logged(script)).toEqual(['mine 1']);
});

const name = oneOf('a b toString');
const primitive = fc.constantFrom(0, 1, 1.5, -1, '', 'a', 'ab', '😀', 'a@b.test', true, null);
const { data, schema } = fc.letrec((tie) => {
  const small = { maxDepth: 3 };
  const list = fc.array(tie('schema'), { maxLength: 2 });
  const type = oneOf('string number integer boolean null array object any');
  const keywords = {
    type: fc.oneof(type, fc.array(type, { maxLength: 2 })),
    enum: fc.array(tie('data'), { maxLength: 2 }),
    required: fc.array(name, { maxLength: 2 }),
    properties: fc.dictionary(name, tie('schema'), { maxKeys: 2 }),
    definitions: fc.dictionary(name, tie('schema'), { maxKeys: 2 }),
    additionalProperties: tie('schema'),
    items: tie('schema'),
    allOf: list,
    anyOf: list,
    $ref: oneOf('#/definitions/a #/definitions/b #'),
    $schema: oneOf('http://json-schema.org/draft-07/schema# http://json-schema.org/draft-04/schema#'),
    format: oneOf('email date int32'),
    pattern: oneOf('^a b$ ('),
  };
  const others = 'const default title examples minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength';
  const entry = fc.oneof(...Object.entries(keywords).map(([keyword, given]) => fc.tuple(fc.constant(keyword), given)), {
    weight: 5,
    arbitrary: fc.tuple(oneOf(`${others} minItems maxItems nullable`), primitive),
  });
  return {
    data: fc.oneof(small, primitive, fc.array(tie('data'), { maxLength: 2 }), fc.dictionary(name, tie('data'))),
    schema: fc.oneof(small, fc.boolean(), {
      weight: 5,
      arbitrary: fc.array(entry, { maxLength: 3 }).map(Object.fromEntries),
    }),
  };
});

test('data is taken to fit a schema only where Ajv says that it does', { timeout: 600_000 }, () => {
  const ajv = new Ajv({ allErrors: true, logger: false });
  let confirmed = 0;
  const property = fc.property(schema, fc.array(data, { minLength: 5, maxLength: 5 }), (given, samples) => {
    const text = JSON.stringify(given);
    for (const sample of samples.map((each) => JSON.stringify(each))) {
      if (!surelyFits(text, () => sample)) continue;
      confirmed++;
      expect(ajv.validate(JSON.parse(text), JSON.parse(sample))).toBe(true);
    }
  });
  fc.assert(property, checks(2000));
  expect(confirmed).toBeGreaterThan(100);
});
