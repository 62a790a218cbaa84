import { readdirSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { PosternError } from '@postern/runner/model';
import { checkNesting } from './limits';
import { accessing } from './read';
import type { Track } from './tracked';

export interface Directory {
  path: string;
  name: string;
  /** Whole paths, sorted. */
  files: string[];
  directories: Directory[];
}

const MAX_ENTRIES = 200_000;

/**
 * Everything below a folder. Links to files count. Links to folders, which can form a loop, do not. A folder within it
 * that cannot be read, such as a database's volume, is `skipped` with the reason.
 */
export async function readTree(root: string, track: Track, enters: (name: string) => boolean) {
  const skipped: string[] = [];
  let count = 0;
  async function visit(path: string, depth: number): Promise<Directory> {
    checkNesting(depth, root);
    const { files, folders } = await track(path, list).catch((error: PosternError) => {
      if (depth === 0) throw error;
      skipped.push(error.message);
      return { files: [], folders: [] };
    });
    count += files.length + folders.length;
    if (count > MAX_ENTRIES) {
      throw new PosternError(
        'source_too_large',
        `${root} holds more than ${MAX_ENTRIES} files. Name a folder within it.`,
      );
    }
    const directories = [];
    for (const name of folders.filter(enters)) directories.push(await visit(join(path, name), depth + 1));
    return { path, name: basename(path), files, directories };
  }
  return { tree: await visit(root, 0), skipped };
}

/** The files of a folder and of all below it. */
export function filesBelow({ files, directories }: Directory): string[] {
  return [...files, ...directories.flatMap(filesBelow)];
}

async function list(path: string) {
  const entries = accessing(path, () => readdirSync(path, { withFileTypes: true }));
  const files = entries.filter((entry) => entry.isFile() || (entry.isSymbolicLink() && isFile(join(path, entry.name))));
  const prefix = join(path, sep);
  return {
    files: files.map(({ name }) => prefix + name).sort(),
    folders: entries
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name)
      .sort(),
  };
}

function isFile(link: string): boolean {
  try {
    return statSync(link).isFile();
  } catch {
    return false;
  }
}
