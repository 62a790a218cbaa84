import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PosternError } from '@postern/runner/model';
import { cached, fileStamp } from '../files/cache';
import { configurationFolder } from '../files/configuration-folder';
import type { StoredLogin } from './format';

/** A refresh runs under the lock, and a second one would spend a rotating token twice, so its holder gets time. */
const STALE_LOCK_MS = 10_000;

/** The tokens of `postern login`, in a file that only its owner can read. It need not exist. */
export class LoginFile {
  /** Gives the same list until the file changes. */
  readonly read: () => Promise<StoredLogin[]>;

  constructor(readonly path = join(configurationFolder(), 'postern', 'logins.json')) {
    this.read = cached(
      () => fileStamp(path),
      () => this.#load(),
    );
  }

  /**
   * Replaces the logins with what `change` makes of the latest ones, while no other process can. If it gives nothing,
   * nothing is written. It runs again if the file was edited by hand meanwhile.
   */
  async update(change: (logins: StoredLogin[]) => Promise<StoredLogin[] | undefined>): Promise<void> {
    const [{ rewriteFile }, { formatLogins }] = await Promise.all([import('../files/rewrite'), import('./format')]);
    const produce = async () => {
      const changed = await change(await this.#load());
      return changed && formatLogins(changed);
    };
    await rewriteFile(this.path, produce, { isPrivate: true, staleMs: STALE_LOCK_MS });
  }

  async #load(): Promise<StoredLogin[]> {
    const text = await readFile(this.path, 'utf8').catch(({ code }: NodeJS.ErrnoException) => {
      if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
      throw new PosternError('unreadable_file', `${this.path} cannot be read (${code}). Check who owns it.`);
    });
    return text === undefined ? [] : (await import('./format')).parseLogins(text, this.path);
  }
}
