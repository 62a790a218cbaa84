// From what the files say to the model: the order of a folder, and what a request takes from its folders.
import type { Folder, Item, Problem, Row, SavedRequest } from '@postern/runner/model';
import type { Definition } from './layout';

/** A request or, with `children`, a folder. */
export interface Entry {
  /** From the collection's root, with `/`. It is the item's id. */
  path: string;
  /** The file that `definition` is from. */
  file: string;
  /** That of the file or directory. */
  name: string;
  definition: Definition;
  children?: Entry[];
}

interface Inherited {
  headers: Row[];
  /** The prompts in the folders' variables and headers, and in the auth that they hand down. */
  prompts: string[];
  authPrompts: string[];
  /** A folder's file cannot be read, so its requests would go without its auth, headers and scripts. */
  problem?: Problem;
  authProblem?: Problem;
}

/** What every request has unless it saves its own. */
const DEFAULT_SETTINGS = { maxRedirects: 5 };
const PROMPT = /\{\{(\?[^{}]{1,200})\}\}/g;
const ODATA_SEGMENT = /(?<=\/)[\w.-]+\([^()/?]*\)/g;

export function toCollection(root: Entry): Folder {
  return { ...toFolder(root, { headers: [], prompts: [], authPrompts: [] }), id: '', settings: DEFAULT_SETTINGS };
}

function toFolder({ path, file, name, definition, children = [] }: Entry, outer: Inherited): Folder {
  const { description, tags, scripts, variables, fault, authFault } = definition;
  // A folder's `none` does not end inheritance.
  const auth = definition.auth?.type === 'none' ? undefined : definition.auth;
  const inherited: Inherited = {
    headers: mergeHeaders(outer.headers, definition.headers),
    prompts: [...outer.prompts, ...promptsIn([variables, definition.headers])],
    authPrompts: auth ? promptsIn(auth) : outer.authPrompts,
    problem: outer.problem ?? (fault && { file, ...fault }),
    authProblem: auth ? authFault && { file, ...authFault } : outer.authProblem,
  };
  const folders = inFolderOrder(children.filter((child) => child.children)).filter(holdsAnything);
  const requests = children
    .filter((child) => !child.children)
    .sort((a, b) => (a.definition.seq ?? 1) - (b.definition.seq ?? 1));
  const items: Item[] = folders.map((folder) => toFolder(folder, inherited));
  for (const request of requests) items.push(toRequest(request, inherited));
  return { id: path, name: definition.name || name, description, tags, auth, scripts, variables, items };
}

/** A directory of modules or uploads is no folder. */
function holdsAnything({ definition, children }: Entry): boolean {
  return !children || definition.name !== undefined || definition.fault !== undefined || children.some(holdsAnything);
}

/** By name, and then each that has a `seq` of n is put at place n. */
function inFolderOrder(folders: Entry[]): Entry[] {
  if (folders.length < 2) return folders;
  const placeOf = ({ definition: { seq = 0 } }: Entry) => (Number.isInteger(seq) && seq > 0 ? seq : 0);
  const byName = folders.toSorted((a, b) => compareNames(a.name, b.name));
  const places = byName.filter((folder) => !placeOf(folder)).map((folder) => [folder]);
  for (const folder of byName.filter(placeOf).sort((a, b) => placeOf(a) - placeOf(b))) {
    const index = placeOf(folder) - 1;
    const sharers = places[index];
    if (sharers?.[0] && placeOf(sharers[0]) === placeOf(folder)) sharers.push(folder);
    else places.splice(index, 0, [folder]);
  }
  return places.flat();
}

/** As `localeCompare`, whose first call takes as long as reading 500 files, and which plain names do not need. */
function compareNames(a: string, b: string): number {
  const [first = '', second = ''] = [a, b].map((name) => name.toLowerCase().replaceAll('_', '!'));
  if (first === second || !/^[\w .-]*$/.test(a + b)) return a.localeCompare(b, 'en');
  return first < second ? -1 : 1;
}

function toRequest({ path, file, name, definition }: Entry, outer: Inherited): SavedRequest {
  const { auth, fault, authFault, pathVariables } = definition;
  const request: SavedRequest = {
    id: path,
    name: definition.name || name,
    description: definition.description,
    tags: definition.tags,
    protocol: definition.protocol,
    method: definition.method,
    url: pathVariables?.length ? fillODataKeys(definition.url, pathVariables) : definition.url,
    disabledQuery: definition.disabledQuery,
    pathVariables,
    headers: mergeHeaders(outer.headers, definition.headers),
    body: definition.body,
    messages: definition.messages,
    auth,
    settings: definition.settings,
    variables: definition.variables,
    scripts: definition.scripts,
  };
  const authProblem = auth ? authFault && { file, ...authFault } : outer.authProblem;
  const problem = fault ? { file, ...fault } : (outer.problem ?? authProblem);
  if (problem) request.problem = problem;
  const mayPrompt = definition.mayPrompt || outer.prompts.length + outer.authPrompts.length > 0;
  const prompts = mayPrompt ? promptsOf(definition, outer) : undefined;
  if (prompts?.length) request.prompts = prompts;
  return request;
}

function promptsOf(definition: Definition, outer: Inherited): string[] {
  const { url, pathVariables, headers, body, messages, variables, auth } = definition;
  const own = promptsIn([url, pathVariables, headers, body, messages, variables, auth]);
  return [...new Set([...own, ...outer.prompts, ...(auth ? [] : outer.authPrompts)])];
}

/** The names in `{{?name}}`, each with its question mark. */
function promptsIn(value: unknown): string[] {
  if (typeof value === 'string') {
    return value.includes('{{?') ? Array.from(value.matchAll(PROMPT), ([, name = '']) => name) : [];
  }
  if (typeof value !== 'object' || value === null || Reflect.get(value, 'disabled')) return [];
  // A variable's value may be JSON of any depth.
  return Object.entries(value).flatMap(([key, item]) =>
    key === 'value' && typeof item === 'object' ? [] : promptsIn(item),
  );
}

/** The last of a name stands. A row that is switched off cancels nothing, and is kept for scripts to see. */
function mergeHeaders(outer: Row[], own: Row[] | undefined): Row[] {
  if (!own?.length) return outer;
  const rows = outer.length > 0 ? outer.concat(own) : own;
  const byName = new Map<string, Row>();
  for (const row of rows) if (row.key) byName.set((row.disabled ? ' ' : '') + row.key.toLowerCase(), row);
  return byName.size === rows.length ? rows : [...byName.values()];
}

/** In a segment such as `Products(:id)`, a path variable is only a part of the segment. */
function fillODataKeys(url: string, rows: Row[]): string {
  if (!url.includes('(')) return url;
  const values = new Map(rows.filter(({ disabled }) => !disabled).map(({ key, value }) => [`:${key}`, value]));
  return url.replace(ODATA_SEGMENT, (segment) => segment.replace(/:\w+/g, (name) => values.get(name) || name));
}
