// `res('items[0].sku')`: a path into the body, in which a name maps over lists, `..name` looks at every depth, and
// each `[?]` takes the next of the functions or patterns that follow the path.

const STEP = /(\.\.)?([^.[\]]+)|\[(\d+|\?)\]/g;

/** Nested lists become one, without gaps. An empty list is nothing. */
function flatten(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  const items = value.flat(Number.POSITIVE_INFINITY).filter((item) => item !== undefined && item !== null);
  return items.length > 0 ? items : undefined;
}

function member(value: unknown, name: string, atAnyDepth: boolean): unknown {
  if (typeof value !== 'object' || value === null) return undefined;
  if (Array.isArray(value)) return value.map((item) => member(item, name, atAnyDepth));
  const own = Reflect.get(value, name);
  if (!atAnyDepth) return own;
  return [own, ...Object.entries(value).map(([key, child]) => (key === name ? undefined : member(child, name, true)))];
}

/** A function that gives `true` keeps the item; any other value of it but `false` takes the item's place. */
function select(value: unknown, selector: unknown): unknown {
  if (!selector) throw new TypeError('Each [?] in the path needs a function or an object after the path.');
  const pick = (item: unknown) => {
    if (item === undefined || item === null) return undefined;
    const result =
      typeof selector === 'function'
        ? selector(item)
        : Object.entries(selector).every(([key, wanted]) => Object(item)[key] === wanted);
    if (typeof result !== 'boolean') return result;
    return result ? item : undefined;
  };
  return Array.isArray(value) ? value.map(pick) : pick(value);
}

export function query(body: unknown, path: string, selectors: unknown[]): unknown {
  let value = body;
  for (const [, deep, name, index = /^\d+$/.test(name ?? '') ? name : undefined] of path
    .replace(/\s+/g, '')
    .matchAll(STEP)) {
    if (value === undefined || value === null) break;
    if (index === '?') value = select(value, selectors.shift());
    else value = index ? Object(value)[index] : member(value, name ?? '', Boolean(deep));
    value = flatten(value);
  }
  return value;
}
