import { jsonBytes } from '@postern/protocol/results';
import { type ApiSchema, variantsOf } from '@postern/runner/model';

const MAX_DEPTH = 6;
const MAX_VARIANTS = 500;
const MAX_ENUM_VALUES = 20;

/** The keys, types and enums of a schema, such as `{"id": "string", "state": "'open'|'paid'"}`, as deep as `maxBytes` allows. */
export function outlineSchema(schema: ApiSchema, maxBytes: number): unknown {
  let outline: unknown = typeName(variantsOf(schema));
  // Enums are worth more than depth, but not more than the first keys.
  const steps = [
    [1, typeName] as const,
    ...Array.from({ length: MAX_DEPTH }, (_, at) => [at + 1, enumOrType] as const),
  ];
  for (const [depth, describe] of steps) {
    const fuller = outlineTo(schema, depth, maxBytes, describe);
    if (jsonBytes(fuller) > maxBytes) break;
    outline = fuller;
  }
  return outline;
}

/** Stops descending once the result is sure to be too large. */
function outlineTo(root: ApiSchema, maxDepth: number, maxBytes: number, describe: typeof typeName): unknown {
  let room = maxBytes;
  const visit = (schema: ApiSchema, depth: number, ancestors: Set<ApiSchema>[]): unknown => {
    const variants = variantsOf(schema).slice(0, MAX_VARIANTS);
    const isOpen = room > 0 && !ancestors.some((above) => variants.some((variant) => above.has(variant)));
    const inner = [...ancestors, new Set(variants)];
    const items = variants.find((variant) => variant.items)?.items;
    if (isOpen && items && ancestors.length < 100) return [visit(([items].flat()[0] ?? {}) as ApiSchema, depth, inner)];
    const properties = new Map(
      variants.flatMap(({ properties }) => Object.entries((properties ?? {}) as Record<string, ApiSchema>)),
    );
    if (!isOpen || depth === maxDepth || properties.size === 0) return describe(variants);
    for (const key of properties.keys()) room -= key.length + '"":"any"'.length;
    return Object.fromEntries(Array.from(properties, ([key, field]) => [key, visit(field, depth + 1, inner)]));
  };
  return visit(root, 0, []);
}

function typeName(variants: ApiSchema[]): string {
  const types = variants.flatMap(({ type, properties }) => type ?? (properties ? 'object' : []));
  return [...new Set(types.filter((type) => typeof type === 'string'))].join('|') || 'any';
}

function enumOrType(variants: ApiSchema[]): string {
  const listed = variants.flatMap((variant) => variant.enum ?? variant.const ?? []);
  const values = [...new Set(listed)].filter((value) => typeof value !== 'object');
  if (values.length === 0) return typeName(variants);
  const shown = values.slice(0, MAX_ENUM_VALUES).map((value) => (typeof value === 'string' ? `'${value}'` : value));
  // Another branch may take any value of its type.
  const isSettled = (variant: ApiSchema) => variant.enum || variant.const || variant.allOf;
  const others = typeName(variants.filter((variant) => !isSettled(variant)));
  const more = values.length > MAX_ENUM_VALUES ? ['…'] : [];
  return [...shown, ...more, ...(others === 'any' ? [] : [others])].join('|');
}
