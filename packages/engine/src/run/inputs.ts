import { type Collection, type Folder, isFolder, PosternError, type Variable } from '@postern/runner/model';
import { identifySource, isUrl, openWorkspace, readDataFile, type Source } from '@postern/store';
import type { Runtime } from '../call/runtime';
import { NO_ENVIRONMENT } from '../results/wording';
import { readingOptions } from '../sources/reading';
import { findEnvironment } from '../workspaces/selection';
import { runFiles, statsOf } from './files';
import type { RunSettings } from './options';
import { select } from './selection';

export type RunInputs = Awaited<ReturnType<typeof readInputs>>;

/** All that the options name. Whatever is wrong with it fails here, before anything is sent. */
export async function readInputs(settings: RunSettings, runtime: Runtime) {
  const { environment: chosen } = settings;
  const environmentVariables = assignments('envVar', settings.envVar);
  const globalVariables = assignments('globalVar', settings.globalVar);
  const environmentName = chosen !== undefined && isName(chosen) ? chosen : undefined;
  const environmentFiles = chosen === undefined || chosen === environmentName ? [] : [chosen];
  const reading = { ...readingOptions(runtime), environmentFiles };
  if ((await identifySource(settings.source, reading)) !== 'workspace') {
    throw new PosternError(
      'not_a_workspace',
      'A run takes a collection or a workspace folder. To call an API, serve it: postern SOURCE.',
    );
  }
  const source = await openWorkspace(settings.source, reading);
  const contents = await source.load();
  runtime.redactor.addWorkspace(contents);
  const collections = contents.collections.map((collection) => yieldingTo(environmentVariables, collection));
  const saved = findEnvironment(contents, environmentName);
  const data = typeof settings.data === 'string' ? await readDataFile(settings.data, settings) : settings.data;
  return {
    source,
    contents,
    files: runFiles(source, contents, settings),
    selected: select({ ...contents, collections }, settings),
    environment:
      environmentVariables.length === 0
        ? saved
        : { name: NO_ENVIRONMENT, ...saved, variables: [...(saved?.variables ?? []), ...environmentVariables] },
    globals: [...contents.globals, ...globalVariables],
    data,
    iterations: settings.iterations ?? data?.length ?? 1,
  };
}

/** Whether it names one of the source's own environments, rather than a file. */
function isName(environment: Source): environment is string {
  if (typeof environment !== 'string' || isUrl(environment) || /\.(json|ya?ml)$/i.test(environment)) return false;
  return statsOf(environment)?.isDirectory() ?? true;
}

/** The error does not quote the argument, which may be a secret. */
function assignments(setting: string, texts: string[] = []): Variable[] {
  return texts.map((text) => {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (key === undefined) throw new PosternError('invalid_option', `‹${setting}› takes KEY=VALUE. Check each one.`);
    return { key, value };
  });
}

/** In newman a variable that is set for the run beats a collection's variable, so it must where the environment itself would not. */
function yieldingTo(variables: Variable[], collection: Collection): Collection {
  const order = collection.dialect?.variableOrder ?? [];
  if (variables.length === 0 || order.indexOf('environment') <= order.indexOf('collection')) return collection;
  const keys = new Set(variables.map(({ key }) => key));
  const without = <T extends Folder>(folder: T): T => ({
    ...folder,
    variables: folder.variables?.filter(({ key }) => !keys.has(key)),
    items: folder.items.map((item) => (isFolder(item) ? without(item) : item)),
  });
  return without(collection);
}
