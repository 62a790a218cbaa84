const BUILT_IN_NAMES = [
  'list_workspaces',
  'list_collections',
  'list_environments',
  'list_requests',
  'run_request',
  'run_collection',
  'preview_request',
  'get_run',
  'search_apis',
  'list_apis',
  'list_apis_by_tag',
  'get_api',
  'call_api',
  'add_api',
  'update_api',
  'delete_api',
  'enable_api',
  'disable_api',
  'list_vars',
  'get_var',
  'set_var',
  'delete_var',
  'read_response',
] as const;

/** `run_code` is not reserved: it gives way to an API that has its name. */
export type BuiltInName = (typeof BUILT_IN_NAMES)[number] | 'run_code';

const TOOL_NAME = /^[a-zA-Z][\w-]*$/;
const USUAL_KEY = /^[a-zA-Z][\w.-]{0,63}$/;
/** OpenAI, VS Code and Claude Desktop stop here, for names and argument keys alike. */
const MAX_LENGTH = 64;
/** Cursor takes 60 characters for the server's name and the tool's together. */
const MAX_GENERATED_LENGTH = 48;

/** Why a caller may not give an API this name. */
export function nameFault(name: string): string | undefined {
  if (BUILT_IN_NAMES.some((builtIn) => builtIn === name)) return `must not be that of a built-in tool, as ${name} is`;
  if (TOOL_NAME.test(name) && name.length <= MAX_LENGTH) return undefined;
  return `must be a letter followed by letters, digits, _ or -, and at most ${MAX_LENGTH} characters long`;
}

/**
 * A tool name that every client accepts for each wanted name, in the same order. They are unique, the same on every
 * start, and never a built-in tool's or one of `taken`. A name that is fine already is kept.
 *
 * @example toolNames(['pets.list', 'getPet']) // ['pets_list', 'getPet']
 */
export function toolNames(
  wanted: readonly string[],
  taken: Iterable<string> = [],
  { maxLength = MAX_GENERATED_LENGTH } = {},
): string[] {
  return assign(wanted, new Set([...BUILT_IN_NAMES, ...taken]), maxLength, (name) => {
    if (TOOL_NAME.test(name)) return name;
    const plain = replaceRuns(name, /[^\w-]+/);
    return TOOL_NAME.test(plain) ? plain : `api${plain && '_'}${plain}`;
  });
}

/**
 * An argument key that every client accepts for each wire name. The order is kept, so the index maps a key back.
 *
 * @example argumentKeys(['$filter', 'id', 'id']) // ['filter', 'id', 'id_2']
 */
export function argumentKeys(wanted: readonly string[]): string[] {
  if (wanted.every((name, index) => USUAL_KEY.test(name) && wanted.indexOf(name) === index)) return [...wanted];
  // `__proto__` is well formed, but would be lost as the key of an object.
  const taken = new Set(['__proto__']);
  return assign(wanted, taken, MAX_LENGTH, (name) => replaceRuns(name, /[^\w.-]+/) || 'argument');
}

function replaceRuns(name: string, refused: RegExp): string {
  return name.normalize('NFKD').replace(/\p{M}/gu, '').split(refused).filter(Boolean).join('_');
}

function assign(wanted: readonly string[], taken: Set<string>, maxLength: number, clean: (name: string) => string) {
  const claim = (name: string) => (name.length <= maxLength && !taken.has(name) && taken.add(name) ? name : undefined);
  const repeats = new Map<string, number>();

  function rename(name: string): string {
    const base = clean(name);
    const suffixed = (suffix: string) => claim(`${base.slice(0, maxLength - suffix.length - 1)}_${suffix}`);
    // The hash of the whole name tells apart those that lost letters or clash, whatever else the list holds.
    const keepsLetters = !/(?![a-z])\p{L}/iu.test(name.normalize('NFKD'));
    let found = keepsLetters ? claim(base) : undefined;
    if (base !== name || name.length > maxLength) found ??= suffixed(hash(name));
    while (!found) {
      const repeat = (repeats.get(name) ?? 1) + 1;
      repeats.set(name, repeat);
      found = suffixed(String(repeat));
    }
    return found;
  }

  // Names that need no change are placed first, so that a repaired one never takes their place.
  const kept = wanted.map((name) => (clean(name) === name ? claim(name) : undefined));
  return wanted.map((name, index) => kept[index] ?? rename(name));
}

/** FNV-1a, which spares start-up the loading of `node:crypto`. */
function hash(text: string): string {
  let state = 0x811c9dc5;
  for (const byte of Buffer.from(text)) state = Math.imul(state ^ byte, 0x01000193);
  return (state >>> 0).toString(36);
}
