import { basename, sep } from 'node:path';
import { PosternError } from '@postern/runner/model';
import type { LoadedWorkspace, WorkspaceSource } from '@postern/store';
import type { Runtime } from '../call/runtime';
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

/** The workspaces that the operator has authorised. No other id, name or path reaches a file. */
export class Workspaces {
  readonly #catalogues = new WeakMap<LoadedWorkspace, Catalogue>();

  constructor(
    readonly sources: WorkspaceSource[],
    private readonly runtime: Runtime,
  ) {
    for (const { id } of sources) runtime.addSource(() => this.open(id));
  }

  async open(id: string | undefined): Promise<OpenWorkspace> {
    const source = this.#choose(id);
    const contents = await source.load().catch(withoutFolders(source.root, this.runtime.dataRoot));
    const catalogue = this.#catalogues.get(contents) ?? new Catalogue(contents, this.runtime);
    this.#catalogues.set(contents, catalogue);
    return { source, contents, catalogue };
  }

  #choose(id: string | undefined): WorkspaceSource {
    const { sources } = this;
    const byDefault = sources.length === 1 ? sources : sources.filter(({ current }) => current);
    const [source, other] = id === undefined ? byDefault : sources.filter((each) => each.id === id);
    if (source && !other) return source;
    const ids = sources.slice(0, 20).map((each) => `${each.id} (${each.name})`);
    if (id === undefined) {
      throw new PosternError(
        'workspace_required',
        `workspaceId is required because multiple workspaces are authorized. Choose one of: ${ids.join('; ')}.`,
      );
    }
    throw new PosternError(
      'workspace_not_authorized',
      `Workspace is not authorized: ${id.slice(0, 200)}. Call list_workspaces for valid IDs. They include: ${ids.join('; ')}.`,
    );
  }
}
