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

  #add(sources: WorkspaceSource[]): void {
    for (const source of sources.filter(({ id }) => !this.#sources.has(id))) {
      this.#sources.set(source.id, source);
      this.runtime.addSource(() => this.open(source.id));
    }
  }

  #choose(id: string | undefined): WorkspaceSource {
    const sources = [...this.#sources.values()];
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
