import type { JsonSchema } from '../backend/api';
import { isRecord } from './json';

/**
 * One level of a schema, whichever draft of JSON Schema or OpenAPI it was written in. Children stay as they were
 * written until they are asked for, so a huge or cyclic schema costs only what is looked at.
 */
export interface Shape {
  /** Empty when any type will do. */
  types: string[];
  /** Keywords about the value itself, valid as draft-07 and as 2020-12. */
  rules: JsonSchema;
  description?: string;
  readOnly: boolean;
  properties: Map<string, unknown>;
  required: string[];
  /** The schema of other properties, or `false` if there may be none. */
  others?: unknown;
  /** It says that there may be other properties, where most schemas are only silent about them. */
  invitesOthers?: boolean;
  items?: unknown;
  /** From `anyOf` and `oneOf` alike, since real documents have branches that overlap. */
  alternatives: unknown[];
}

export const TYPES = new Set(['string', 'number', 'integer', 'boolean', 'object', 'array', 'null']);

const isCount = (value: unknown) => Number.isInteger(value) && (value as number) >= 0;
const isText = (value: unknown) => typeof value === 'string';

/** The keywords that are passed on, each with the test of a well-formed value. */
export const RULES = new Map<string, (value: unknown) => boolean>([
  ['default', (value) => value !== undefined],
  ['format', isText],
  ['contentEncoding', isText],
  ['contentMediaType', isText],
  ['pattern', isPattern],
  ['minimum', Number.isFinite],
  ['maximum', Number.isFinite],
  ['exclusiveMinimum', Number.isFinite],
  ['exclusiveMaximum', Number.isFinite],
  ['multipleOf', (value) => Number.isFinite(value) && (value as number) > 0],
  ['minLength', isCount],
  ['maxLength', isCount],
  ['minItems', isCount],
  ['maxItems', isCount],
  ['minProperties', isCount],
  ['maxProperties', isCount],
  ['uniqueItems', (value) => value === true],
]);

const ANYTHING: Shape = {
  types: [],
  rules: {},
  readOnly: false,
  properties: new Map(),
  required: [],
  alternatives: [],
};

/** Marks the schema of a JSON Merge Patch, as in `{ 'x-merge-patch': true, allOf: [resource] }`. */
const MERGE_PATCH = 'x-merge-patch';
/** On a branch: the properties that the schema around it declares read-only. */
const READ_ONLY_KEYS = 'x-read-only-keys';

const MAX_EXTENSIONS = 8;
const MAX_PARTS = 500;

const shapes = new WeakMap<object, Shape>();
const extensions = new WeakMap<object, Map<string, JsonSchema>>();

export function shapeOf(schema: unknown): Shape {
  if (!isRecord(schema)) return ANYTHING;
  let shape = shapes.get(schema);
  if (!shape) {
    shape = readShape(partsOf(schema));
    if (schema[MERGE_PATCH]) shape = asMergePatch(shape);
    shapes.set(schema, shape);
  }
  return shape;
}

/** The properties that a caller may be asked for, and those of them that must be given. */
export function writableProperties({ properties, required }: Shape) {
  // `__proto__` would be lost as the key of an object.
  const isWritable = (key: string) => key !== '__proto__' && !shapeOf(properties.get(key)).readOnly;
  return { keys: [...properties.keys()].filter(isWritable), required: required.filter(isWritable) };
}

/** The schema, then all that its `allOf` reaches, each once. */
function partsOf(schema: JsonSchema): JsonSchema[] {
  if (!schema.allOf) return [schema];
  const parts = new Set([schema]);
  for (const part of parts) {
    if (parts.size > MAX_PARTS) break;
    for (const next of list(part.allOf).filter(isRecord)) parts.add(next);
  }
  return [...parts];
}

