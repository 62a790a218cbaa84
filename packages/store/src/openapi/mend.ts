import type { ApiSchema } from '@postern/runner/model';

const BOUND = /^((min|max)(imum|Length|Items|Properties)|exclusiveM(in|ax)imum|multipleOf)$/;
const LITERAL = /^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$/;

/** Documents write `1` for a string, `"1"` for a number, and an array's items as its values. No value would pass. */
export function mendValues(schema: ApiSchema): void {
  const { type } = schema;
  for (const [keyword, value] of Object.entries(schema)) {
    if (keyword === 'default' || keyword === 'const') schema[keyword] = ofType(value, type);
    else if (typeof value === 'string' && BOUND.test(keyword)) schema[keyword] = ofType(value, 'number');
  }
  if (!Array.isArray(schema.enum)) return;
  schema.enum = type === 'array' ? schema.enum.filter(Array.isArray) : schema.enum.map((value) => ofType(value, type));
}

function ofType(value: unknown, type: unknown): unknown {
  if (type === 'string') return typeof value === 'object' ? value : String(value);
  const isLiteralType = type === 'integer' || type === 'number' || type === 'boolean';
  return isLiteralType && typeof value === 'string' && LITERAL.test(value) ? JSON.parse(value) : value;
}
