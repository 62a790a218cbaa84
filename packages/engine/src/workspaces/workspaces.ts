import { basename, sep } from 'node:path';
import { PosternError } from '@postern/runner/model';
import type { LoadedWorkspace, WorkspaceSource } from '@postern/store';
import type { Runtime } from '../call/runtime';
import type { Sources } from '../sources/sort';
import { Catalogue } from './catalogue';

/** A workspace as its files are now. */
export interface OpenWorkspace {
  source: WorkspaceSource;
  contents: LoadedWorkspace;
  catalogue: Catalogue;
}

/** Rethrows an error so that a client learns which file it is about, and not where the workspace lies. */
export function withoutFolders(...folders: string[]) {
  const shorten = (text: string, folder: string) =>
    text.replaceAll(folder + sep, '').replaceAll(folder, basename(folder));
  return (error: unknown): never => {
    if (!(error instanceof PosternError)) throw error;
    throw new PosternError(error.code, folders.filter((folder) => basename(folder)).reduce(shorten, error.message));
  };
}

const listOf = (sources: WorkspaceSource[]) =>
  sources
    .slice(0, 20)
    .map(({ id, name }) => `${id} (${name})`)
    .join('; ');

const isNotFound = (error: unknown): error is PosternError =>
  error instanceof PosternError && error.code.endsWith('_not_found');

/** Several matches count too. */
function has(workspace: OpenWorkspace, pick: (workspace: OpenWorkspace) => unknown): boolean {
  try {
    pick(workspace);
    return true;
  } catch (error) {
    if (!(error instanceof PosternError)) throw error;
    return !isNotFound(error);
  }
}

/** The workspaces that the operator has authorised. No other id, name or path reaches a file. */
export class Workspaces {
  readonly #catalogues = new WeakMap<LoadedWorkspace, Catalogue>();
  readonly #sources = new Map<string, WorkspaceSource>();

  constructor(
    sources: WorkspaceSource[],
    private readonly rescan: Sources['rescan'],
    private readonly runtime: Runtime,
  ) {
    this.#add(sources);
  }

  /** With those that have been saved in the operator's folders since the start. */
  async list(): Promise<WorkspaceSource[]> {
    // A folder that is gone says so when its workspace is loaded.
    this.#add((await this.rescan().catch(() => undefined)) ?? []);
    return [...this.#sources.values()];
  }

  async open(id: string | undefined): Promise<OpenWorkspace> {
    const source = this.#choose(id);
    const contents = await source.load().catch(withoutFolders(source.root, this.runtime.dataRoot));
    this.runtime.workspaceFiles.set(source.id, contents.files);
    const catalogue = this.#catalogues.get(contents) ?? new Catalogue(contents, this.runtime);
    this.#catalogues.set(contents, catalogue);
    return { source, contents, catalogue };
  }

  /** Opens a workspace and picks from it. If the default one lacks what is wanted, the error says which others have it. */
  async find<Found>(
    id: string | undefined,
    pick: (workspace: OpenWorkspace) => Found,
  ): Promise<[OpenWorkspace, Found]> {
    const workspace = await this.open(id);
    try {
      return [workspace, pick(workspace)];
    } catch (error) {
      if (id !== undefined || !isNotFound(error)) throw error;
      const hint = await this.elsewhere(workspace.source, (other) => has(other, pick));
      throw hint ? new PosternError(error.code, `${error.message} ${hint}`) : error;
    }
  }

  /** A sentence that names the other workspaces with a match, if there are any. */
  async elsewhere(own: WorkspaceSource, matches: (other: OpenWorkspace) => boolean | Promise<boolean>) {
    const holders: WorkspaceSource[] = [];
    for (const source of [...this.#sources.values()].filter(({ id }) => id !== own.id)) {
      // One that cannot be read says so in list_workspaces.
      const other = await this.open(source.id).catch(() => undefined);
      if (other && (await matches(other))) holders.push(source);
    }
    if (holders.length === 0) return undefined;
    return `Only the default workspace was searched. There is a match with workspaceId ${listOf(holders)}.`;
  }

  #add(sources: WorkspaceSource[]): void {
    for (const source of sources.filter(({ id }) => !this.#sources.has(id))) {
      this.#sources.set(source.id, source);
      this.runtime.addSource(() => this.open(source.id));
    }
  }

  #choose(id: string | undefined): WorkspaceSource {
    const sources = [...this.#sources.values()];
    const byDefault = sources.length === 1 ? sources : sources.filter(({ current }) => current);
    const withId = id === undefined ? byDefault : sources.filter((each) => each.id === id);
    const chosen = withId.length > 0 ? withId : sources.filter(({ name }) => name === id);
    const [source, other] = chosen;
    if (source && !other) return source;
    if (id === undefined) {
      throw new PosternError(
        'workspace_required',
        `workspaceId is required because multiple workspaces are authorized. Choose one of: ${listOf(sources)}.`,
      );
    }
    if (other) {
      throw new PosternError('workspace_ambiguous', `"${id}" matches more than one: ${listOf(chosen)}. Give the id.`);
    }
    throw new PosternError(
      'workspace_not_authorized',
      `Workspace is not authorized: ${id.slice(0, 200)}. Call list_workspaces for valid IDs. They include: ${listOf(sources)}.`,
    );
  }
}
