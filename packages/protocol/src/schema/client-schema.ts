import type { JsonSchema } from '../backend/api';
import { clientDescription } from './description';
import { isRecord, jsonBytes } from './json';
import { isPlain } from './plain';
import { type Shape, shapeOf, writableProperties } from './shape';

/** Beyond this, Codex strips a schema's descriptions, and then its structure. */
const MAX_BYTES = 5000;
const MAX_DEPTH = 30;
const CUT_NOTE = 'Some detail is left out. get_api with part opens any argument, such as "body" or "body.field".';

interface Node {
  shape: Shape;
  target: JsonSchema;
  /** What has a lower rank is written first. */
  rank: number;
  ancestors: Shape[];
}

/**
 * A schema that every client accepts, in under `maxBytes`. `schema` may be written for any draft or OpenAPI version,
 * with its references resolved, and may contain itself. What is required and near the top is kept first; a cycle, or
 * a part that does not fit, is left as its bare type. The cost follows `maxBytes`, not the size of `schema`.
 * A schema that needs no change may come back itself.
 */
export function clientSchema(schema: JsonSchema, maxBytes = MAX_BYTES): JsonSchema {
  // A store of thousands of simple APIs is listed much sooner for this.
  if (schema.properties && isPlain(schema) && jsonBytes(schema) < maxBytes) return schema;
  const shape = shapeOf(schema);
  const target = outline(shape);
  if (target.type === 'object') target.properties = {};
  const writer = new SchemaWriter(maxBytes - jsonBytes({ ...target, description: CUT_NOTE }) - 1);
  writer.write({ shape, target, rank: 0, ancestors: [] });
  if (writer.wasCut) target.description = [target.description, CUT_NOTE].filter(Boolean).join(' ');
  return target;
}

/** The least that can stand for a schema. OpenAI and VS Code refuse an array without `items`. */
function outline({ types }: Shape): JsonSchema {
  if (!types.length) return {};
  const type = types.length === 1 ? types[0] : types;
  return types.includes('array') ? { type, items: {} } : { type };
}

/** Grows a schema one keyword at a time, most useful first, for as long as there is room. */
class SchemaWriter {
  wasCut = false;
  #room: number;
  readonly #stepsByRank: (() => void)[][] = [];

  constructor(room: number) {
    this.#room = room;
  }

  write(root: Node) {
    this.#fill(root);
    // Steps add further steps, always at their own rank or a later one.
    for (const steps of this.#stepsByRank) for (const step of steps ?? []) step();
  }

  #later(rank: number, step: () => void) {
    this.#stepsByRank[rank] ??= [];
    this.#stepsByRank[rank].push(step);
  }

  #put(target: JsonSchema, key: string, value: unknown): boolean {
    const bytes = jsonBytes(key) + jsonBytes(value) + ':,'.length;
    if (bytes > this.#room) {
      this.wasCut = true;
      return false;
    }
    this.#room -= bytes;
    target[key] = value;
    return true;
  }

  #descend(parent: Node, schema: unknown, target: JsonSchema, rank: number) {
    const shape = shapeOf(schema);
    const ancestors = [...parent.ancestors, parent.shape];
    if (ancestors.includes(shape) || ancestors.length > MAX_DEPTH) return;
    this.#later(rank, () => this.#fill({ shape, target, rank, ancestors }));
  }

  /** Writes a schema that stands under `key`, if there is room for its outline. */
  #child(parent: Node, holder: JsonSchema, key: string, schema: unknown, rank: number) {
    const target = outline(shapeOf(schema));
    if (this.#put(holder, key, target)) this.#descend(parent, schema, target, rank);
  }

  #fill(node: Node) {
    const { shape, target, rank } = node;
    const { rules, description, items, alternatives } = shape;
    this.#fillProperties(node);
    if (items) this.#child(node, target, 'items', items, rank);
    for (const keyword in rules) this.#put(target, keyword, rules[keyword]);

    const branches = alternatives.map((alternative) => outline(shapeOf(alternative)));
    if (branches.length && this.#put(target, 'anyOf', branches)) {
      for (const [index, branch] of branches.entries()) this.#descend(node, alternatives[index], branch, rank);
    }

    if (!description) return;
    // The first words now, and the rest if there is room left after the structure.
    const start = clientDescription(description, 120);
    this.#later(rank + 1, () => {
      if (!this.#put(target, 'description', start) || start === description) return;
      this.#later(rank + 4, () => this.#put(target, 'description', clientDescription(description, 900)));
    });
  }

  #fillProperties(node: Node) {
    const { shape, target, rank, ancestors } = node;
    const { keys, required } = writableProperties(shape);
    if (required.length) this.#put(target, 'required', required);
    if (isRecord(shape.others)) this.#child(node, target, 'additionalProperties', shape.others, rank + 1);
    if (!keys.length && shape.others !== false) return;

    const properties: JsonSchema = {};
    if (!this.#put(target, 'properties', properties)) return;
    const isRequired = new Set(required);
    const add = (key: string, at: number) => this.#child(node, properties, key, shape.properties.get(key), at);
    const addOptional = () => {
      for (const key of keys) if (!isRequired.has(key)) add(key, rank + 1);
      const isComplete = keys.every((key) => Object.hasOwn(properties, key));
      if (shape.others === false && isComplete) this.#put(target, 'additionalProperties', false);
    };
    for (const key of keys) if (isRequired.has(key)) add(key, rank);
    // Every argument is named before any is described.
    if (ancestors.length) this.#later(rank + 1, addOptional);
    else addOptional();
  }
}
