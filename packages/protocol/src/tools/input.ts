import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import type { JsonSchema } from '../backend/api';
import { invalidArguments } from '../schema/faults';
import { parseStructure } from '../schema/json';
import { convertLongIntegers, type LongInteger } from '../schema/long-integers';

/** A built-in tool's arguments: the JSON Schema that clients see, and the check behind it. */
export class ToolInput<Output = unknown> {
  readonly schema: JsonSchema;
  readonly #type: z.ZodType<Output>;
  readonly #properties: Map<string, JsonSchema>;

  constructor(type: z.ZodType<Output>) {
    const { properties = {}, required = [] } = z.toJSONSchema(type, { io: 'input', override: simplify });
    this.schema = { type: 'object', properties, required, additionalProperties: false };
    this.#type = type;
    this.#properties = new Map(Object.entries(properties as Record<string, JsonSchema>));
  }

  parse(given: Record<string, unknown>, longInteger: LongInteger = String): Output {
    const result = this.#type.safeParse(this.#tidy(given, longInteger), { error: (issue) => this.#explain(issue) });
    if (result.success) return result.data;
    throw invalidArguments(result.error.issues.map(({ path, message }) => `${toDotPath(path)} ${message}`.trim()));
  }

  /** Clients write "left out" as null or as blank text, and some send an object as JSON text. */
  #tidy(given: Record<string, unknown>, longInteger: LongInteger) {
    const entries = Object.entries(convertLongIntegers(given, longInteger)).flatMap(([key, value]) => {
      const { type, minLength } = this.#properties.get(key) ?? {};
      if (value === null || (minLength && typeof value === 'string' && !value.trim())) return [];
      return [[key, type === 'object' || type === 'array' ? parseStructure(value, longInteger) : value]];
    });
    return Object.fromEntries(entries);
  }

  #explain(issue: z.core.$ZodRawIssue) {
    if (issue.input === undefined) return 'is required';
    const unit = issue.origin === 'string' ? ' characters long' : '';
    switch (issue.code) {
      case 'invalid_type':
        return `must be of type ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
      case 'invalid_value':
        return `must be one of ${issue.values.join(', ')}`;
      case 'too_small':
        return `must be at least ${issue.minimum}${unit}`;
      case 'too_big':
        return `must be at most ${issue.maximum}${unit}`;
      case 'unrecognized_keys':
        return `unknown argument ${issue.keys.join(', ')} (it takes ${[...this.#properties.keys()].join(', ') || 'none'})`;
    }
  }
}

const TYPE_NAMES: Record<string, string> = { int: 'integer', record: 'object' };

/** Leaves out what zod states and no client needs, since every byte of the tool list is paid for in each chat. */
function simplify({ jsonSchema }: { jsonSchema: JsonSchema }) {
  delete jsonSchema.propertyNames;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.oneOf) {
    Object.assign(jsonSchema, { type: 'object', anyOf: jsonSchema.oneOf });
    delete jsonSchema.oneOf;
  }
}
