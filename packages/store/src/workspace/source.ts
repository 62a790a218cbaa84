import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Workspace } from '@postern/runner/model';
import { digest } from '../files/digest';
import type { ReadOptions } from '../files/limits';
import { accessing } from '../files/read';
import { tracked } from '../files/tracked';
import { identifyCollections, identifyEnvironments } from './ids';

export interface WorkspaceOptions extends ReadOptions {
  /** EasyPostman's own folder. Without it, neither its registry nor its globals are read. */
  dataRoot?: string;
  /** More environments. The first becomes the active one. */
  environmentFiles?: string[];
  /** More globals, which beat those of the workspace. */
  globalsFiles?: string[];
}

export interface LoadedWorkspace extends Workspace {
  /** What was found and left out, such as a collection in Postman's first format. */
  warnings: string[];
  /** The absolute paths of the collections, environments and globals, which may hold secrets. */
  files: string[];
}

export interface WorkspaceSource {
  id: string;
  name: string;
  description: string;
  type: 'LOCAL' | 'GIT';
  current: boolean;
  /** The folder that uploads and `require` stay inside. */
  root: string;
  /** The same object for as long as no file changes. Rejects with a `PosternError`. */
  load(): Promise<LoadedWorkspace>;
}

/** A folder or one collection file. Nothing in it is read before `load`. */
export async function openWorkspace(path: string, options: WorkspaceOptions = {}): Promise<WorkspaceSource> {
  const location = resolve(path);
  const isFolder = accessing(location, () => statSync(location)).isDirectory();
  const registered = isFolder ? (await registry(options)).find((entry) => entry.location === location) : undefined;
  const name = isFolder ? basename(location) : basename(location).replace(/(\.postman_collection)?\.json(\.gz)?$/i, '');
  const entry = registered ?? { id: '', name, description: '', current: true, location };
  return sourceAt(entry, isFolder ? location : dirname(location), options);
}

/** The workspaces that the EasyPostman application knows, whether or not they can be loaded. */
export async function registeredWorkspaces(
  options: WorkspaceOptions & { dataRoot: string },
): Promise<WorkspaceSource[]> {
  const sources = (await registry(options)).map((entry) => sourceAt(entry, entry.location, options));
  return sources.filter((source, index) => sources.findIndex(({ id }) => id === source.id) === index);
}

export interface WorkspaceEntry extends Pick<WorkspaceSource, 'id' | 'name' | 'description' | 'current'> {
  location: string;
  type?: string;
}

async function registry({ dataRoot }: WorkspaceOptions): Promise<WorkspaceEntry[]> {
  if (dataRoot === undefined) return [];
  const { readRegistry } = await import('../easypostman/registry');
  return readRegistry(dataRoot);
}

function sourceAt({ location, ...entry }: WorkspaceEntry, root: string, options: WorkspaceOptions): WorkspaceSource {
  let reader: Promise<import('./contents').ContentsReader> | undefined;
  return {
    ...entry,
    id: entry.id || `local-${digest(location, 16)}`,
    name: entry.name || basename(location),
    type: entry.type === 'GIT' || isInGit(root) ? 'GIT' : 'LOCAL',
    root,
    load: tracked(async (track) => {
      reader ??= import('./contents').then(({ contentsReader }) => contentsReader(options));
      const { collections, environments, ...rest } = await (await reader)(location, track);
      return {
        collections: identifyCollections(collections),
        environments: identifyEnvironments(environments),
        ...rest,
      };
    }),
  };
}

function isInGit(folder: string): boolean {
  return existsSync(join(folder, '.git')) || (dirname(folder) !== folder && isInGit(dirname(folder)));
}
