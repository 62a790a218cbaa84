import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { type Environment, PosternError, type StoredCookie, type Variable } from '@postern/runner/model';
import { given, givenText, type Source, type SourceOptions } from '../files/given';
import { parseJsonOrYaml } from '../files/json-or-yaml';
import { rewriteFile } from '../files/rewrite';
import { isRecord } from '../files/values';
import { jarContent } from './cookie-jar';

/** Where the state that a run ends in goes. Each is a file, or a folder for a new one. */
export interface ExportPaths {
  exportEnvironment?: string;
  exportGlobals?: string;
  /** Only for a Postman collection in JSON. */
  exportCollection?: string;
  exportCookieJar?: string;
}

export interface FinalState {
  environment: Partial<Environment>;
  globals: Variable[];
  collectionVariables: Variable[];
  cookies: StoredCookie[];
}

/** A path to one of the process's own streams. It may lead to a regular file, such as a CI job's log. */
const STREAM = /^\/(dev\/(std(out|err)|fd\/\d+)|proc\/self\/fd\/\d+)$/;

export async function openExports(paths: ExportPaths, source: Source, options: SourceOptions) {
  const collection = paths.exportCollection === undefined ? {} : await savedCollection(source, options);
  const kinds: [keyof ExportPaths, name: string, content: (state: FinalState) => object][] = [
    ['exportEnvironment', 'environment', ({ environment }) => scopeContent('environment', environment)],
    ['exportGlobals', 'globals', ({ globals }) => scopeContent('globals', { variables: globals })],
    ['exportCollection', 'collection', (state) => withVariables(collection, state.collectionVariables)],
    ['exportCookieJar', 'cookie-jar', ({ cookies }) => jarContent(cookies)],
  ];
  const writers = kinds.flatMap(([setting, name, content]) => {
    const path = paths[setting];
    if (path === undefined) return [];
    const write = privateFile(path, name, setting);
    return (state: FinalState) => write(`${JSON.stringify(content(state), null, 2)}\n`);
  });
  return async (state: FinalState): Promise<void> => {
    // One file that cannot be written must not cost the others.
    const results = await Promise.allSettled(writers.map((write) => write(state)));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  };
}

/** Checks the path now, and leaves the file as it is until the end: it may be the one that was read. */
function privateFile(path: string, name: string, setting: string): (text: string) => Promise<void> {
  const unwritable = (error: unknown): never => {
    const { code } = error as NodeJS.ErrnoException;
    throw new PosternError('export_unwritable', `${path} cannot be written (${code}). Check ‹${setting}›.`);
  };
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    const isFolder = stats?.isDirectory() ?? /[\\/]$/.test(path);
    if (STREAM.test(resolve(path)) || (stats && !isFolder && !stats.isFile())) {
      return (text) => writeFile(path, text, { flag: 'a' }).catch(unwritable);
    }
    const stamp = new Date().toISOString().replace(/\D/g, '-');
    const file = isFolder ? join(path, `newman-${name}-${stamp}0.json`) : path;
    mkdirSync(dirname(file), { recursive: true });
    accessSync(stats ? path : dirname(file), constants.W_OK);
    return (text) => rewriteFile(resolve(file), async () => text, { isPrivate: true });
  } catch (error) {
    return unwritable(error);
  }
}

function scopeContent(scope: string, { id, name = scope, variables = [] }: Partial<Environment>) {
  return {
    id: id || undefined,
    name,
    values: variables.map(({ key, value, secret, disabled }) => ({
      key,
      value,
      type: secret ? 'secret' : 'any',
      enabled: !disabled,
    })),
    _postman_variable_scope: scope,
    _postman_exported_at: new Date().toISOString(),
    _postman_exported_using: 'Postern',
  };
}

async function savedCollection(source: Source, options: SourceOptions): Promise<Record<string, unknown>> {
  const file = given(source, options);
  const text = file.kind === 'folder' ? '' : await givenText(file, options);
  const content = /^\s*\{/.test(text) ? await parseJsonOrYaml(text, file.label) : undefined;
  const root = isRecord(content) && isRecord(content.collection) ? content.collection : content;
  if (isRecord(root) && root.item) return root;
  throw new PosternError(
    'invalid_option',
    `‹exportCollection› is for one Postman collection in JSON, which ${file.label} is not. Leave it out.`,
  );
}

/** A variable keeps its other fields, such as its description. */
function withVariables(collection: Record<string, unknown>, variables: Variable[]) {
  const saved = new Map([collection.variable].flat().flatMap((each) => (isRecord(each) ? [[each.key, each]] : [])));
  return {
    ...collection,
    variable: variables.map(({ key, value, disabled }) => {
      const { type, value: before, disabled: _, ...rest } = saved.get(key) ?? {};
      // Postman converts a value to its variable's type.
      return { ...rest, key, value, ...((value === before || type === 'secret') && { type }), disabled };
    }),
  };
}
