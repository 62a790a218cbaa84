import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Environment, PosternError } from '@postern/runner/model';
import { jsonOrYamlReader } from '../files/json-or-yaml';
import { accessing, ifExists } from '../files/read';
import type { Track } from '../files/tracked';
import type { LoadedWorkspace, WorkspaceOptions } from './source';

export type ContentsReader = (location: string, track: Track) => Promise<LoadedWorkspace>;

/** Reads a workspace in the format that its content shows. The code of a format is loaded when it is first met. */
export function contentsReader(options: WorkspaceOptions): ContentsReader {
  const isFolder = async (path: string) => accessing(path, () => statSync(path)).isDirectory();
  const collectionsFile = jsonOrYamlReader(readCollections, options);
  const environmentFile = jsonOrYamlReader(readEnvironments, options);
  const easyPostman = once(async () => (await import('../easypostman/workspace')).easyPostmanReader(options));
  const postmanFolder = once(async () => (await import('../postman/folder')).folderReader(options));

  async function readOwn(location: string, track: Track, named: string[]): Promise<LoadedWorkspace> {
    const inFolder = await track(location, isFolder);
    const file = inFolder ? join(location, 'collections.json') : location;
    const reading = track(file, collectionsFile);
    const found = await (inFolder ? ifExists(reading) : reading);
    if (found?.isEasyPostman) {
      const readVariables = await easyPostman();
      return { collections: found.collections, ...(await readVariables(file, track)), warnings: found.warnings };
    }
    if (inFolder) return (await postmanFolder())(location, track, named);
    return { collections: found?.collections ?? [], environments: [], globals: [], warnings: [], files: [file] };
  }

  return async (location, track) => {
    const environmentFiles = (options.environmentFiles ?? []).map((file) => resolve(file));
    const globalsFiles = (options.globalsFiles ?? []).map((file) => resolve(file));
    const readAll = async (files: string[]) =>
      (await Promise.all(files.map((file) => track(file, environmentFile)))).flat();

    const named = [...environmentFiles, ...globalsFiles];
    const own = await readOwn(location, track, named);
    const added = await readAll(environmentFiles);
    const globals = [own.globals, ...(await readAll(globalsFiles)).map(({ variables }) => variables)].flat();
    const files = [...own.files, ...named];
    if (added.length === 0) return { ...own, globals, files };

    const chosen = added.find(({ active }) => active) ?? added[0];
    const environments = [...added, ...own.environments].map((each) => ({ ...each, active: each === chosen }));
    return { ...own, environments, globals, files };
  };
}

/** EasyPostman saves a list of collections, and Postman one object. */
async function readCollections(json: unknown, file: string) {
  if (Array.isArray(json)) {
    const { readCollections } = await import('../easypostman/collections');
    return { isEasyPostman: true, ...readCollections(json, file) };
  }
  const { readCollection } = await import('../postman/v2');
  return { isEasyPostman: false, collections: [readCollection(json, file)], warnings: [] };
}

/** A file that was named as an environment or as globals, in either application's shape. */
async function readEnvironments(content: unknown, file: string): Promise<Environment[]> {
  const postman = await import('../postman/environment');
  if (postman.isEnvironment(content)) return [postman.readEnvironment(content, file)];
  const easyPostman = await import('../easypostman/environments');
  if (easyPostman.isEnvironments(content)) return easyPostman.readEnvironments(content, file);
  throw new PosternError(
    'invalid_file',
    `${file} is neither an environment nor globals: it has no list of "values". Export it again from Postman.`,
  );
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
