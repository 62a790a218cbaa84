import { statSync } from 'node:fs';
import { type Collection, type Folder, isFolder, PosternError, type Variable } from '@postern/runner/model';
import { identifySource, openWorkspace, readDataFile, resolveDataRoot } from '@postern/store';
import { findEnvironment } from '../../backends/workspace/selection';
import { NO_ENVIRONMENT } from '../../results/wording';
import type { RunFlags } from './command';
import type { Folders } from './files';
import { select } from './selection';

/** All that the command line names. Whatever is wrong with it fails here, before anything is sent. */
export async function readInputs(path: string, flags: RunFlags) {
  if ((await identifySource(path, flags)) !== 'workspace') {
    throw new PosternError(
      'not_a_workspace',
      'postern run takes a Postman collection or a workspace folder on disk. To call an API, serve it: postern SOURCE.',
    );
  }
  const environmentVariables = assignments('--env-var', flags.envVar);
  const environmentFile =
    flags.environment !== undefined && isFileName(flags.environment) ? flags.environment : undefined;
  const source = await openWorkspace(path, {
    dataRoot: resolveDataRoot(flags.dataDir),
    environmentFiles: environmentFile === undefined ? [] : [environmentFile],
    globalsFiles: flags.globals,
    maxSourceBytes: flags.maxSourceBytes,
  });
  const contents = await source.load();
  const collections = contents.collections.map((collection) => yieldingTo(environmentVariables, collection));
  const saved = findEnvironment(contents, environmentFile === undefined ? flags.environment : undefined);
  const data = flags.iterationData === undefined ? undefined : await readDataFile(flags.iterationData, flags);
  return {
    source,
    contents,
    folders: foldersOf(path, source.root, flags),
    selected: select({ ...contents, collections }, flags),
    environment:
      environmentVariables.length === 0
        ? saved
        : { name: NO_ENVIRONMENT, ...saved, variables: [...(saved?.variables ?? []), ...environmentVariables] },
    globals: [...contents.globals, ...assignments('--global-var', flags.globalVar)],
    data,
    iterations: flags.iterationCount ?? data?.length ?? 1,
  };
}

function foldersOf(path: string, root: string, { workingDir }: RunFlags): Folders {
  // newman looks for the files of a collection in the current folder.
  if (workingDir === undefined) return { root, fallback: statsOf(path)?.isFile() ? process.cwd() : undefined };
  if (statsOf(workingDir)?.isDirectory()) return { root: workingDir };
  throw new PosternError('invalid_option', `${workingDir} is not a folder. Check --working-dir.`);
}

function statsOf(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

function isFileName(fileOrName: string): boolean {
  return /\.(json|ya?ml)$/i.test(fileOrName) || Boolean(statsOf(fileOrName)?.isFile());
}

/** The error does not quote the argument, which may be a secret. */
function assignments(flag: string, texts: string[] = []): Variable[] {
  return texts.map((text) => {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (key === undefined) throw new PosternError('invalid_option', `${flag} takes KEY=VALUE. Check each one.`);
    return { key, value };
  });
}

/** In newman `--env-var` beats a collection's variable, so it must where the environment itself would not. */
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