function readShape(parts: JsonSchema[]): Shape {
  // Where parts disagree, the outer one wins.
  const merged: JsonSchema = parts.length === 1 ? (parts[0] as JsonSchema) : Object.assign({}, ...parts.toReversed());
  // A subtype inherits its parent's list of subtypes, which says nothing more about it.
  const branches = list(merged.anyOf ?? merged.oneOf);
  const alternatives = branches.some((branch) => parts.includes(branch as JsonSchema)) ? [] : branches;
  const nullable = merged.nullable === true || merged['x-nullable'] === true;
  const types = readTypes(merged, nullable);
  // `additionalProperties` knows only the properties beside it, and would refuse those of other parts.
  const standsAlone =
    parts.filter((part) => part.properties).length < 2 && !branches.length && !merged.patternProperties;
  const tuple = merged.prefixItems ?? (Array.isArray(merged.items) ? merged.items : undefined);
  const properties = readProperties(parts);
  const required = [...new Set(parts.flatMap((part) => list(part.required).filter(isText)))];
  // `required` holds for responses only where a property is read-only, on whichever side of a union that is said.
  const inherited = list(merged[READ_ONLY_KEYS]);
  const readOnlyKeys = alternatives.length ? [...new Set([...inherited, ...parts.flatMap(readOnlyKeysOf)])].sort() : [];
  const waived = new Set(
    required.length ? [...inherited, ...alternatives.filter(isRecord).flatMap(partsOf).flatMap(readOnlyKeysOf)] : [],
  );
  const choices = readOnlyKeys.length
    ? alternatives.map((branch) => extended(branch, { [READ_ONLY_KEYS]: readOnlyKeys }))
    : alternatives;
  return {
    types,
    rules: readRules(merged, nullable),
    description: isText(merged.description) ? merged.description.trim() : undefined,
    readOnly: merged.readOnly === true,
    properties,
    required: required.filter((key) => !waived.has(key)),
    others: standsAlone ? merged.additionalProperties : undefined,
    invitesOthers: parts.some((part) => part.additionalProperties || part.patternProperties),
    items: tuple ? { anyOf: [tuple, merged.items || []].flat() } : merged.items,
    alternatives: nullable && choices.length ? [...choices, NULL] : choices,
  };
}

const NULL = { type: 'null' };

function readOnlyKeysOf({ properties }: JsonSchema): string[] {
  const isReadOnly = (schema: unknown) => isRecord(schema) && partsOf(schema).some((part) => part.readOnly === true);
  return isRecord(properties) ? Object.keys(properties).filter((key) => isReadOnly(properties[key])) : [];
}

/** RFC 7396: any field may be left out, and null removes one. A list is replaced whole, so its items stay as they are. */
function asMergePatch(shape: Shape): Shape {
  const { minProperties, maxProperties, default: _default, ...rules } = shape.rules;
  const asField = (schema: unknown) => extended(schema, { [MERGE_PATCH]: true, nullable: true });
  return {
    ...shape,
    rules,
    required: [],
    properties: new Map(Array.from(shape.properties, ([key, schema]) => [key, asField(schema)])),
    others: asField(shape.others),
    alternatives: shape.alternatives.map((branch) => extended(branch, { [MERGE_PATCH]: true })),
  };
}

/** A schema with more keywords. It is the same object each time, so that a cycle stays one. */
function extended(schema: unknown, keywords: JsonSchema): unknown {
  if (!isRecord(schema)) return schema;
  const known = extensions.get(schema) ?? new Map<string, JsonSchema>();
  const key = JSON.stringify(keywords);
  // Nested unions could ask for every combination of their read-only keys.
  if (!known.has(key) && known.size >= MAX_EXTENSIONS) return schema;
  if (!known.has(key)) extensions.set(schema, known.set(key, { ...keywords, allOf: [schema] }));
  return known.get(key);
}

function readTypes({ type, properties, items }: JsonSchema, nullable: boolean): string[] {
  const stated = [type ?? (properties ? 'object' : items && 'array')].flat().map((name) => String(name).toLowerCase());
  const types = stated.filter((name) => TYPES.has(name));
  return [...new Set(nullable && types.length ? [...types, 'null'] : types)];
}

function readRules(schema: JsonSchema, nullable: boolean): JsonSchema {
  const rules: JsonSchema = {};
  const values = schema.const === undefined ? list(schema.enum) : [schema.const];
  if (values.length) {
    const all = nullable ? [...values, null] : values;
    rules.enum = [...new Map(all.map((value) => [JSON.stringify(value), value])).values()];
  }
  for (const keyword in schema) if (RULES.get(keyword)?.(schema[keyword])) rules[keyword] = schema[keyword];
  // Before draft-06, these two were flags on the plain bounds.
  for (const [flag, bound] of FLAGGED_BOUNDS) {
    if (schema[flag] !== true || !(bound in rules)) continue;
    rules[flag] = rules[bound];
    delete rules[bound];
  }
  return rules;
}

const FLAGGED_BOUNDS = [
  ['exclusiveMinimum', 'minimum'],
  ['exclusiveMaximum', 'maximum'],
] as const;

function readProperties(parts: JsonSchema[]): Map<string, unknown> {
  const properties = new Map<string, unknown>();
  for (const part of parts) {
    for (const [key, schema] of isRecord(part.properties) ? Object.entries(part.properties) : []) {
      properties.set(key, properties.has(key) ? { allOf: [properties.get(key), schema] } : schema);
    }
  }
  return properties;
}

/** Validators compile patterns in Unicode mode, which refuses much that other dialects allow. */
function isPattern(value: unknown): boolean {
  try {
    return isText(value) && Boolean(new RegExp(value, 'u'));
  } catch {
    return false;
  }
}

const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
