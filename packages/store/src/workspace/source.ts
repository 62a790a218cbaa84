import { existsSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { PosternError } from '@postern/runner/model';
import { digest } from '../files/digest';
import { type Given, given, type Source } from '../files/given';
import { contextMaker, folderOf, locationOf, untracked } from './context';
import type { WorkspaceEntry } from './entry';
import type { LoadedWorkspace, WorkspaceOptions } from './format';
import { FOLDER_FORMAT } from './formats';
import { type Detected, detect } from './identify';

export interface WorkspaceSource {
  id: string;
  name: string;
  description: string;
  type: 'LOCAL' | 'GIT';
  current: boolean;
  /** It was found in a folder that has a workspace of its own, and is used only when it is asked for. */
  secondary?: boolean;
  /** The folder that uploads and `require` stay inside. For a source that is not on the disk, the current folder. */
  root: string;
  /** The absolute path of the file or folder, if the source is on the disk. */
  path?: string;
  /** The same object for as long as no file changes. Rejects with a `PosternError`. */
  load(): Promise<LoadedWorkspace>;
}

/** Opens one workspace. Only enough to tell its format is read before `load`. */
export async function openWorkspace(source: Source, options: WorkspaceOptions = {}): Promise<WorkspaceSource> {
  const named = given(source, options);
  return open(named, await claimOf(named, options), options);
}

/** Like `openWorkspace`, but a folder that is not itself a workspace gives each of those that it holds. */
export async function openWorkspaces(source: Source, options: WorkspaceOptions = {}): Promise<WorkspaceSource[]> {
  const named = given(source, options);
  const claim = await claimOf(named, options);
  if (claim || named.kind !== 'folder') return [await open(named, claim, options)];

  const { findWorkspaces } = await import('./loader');
  const found = await findWorkspaces(named.label, contextMaker(named, options)({ track: untracked }));
  if (found.length === 0) return [await open(named, undefined, options)];
  // A file that is saved beside Postman's must not change what a command line with that folder sends.
  const own = found.find(({ format }) => format === FOLDER_FORMAT);
  const ordered = own ? [own, ...found.filter((other) => other !== own)] : found;
  const sources = ordered.map(async ({ path, format }) => {
    const each = given(path, options);
    const claim = await claimOf(each, options);
    const isClaimed = claim?.format.name === format.name;
    const workspace = await open(each, isClaimed ? claim : { format }, options);
    // Several formats may share a folder, and an id must not depend on which others are there.
    const ownsPath = isClaimed || each.kind !== 'folder' || format === FOLDER_FORMAT;
    const isShared = !ownsPath && found.some((other) => other.path === path && other.format !== format);
    const name = (found.length > 1 && relative(named.label, path).replaceAll(sep, '/')) || workspace.name;
    return {
      ...workspace,
      id: ownsPath ? workspace.id : localId(`${path}\0${format.name}`),
      name: isShared ? `${name} (${format.name})` : name,
      ...(own && format !== own.format && { current: false, secondary: true }),
    };
  });
  return Promise.all(sources);
}

/** The workspaces that the EasyPostman application knows, whether or not they can be loaded. */
export async function registeredWorkspaces(
  options: WorkspaceOptions & { dataRoot: string },
): Promise<WorkspaceSource[]> {
  const sources = (await registry(options)).map((entry) =>
    sourceOf(
      entry,
      entry.location,
      lazyLoader(() => given(entry.location, options), options),
    ),
  );
  return sources.filter((source, index) => sources.findIndex(({ id }) => id === source.id) === index);
}

/** A file that is there but cannot be read is left for `load` to report, since it may be mended. */
async function claimOf(source: Given, options: WorkspaceOptions): Promise<Detected | undefined> {
  try {
    const detected = await detect(source, contextMaker(source, options), untracked, options);
    if (typeof detected === 'object') return detected;
    if (source.kind === 'other') await source.bytes();
  } catch (error) {
    if (source.kind === 'other' || !(error instanceof PosternError)) throw error;
  }
  return undefined;
}

async function open(source: Given, claim: Detected | undefined, options: WorkspaceOptions): Promise<WorkspaceSource> {
  const location = locationOf(source);
  const isFolder = source.kind === 'folder';
  const registered = isFolder ? (await registry(options)).find((entry) => entry.location === location) : undefined;
  const fileName = basename(source.label);
  const name = claim?.name ?? (isFolder ? fileName : fileName.replace(/(\.postman_collection)?\.json(\.gz)?$/i, ''));
  const entry = registered ?? { id: '', name: name || source.label, description: '', current: true, location };
  const load = lazyLoader(() => source, options, claim);
  const workspace = sourceOf(entry, claim?.root ?? folderOf(source), load);
  return source.kind === 'other' ? { ...workspace, path: undefined, type: 'LOCAL' } : workspace;
}

async function registry({ dataRoot }: WorkspaceOptions): Promise<WorkspaceEntry[]> {
  if (dataRoot === undefined) return [];
  const { readRegistry } = await import('../easypostman/registry');
  return readRegistry(dataRoot);
}

function lazyLoader(source: () => Given, options: WorkspaceOptions, claim?: Detected): WorkspaceSource['load'] {
  let loader: Promise<WorkspaceSource['load']> | undefined;
  return async () => {
    loader ??= import('./loader').then(({ workspaceLoader }) => workspaceLoader(source, options, claim));
    return (await loader)();
  };
}

const localId = (location: string) => `local-${digest(location, 16)}`;

function sourceOf(
  { location, ...entry }: WorkspaceEntry,
  root: string,
  load: WorkspaceSource['load'],
): WorkspaceSource {
  return {
    ...entry,
    id: entry.id || localId(location),
    name: entry.name || basename(location),
    type: entry.type === 'GIT' || isInGit(root) ? 'GIT' : 'LOCAL',
    root,
    path: location,
    load,
  };
}

function isInGit(folder: string): boolean {
  return existsSync(join(folder, '.git')) || (dirname(folder) !== folder && isInGit(dirname(folder)));
}
