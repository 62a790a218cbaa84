import { jsonBytes } from '@postern/protocol/results';
import { type ApiSchema, variantsOf } from '@postern/runner/model';

const MAX_DEPTH = 6;

/** The keys and types of a schema, such as `{"id": "string", "lines": ["object"]}`, as deep as `maxBytes` allows. */
export function outlineSchema(schema: ApiSchema, maxBytes: number): unknown {
  let outline: unknown = typeName(variantsOf(schema));
  for (let depth = 1; depth <= MAX_DEPTH; depth++) {
    const deeper = outlineTo(schema, depth, maxBytes);
    if (jsonBytes(deeper) > maxBytes) break;
    outline = deeper;
  }
  return outline;
}

/** Stops descending once the result is sure to be too large. */
function outlineTo(root: ApiSchema, maxDepth: number, maxBytes: number): unknown {
  let room = maxBytes;
  const visit = (schema: ApiSchema, depth: number, ancestors: ApiSchema[]): unknown => {
    const variants = variantsOf(schema);
    const isOpen = room > 0 && !variants.some((variant) => ancestors.includes(variant));
    const inner = [...ancestors, ...variants];
    const items = variants.find((variant) => variant.items)?.items;
    if (isOpen && items && ancestors.length < 100) return [visit(([items].flat()[0] ?? {}) as ApiSchema, depth, inner)];
    const properties = new Map(
      variants.flatMap(({ properties }) => Object.entries((properties ?? {}) as Record<string, ApiSchema>)),
    );
    if (!isOpen || depth === maxDepth || properties.size === 0) return typeName(variants);
    for (const key of properties.keys()) room -= key.length + '"":"any"'.length;
    return Object.fromEntries(Array.from(properties, ([key, field]) => [key, visit(field, depth + 1, inner)]));
  };
  return visit(root, 0, []);
}

function typeName(variants: ApiSchema[]): string {
  const types = variants.flatMap(({ type, properties }) => type ?? (properties ? 'object' : []));
  return [...new Set(types.filter((type) => typeof type === 'string'))].join('|') || 'any';
}
