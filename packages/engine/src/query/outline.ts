const SAMPLED_ITEMS = 20;
const DEEPEST = 6;
const KEY_LIMITS = [60, 20, 6];

/** The shape of a JSON text, as deep as will fit `limit` characters. */
export function outline(json: string, limit: number): string | undefined {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return undefined;
  }
  let best: string | undefined;
  for (let depth = 1; depth <= DEEPEST; depth++) {
    // Going deeper is worth dropping some keys of a wide object, but not most.
    const keyLimits = best ? KEY_LIMITS.slice(0, -1) : KEY_LIMITS;
    const fitting = keyLimits.map((keys) => shape([value], depth, keys)).find((text) => text.length <= limit);
    if (!fitting) break;
    best = fitting;
  }
  return best;
}

const typeOf = (value: unknown) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);

/** The shape that some values at one place have between them. */
function shape(values: unknown[], depth: number, maxKeys: number): string {
  const shapes = [...new Set(values.map(typeOf))].map((type) => {
    const alike = values.filter((value) => typeOf(value) === type);
    if (type === 'array') return arrayShape(alike as unknown[][], depth, maxKeys);
    return type === 'object' ? objectShape(alike as Record<string, unknown>[], depth, maxKeys) : type;
  });
  return shapes.join(' | ');
}

function arrayShape(arrays: unknown[][], depth: number, maxKeys: number): string {
  const lengths = arrays.map(({ length }) => length);
  const length = [...new Set([Math.min(...lengths), Math.max(...lengths)])].join('-');
  const items = arrays.flatMap((array) => array.slice(0, SAMPLED_ITEMS)).slice(0, SAMPLED_ITEMS);
  if (items.length === 0) return '[]';
  return `[${length} × ${depth > 0 ? shape(items, depth - 1, maxKeys) : '…'}]`;
}

function objectShape(objects: Record<string, unknown>[], depth: number, maxKeys: number): string {
  if (depth <= 0) return '{…}';
  const keys = [...new Set(objects.flatMap(Object.keys))];
  const members = keys.slice(0, maxKeys).map((key) => {
    const values = objects.filter((object) => Object.hasOwn(object, key)).map((object) => object[key]);
    // Quoted where JMESPath needs it too.
    const name = /^[A-Za-z_]\w*$/.test(key) ? key : JSON.stringify(key);
    return `${name}${values.length < objects.length ? '?' : ''}: ${shape(values, depth - 1, maxKeys)}`;
  });
  if (keys.length > maxKeys) members.push(`… ${keys.length - maxKeys} more keys`);
  return `{${members.join(', ')}}`;
}
