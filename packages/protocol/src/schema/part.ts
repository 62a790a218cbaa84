import type { JsonSchema } from '../backend/api';
import { ToolError } from '../backend/call';
import { firstOf } from './faults';
import { shapeOf } from './shape';

/**
 * The schema at a dotted path of property names, looking through arrays and alternatives on the way.
 *
 * @example clientSchema(schemaPart(schema, 'body.items.price'))
 */
export function schemaPart(schema: JsonSchema, part: string): JsonSchema {
  let current: unknown = schema;
  let rest = `${part.replace(/\[\d*\]/g, '')}.`;
  while (rest) {
    const properties = reachableProperties(current);
    const keys = [...new Set(properties.map(([key]) => key))];
    // A key may hold dots itself, so the longest that fits is meant.
    const [key] = keys.filter((key) => rest.startsWith(`${key}.`)).sort((a, b) => b.length - a.length);
    if (key === undefined) {
      const choice = keys.length ? `Choose from: ${firstOf(keys, 50)}.` : 'What comes before it has no parts.';
      throw new ToolError('unknown_part', `The schema has no part "${rest.slice(0, -1)}" there. ${choice}`);
    }
    const found = [...new Set(properties.filter(([name]) => name === key).map(([, schema]) => schema))];
    current = found.length === 1 ? found[0] : { anyOf: found };
    rest = rest.slice(key.length + 1);
  }
  return current as JsonSchema;
}

function reachableProperties(schema: unknown): [string, unknown][] {
  const shapes = new Set([shapeOf(schema)]);
  for (const { items, alternatives } of shapes) for (const next of [items, ...alternatives]) shapes.add(shapeOf(next));
  return [...shapes].flatMap(({ properties }) => [...properties]);
}
