import {
  type Collection,
  type DataRow,
  type Folder,
  isFolder,
  PosternError,
  type Variable,
} from '@postern/runner/model';
import {
  identifySource,
  type LoadedWorkspace,
  openWorkspaces,
  readCookieJar,
  readDataFile,
  sourceLabel,
  type WorkspaceSource,
} from '@postern/store';
import type { Runtime } from '../call/runtime';
import { isEnvironmentName, parseAssignments } from '../options/environment-syntax';
import { NO_ENVIRONMENT } from '../results/wording';
import { type Reading, readingOptions } from '../sources/reading';
import { workspaceLogins } from '../workspaces/logins';
import { findEnvironment } from '../workspaces/selection';
import { exporter } from './exports';
import { runFiles } from './files';
import type { RunSettings } from './options';
import { locateInPostman, withPostmanKey } from './postman-api';
import { type Selected, select } from './selection';

export type RunInputs = Awaited<ReturnType<typeof readInputs>>;

/** One workspace's share of a run. Variables and cookies do not pass from one to the next. */
export type RunPart = RunInputs['parts'][number];

/** All that the options name. Whatever is wrong with it fails here, before anything is sent. */
export async function readInputs(settings: RunSettings, runtime: Runtime) {
  const { baseEnvironment, cookieJar } = settings;
  const source = locateInPostman(settings.source, 'collections', settings);
  const chosen = locateInPostman(settings.environment, 'environments', settings);
  const environmentVariables = parseAssignments('envVar', settings.envVar);
  const globalVariables = parseAssignments('globalVar', settings.globalVar);
  const environmentName = chosen !== undefined && isEnvironmentName(chosen) ? chosen : settings.environmentName;
  const environmentFiles = chosen === undefined || chosen === environmentName ? [] : [chosen];
  const baseIndex = baseEnvironment === undefined ? -1 : environmentFiles.push(baseEnvironment) - 1;
  const reading = withPostmanKey({ ...readingOptions(runtime), environmentFiles }, settings, runtime);
  if ((await identifySource(source, reading)) !== 'workspace') {
    const name = typeof source === 'string' ? sourceLabel(source) : 'The source';
    throw new PosternError(
      'not_a_workspace',
      `${name} holds no saved requests. A run takes a collection or a workspace folder. To call an API, serve it: postern SOURCE.`,
    );
  }
  const { loaded, failures, warnings } = await loadChosen(await openWorkspaces(source, reading), settings);
  for (const { contents } of loaded) runtime.redactor.addWorkspace(contents);
  const workspaces = loaded.map(({ source, contents }) => {
    const collections = contents.collections.map((collection) => withoutOverridden(environmentVariables, collection));
    return { source, contents: { ...contents, collections } };
  });
  const collections = workspaces.flatMap(({ contents }) => contents.collections);
  const all = select({ collections, environments: [], globals: [], selected: loaded[0]?.contents.selected }, settings);
  const running = workspaces
    .map((each) => ({
      ...each,
      selected: all.filter(({ collection }) => each.contents.collections.includes(collection)),
    }))
    .filter(({ selected }) => selected.length > 0);

  const hasEnvironments = running.some(({ contents }) => contents.environments.length > 0);
  const parts = running.map(({ source, contents, selected }) => {
    const isExempt = hasEnvironments && contents.environments.length === 0;
    const own = isExempt ? undefined : environmentOf(source, contents, environmentName, running.length > 1);
    // The environments of the named files come first.
    const base = contents.environments[baseIndex];
    const saved = base && own && base !== own ? { ...own, variables: [...base.variables, ...own.variables] } : own;
    return {
      source,
      contents,
      selected,
      files: runFiles(source, contents, settings),
      environment:
        environmentVariables.length === 0
          ? saved
          : { name: NO_ENVIRONMENT, ...saved, variables: assigned(saved?.variables, environmentVariables) },
      environments: contents.environments,
      globals: assigned(contents.globals, globalVariables),
      logins: workspaceLogins(runtime, source, contents, saved, settings),
    };
  });
  const data = await readData(settings.data, all, reading);
  return {
    parts,
    failures,
    warnings,
    data,
    iterations: settings.iterations ?? [...data.values()][0]?.length ?? 1,
    cookies: cookieJar === undefined ? [] : await readCookieJar(cookieJar, reading),
    saveExports: await exporter(settings, source, reading),
  };
}

