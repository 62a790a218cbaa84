import fc from 'fast-check';

/** A value for a schema that clients accept: what is required, and with `everything` each top-level property too. */
export function exampleOf(schema, everything = false) {
  if (schema.enum) return schema.enum.find((value) => value !== null && value !== '') ?? schema.enum[0];
  const [type] = [schema.type ?? []].flat().filter((name) => name !== 'null');
  if (schema.anyOf) {
    const { anyOf, ...own } = schema;
    const branch = anyOf.find((candidate) => candidate.type !== 'null') ?? anyOf[0];
    const required = [...(own.required ?? []), ...(branch.required ?? [])];
    return exampleOf({ ...own, ...branch, required, properties: { ...own.properties, ...branch.properties } });
  }
  if (type === 'boolean') return true;
  if (type === 'integer' || type === 'number')
    return Math.min(Math.max(schema.minimum ?? 1, (schema.exclusiveMinimum ?? 0) + 1), schema.maximum ?? 1e15);
  if (type === 'array')
    return Array.from({ length: schema.minItems || 1 }, (_, index) => distinct(exampleOf(schema.items), index));
  if (type === 'object') {
    const all = Object.keys(schema.properties ?? {});
    const keys = everything
      ? all
      : [...new Set([...(schema.required ?? []), ...all.slice(0, schema.minProperties || 1)])];
    return Object.fromEntries(keys.map((key) => [key, exampleOf(schema.properties?.[key] ?? {})]));
  }
  if (!schema.pattern) return 'a1'.padEnd(schema.minLength ?? 0, '1').slice(0, schema.maxLength);
  const fits = (text) =>
    text.length >= (schema.minLength || 1) && text.length <= (schema.maxLength ?? 1000) && !/^\.+$/.test(text);
  return fc.sample(fc.stringMatching(new RegExp(schema.pattern)).filter(fits), { seed: 1, numRuns: 1 })[0];
}

function distinct(value, index) {
  if (index === 0 || typeof value !== 'object') return index === 0 ? value : value + index;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, typeof item === 'string' ? item + index : item]),
  );
}
