import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect } from 'vitest';

const validators = [Ajv, Ajv2020].map((Validator) => new Validator({ strict: false, validateFormats: false }));

function* subschemas(schema) {
  if (typeof schema !== 'object') return;
  yield schema;
  const { properties = {}, anyOf = [], items, additionalProperties } = schema;
  for (const child of [...Object.values(properties), ...anyOf, items, additionalProperties]) yield* subschemas(child);
}

/** The rules that the strictest clients have for a tool's input schema. */
export function expectAcceptedByClients(schema) {
  expect(schema).toMatchObject({ type: 'object', properties: {} });
  expect(Object.keys(schema).filter((key) => /^(oneOf|anyOf|allOf|not)$/.test(key))).toEqual([]);
  expect(Buffer.byteLength(JSON.stringify(schema))).toBeLessThan(5000);
  for (const validator of validators) validator.compile(schema);
  for (const node of subschemas(schema)) {
    expect(Object.keys(node).filter((key) => /^(\$|x-|nullable)/.test(key))).toEqual([]);
    if ([node.type].flat().includes('array')) expect(node).toHaveProperty('items');
  }
}
