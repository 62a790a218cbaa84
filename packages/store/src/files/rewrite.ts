import { randomUUID } from 'node:crypto';
import type { Stats } from 'node:fs';
import * as fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PosternError } from '@postern/runner/model';
import { lock } from 'proper-lockfile';
import { fileStamp } from './cache';
import { digest } from './digest';

/** A lock that has not been renewed for this long belongs to a process that died. */
const STALE_MS = 4000;
const LOCK_WAIT_MS = 30_000;
/** How `rename` refuses a mount point, and a file in a folder with the sticky bit. */
const CANNOT_REPLACE = ['EBUSY', 'EXDEV', 'EPERM', 'EACCES'];

// Node ignores this signal, so that a write past the size limit fails. The lock's exit hook would end the process.
if (process.platform !== 'win32') process.on('SIGXFSZ', () => {});

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? '';
const succeeds = (action: Promise<unknown>) =>
  action.then(
    () => true,
    () => false,
  );

interface RewriteOptions {
  /** Only its owner may read the file, whatever its mode was. */
  isPrivate?: boolean;
  staleMs?: number;
}

/**
 * Replaces a file with what `produce` returns, under a lock that other processes respect. `produce` reads the file
 * itself, and runs again if someone wrote to it meanwhile. It may return nothing, to leave the file alone.
 * When this returns, the content is on the disk.
 */
export async function rewriteFile(
  path: string,
  produce: () => Promise<string | undefined>,
  { isPrivate = false, staleMs = STALE_MS }: RewriteOptions = {},
): Promise<void> {
  try {
    await fs.mkdir(dirname(path), { recursive: true, mode: 0o700 });
    const target = await followLinks(path);
    const isFolderWritable = await succeeds(fs.access(dirname(target), fs.constants.W_OK));
    const companion = isFolderWritable ? target : join(tmpdir(), `postern-${digest(target, 16)}-${basename(target)}`);
    const release = await acquire(target, `${companion}.lock`, staleMs);
    try {
      // First, because producing may spend something, such as a refresh token, that must then be saved.
      if (isPrivate) await makePrivate(target);
      for (let isDone = false; !isDone; ) {
        const stamp = fileStamp(target);
        const text = await produce();
        if (text === undefined) return;
        isDone = await replace(target, companion, Buffer.from(text), () => fileStamp(target) === stamp);
      }
    } finally {
      await succeeds(release());
    }
  } catch (error) {
    throw error instanceof PosternError || !codeOf(error) ? error : cannotWrite(path, codeOf(error));
  }
}

async function makePrivate(target: string): Promise<void> {
  const old = await fs.stat(target).catch(() => undefined);
  if (!old) return;
  if ((old.mode & 0o777) !== 0o600) await fs.chmod(target, 0o600);
  await fs.access(target, fs.constants.W_OK);
}

/** Unlike `realpath`, it also follows a link to a file that does not exist yet. */
async function followLinks(path: string): Promise<string> {
  try {
    return await fs.realpath(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    const link = await fs.readlink(path).catch(() => undefined);
    return link ? followLinks(resolve(dirname(path), link)) : path;
  }
}

/** The library's own `retries` would also wait out a failure that lasts, such as a full disk or a read-only mount. */
async function acquire(target: string, lockfilePath: string, stale: number): Promise<() => Promise<void>> {
  const deadline = Date.now() + stale + LOCK_WAIT_MS;
  for (;;) {
    try {
      // Losing the lock is harmless, because the file is compared once more before it is replaced.
      return await lock(target, { lockfilePath, realpath: false, stale, onCompromised() {} });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED' || Date.now() > deadline) throw error;
      await sleep(2 + Math.random() * 20);
    }
  }
}

/** Returns false, having changed nothing, if the file is no longer the one that was read. */
async function replace(target: string, companion: string, bytes: Buffer, isUnchanged: () => boolean): Promise<boolean> {
  const old = await fs.stat(target).catch(() => undefined);
  if (old) await fs.access(target, fs.constants.W_OK);
  // Neither `rename` nor root heeds a read-only mode.
  if (old && !(old.mode & 0o222)) throw cannotWrite(target, 'EACCES');

  if (companion === target) {
    await removeLeftovers(target);
    const temporary = `${target}.${randomUUID()}.tmp`;
    try {
      await writeNew(temporary, bytes, old);
      if (!isUnchanged()) return false;
      if (await renameOver(temporary, target)) return true;
    } finally {
      await fs.rm(temporary, { force: true });
    }
  }
  const copy = `${companion}.bak`;
  const previous = await fs.readFile(target);
  await fs.rm(copy, { force: true });
  await writeNew(copy, previous);
  if (!isUnchanged()) return false;
  await overwrite(target, bytes, previous);
  return true;
}

/** A process that was killed leaves its temporary file, with secrets in it. */
async function removeLeftovers(target: string): Promise<void> {
  const prefix = basename(target);
  for (const name of await fs.readdir(dirname(target))) {
    if (!name.startsWith(prefix) || !/^\.[\da-f-]{36}\.tmp$/.test(name.slice(prefix.length))) continue;
    await fs.rm(join(dirname(target), name), { force: true });
  }
}

async function withFile(path: string, flags: string, use: (file: fs.FileHandle) => Promise<unknown>): Promise<void> {
  const file = await fs.open(path, flags, 0o600);
  try {
    await use(file);
    await file.sync();
  } finally {
    await file.close();
  }
}

function writeNew(path: string, bytes: Buffer, like?: Stats): Promise<void> {
  return withFile(path, 'wx', async (file) => {
    await file.writeFile(bytes);
    if (!like) return;
    // Only root may give a file away, and some file systems have no modes.
    await succeeds(file.chown(like.uid, like.gid).catch(() => file.chown(-1, like.gid)));
    await succeeds(file.chmod(like.mode & 0o777));
  });
}

async function renameOver(temporary: string, target: string): Promise<boolean> {
  // Windows refuses for as long as a reader or a virus scanner has the file open.
  for (let retries = process.platform === 'win32' ? 10 : 0; ; retries--) {
    try {
      await fs.rename(temporary, target);
      // Makes the new name last. Windows cannot flush a folder.
      await succeeds(withFile(dirname(target), 'r', async () => {}));
      return true;
    } catch (error) {
      if (!CANNOT_REPLACE.includes(codeOf(error))) throw error;
      if (retries === 0) return false;
      await sleep(50);
    }
  }
}

async function overwrite(target: string, bytes: Buffer, previous: Buffer): Promise<void> {
  const write = (content: Buffer) =>
    withFile(target, 'r+', async (file) => {
      await file.writeFile(content);
      await file.truncate(content.length);
    });
  try {
    // Takes the space first, with blanks that JSON ignores, so that a full disk fails before anything is overwritten.
    await fs.appendFile(target, ' '.repeat(Math.max(0, bytes.length - previous.length)));
    await write(bytes);
  } catch (error) {
    await succeeds(write(previous));
    throw error;
  }
}

function cannotWrite(path: string, code: string): PosternError {
  const advice =
    code === 'ELOCKED'
      ? 'Another process keeps it locked. Try again.'
      : /ENOSPC|EDQUOT|EFBIG/.test(code)
        ? 'There is no room for it. Free some space and try again.'
        : 'Check that it and its folder can be written.';
  return new PosternError('store_not_written', `${path} could not be written (${code}), and is unchanged. ${advice}`);
}