/** The rows as each collection takes them. */
async function readData(data: RunSettings['data'], selected: Selected[], reading: Reading) {
  const byKind = new Map<boolean | undefined, DataRow[]>();
  const byCollection = new Map<Collection, DataRow[]>();
  if (data === undefined) return byCollection;
  for (const { collection } of selected) {
    const asText = collection.dialect?.textData;
    const rows =
      byKind.get(asText) ?? (typeof data === 'string' ? await readDataFile(data, { ...reading, asText }) : data);
    byKind.set(asText, rows);
    byCollection.set(collection, rows);
  }
  return byCollection;
}

/** Secondary workspaces take part only when a collection is asked for that the folder's own does not have. */
async function loadChosen(sources: WorkspaceSource[], { collection: selectors }: RunSettings) {
  const own = await loadAll(sources.filter(({ secondary }) => !secondary));
  const others = sources.filter(({ secondary }) => secondary).map(({ name }) => name);
  if (others.length === 0) return { ...own, warnings: [] };
  if (!selectors) {
    const listed = others.slice(0, 20).join(', ');
    const warning = `Also in this folder, and not run: ${listed}. Name a file or folder of theirs, or use ‹collection›.`;
    return { ...own, warnings: [warning] };
  }
  const known = own.loaded.flatMap(({ contents }) => contents.collections).flatMap(({ id, name }) => [id, name]);
  return { ...(selectors.every((each) => known.includes(each)) ? own : await loadAll(sources)), warnings: [] };
}

/** A workspace that cannot be loaded does not keep the others from running. */
async function loadAll(sources: WorkspaceSource[]) {
  const loaded = [];
  const failures: PosternError[] = [];
  for (const source of sources) {
    try {
      loaded.push({ source, contents: await source.load() });
    } catch (error) {
      if (!(error instanceof PosternError)) throw error;
      failures.push(error);
    }
  }
  if (loaded.length === 0) throw failures[0];
  return { loaded, failures };
}

/** A workspace that lacks the named environment is an error: its default could be production. */
function environmentOf(
  source: WorkspaceSource,
  contents: LoadedWorkspace,
  name: string | undefined,
  isOneOfMany: boolean,
) {
  try {
    return findEnvironment(contents, name);
  } catch (error) {
    if (!isOneOfMany || !(error instanceof PosternError)) throw error;
    const next = 'Nothing was sent. Run it on its own, by its path or with ‹collection›.';
    throw new PosternError(error.code, `${source.name}: ${error.message} ${next}`);
  }
}

/** A variable that is saved as a secret stays one with its new value, so that an export marks it for the next run. */
function assigned(saved: Variable[] = [], given: Variable[]): Variable[] {
  const secrets = new Set(saved.filter(({ secret }) => secret).map(({ key }) => key));
  return [...saved, ...given.map((variable) => (secrets.has(variable.key) ? { ...variable, secret: true } : variable))];
}

/** Variables that are set for the run beat the collection's, as in newman. Where the dialect says otherwise, those are removed. */
function withoutOverridden(variables: Variable[], collection: Collection): Collection {
  const order = collection.dialect?.variableOrder ?? [];
  if (variables.length === 0 || order.indexOf('environment') <= order.indexOf('collection')) return collection;
  const keys = new Set(variables.map(({ key }) => key));
  const without = <T extends Folder>(folder: T): T => ({
    ...folder,
    variables: folder.variables?.filter(({ key }) => !keys.has(key)),
    items: folder.items.map((item) =>
      isFolder(item) ? without(item) : { ...item, variables: item.variables?.filter(({ key }) => !keys.has(key)) },
    ),
  });
  return without(collection);
}
