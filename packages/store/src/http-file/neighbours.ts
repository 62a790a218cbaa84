import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, posix, relative, resolve, sep } from 'node:path';
import { PosternError } from '@postern/runner/model';
import { isInside } from '../files/confine';
import { accessing } from '../files/read';
import type { FormatContext } from '../workspace/format';

const PRIVATE = /(^|[\\/])\.(?!\.?[\\/])|\.env\.json(\.user)?$/i;

const IMPORTED = /^([ \t]*import\b[^'"();]{0,2000}['"])(\.\.?\/[^'"\n]{1,500})/gm;

/** The name of a file in messages and ids. */
export function labelOf(file: string, { kind, root }: FormatContext): string {
  return kind === 'other' ? 'requests.http' : relative(root, file).replaceAll(sep, '/');
}

/** The outermost folder that a workspace may read from: the current one if the workspace is in it, or else its own. */
export function boundaryOf({ root }: FormatContext): string {
  return isInside(root, process.cwd()) ? process.cwd() : root;
}

/** The files that one `.http` file names. */
export class Neighbours {
  readonly #folder: string;

  /** `hasHandlers` says that the file holds JetBrains scripts. */
  constructor(
    file: string,
    private readonly context: FormatContext,
    readonly hasHandlers: boolean,
  ) {
    this.#folder = context.kind === 'other' ? context.root : dirname(file);
  }

  /** The path for the runner, which starts at the workspace's folder. It may hold variables. */
  locate(path: string): string {
    const folder = relative(this.context.root, this.#folder).replaceAll(sep, '/');
    return !folder || isAbsolute(path) ? path : `${folder}/${path.replace(/^\.[\\/]/, '')}`;
  }

  /** A script imports from its own folder. `file` is empty for one that stands in the `.http` file. */
  withImportsLocated(script: string, file: string): string {
    const folder = this.locate(posix.dirname(file.replaceAll('\\', '/')));
    return script.replace(
      IMPORTED,
      (_all, start, path) => `${start}./${posix.join(folder, path).replace(/['"]/g, '\\$&')}`,
    );
  }

  /** A part of a body. */
  async text(path: string): Promise<string> {
    const { root } = this.context;
    const isAllowed = (real: string) => !PRIVATE.test(relative(realpathSync(root), real));
    return this.context.read(await this.#find(path, root, isAllowed, 'a file without secrets'));
  }

  async script(path: string): Promise<string> {
    const isScript = (real: string) => /\.m?js$/i.test(real);
    return this.context.read(await this.#find(path, boundaryOf(this.context), isScript, 'a .js file'));
  }

  /** The absolute path of another `.http` file. */
  imported(path: string): Promise<string> {
    return this.#find(path, boundaryOf(this.context), (real) => /\.(http|rest)$/i.test(real), 'a .http file');
  }

  async #find(written: string, limit: string, isAllowed: (real: string) => boolean, what: string): Promise<string> {
    const path = resolve(this.#folder, written.replaceAll('\\', '/'));
    const refusal = () =>
      new PosternError('file_outside_workspace', `${written} is not ${what} in the workspace. Move it there.`);
    if (this.context.kind === 'other' || relative(limit, path).split(sep)[0] === '..') throw refusal();
    // So that the workspace is loaded again when a missing file appears.
    await this.context.track(path, nothing);
    if (!isInside(path, limit) || !isAllowed(accessing(path, () => realpathSync(path)))) throw refusal();
    return path;
  }
}

const nothing = async () => undefined;
