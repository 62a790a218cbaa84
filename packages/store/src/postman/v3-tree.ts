import { basename, dirname, resolve } from 'node:path';
import {
  type Collection,
  type Folder,
  type Item,
  POSTMAN,
  PosternError,
  type SavedMessage,
} from '@postern/runner/model';
import { isInside } from '../files/confine';
import { parseJsonOrYaml } from '../files/json-or-yaml';
import { ifExists } from '../files/read';
import type { Directory } from '../files/tree';
import type { FormatContext } from '../workspace/format';
import { type Ordered, readDefinition, readMessage, readRequest } from './v3';

export const RESOURCES = '.resources';
const REQUEST = /\.request\.ya?ml$/i;
const MESSAGE = /\.message\.ya?ml$/i;

const requestsOf = ({ files }: Directory) =>
  files.filter((file) => REQUEST.test(file) && !basename(file).startsWith('._'));
const foldersOf = ({ directories }: Directory) => directories.filter(({ name }) => name !== RESOURCES);

function holdsRequests(directory: Directory): boolean {
  return requestsOf(directory).length > 0 || foldersOf(directory).some(holdsRequests);
}

function definitionOf(directory: Directory): string | undefined {
  const named = (pattern: RegExp, files: string[] = []) => files.find((file) => pattern.test(basename(file)));
  const current = named(/^definition\.ya?ml$/, directory.directories.find(({ name }) => name === RESOURCES)?.files);
  // The early dialect's names are common ones, so they count only above requests.
  const early = named(/^(collection|folder)\.ya?ml$/, directory.files);
  return current ?? (early && holdsRequests(directory) ? early : undefined);
}

function filesOf(directory: Directory): string[] {
  return [definitionOf(directory) ?? [], requestsOf(directory), foldersOf(directory).flatMap(filesOf)].flat();
}

/** The outermost folders that are v3 collections. */
export function findCollections(directory: Directory): Directory[] {
  const isInCollections = basename(dirname(directory.path)) === 'collections' && holdsRequests(directory);
  const isCollection = isInCollections || definitionOf(directory) || requestsOf(directory).length > 0;
  return isCollection ? [directory] : foldersOf(directory).flatMap(findCollections);
}

/** Reads the v3 collections in a tree of files. */
export async function readCollections(tree: Directory, context: FormatContext) {
  const messageFiles: string[] = [];

  /** They are drafts, of which a person picks one. Postern picks the first. */
  async function readMessages(folder: string): Promise<SavedMessage[]> {
    const { files = [] } = (await ifExists(context.tree(folder)))?.tree ?? {};
    const drafts = [];
    for (const file of files.filter((path) => MESSAGE.test(path) && !basename(path).startsWith('._'))) {
      messageFiles.push(file);
      drafts.push(readMessage(await context.read(file, parseJsonOrYaml), file, basename(file).replace(MESSAGE, '')));
    }
    return drafts.sort(byOrder).map(({ item: { data, encoding } }, index) => ({ data, encoding, disabled: index > 0 }));
  }

  async function readCollection(root: Directory): Promise<Collection> {
    async function readFolder(directory: Directory): Promise<Ordered<Folder>> {
      const inside = (what: string, path: string) => confine(what, resolve(directory.path, path), root.path);
      const readScript = (path: string) => context.read(inside('script', path));
      const messagesIn = (path: string) => readMessages(inside('folder of messages', path));
      const file = definitionOf(directory);
      const yaml = file && (await context.read(file, parseJsonOrYaml));
      const { order, item } = await readDefinition(yaml, file ?? directory.path, directory.name, readScript);

      const children: Ordered<Item>[] = [];
      for (const folder of foldersOf(directory)) {
        if (holdsRequests(folder) || definitionOf(folder)) children.push(await readFolder(folder));
      }
      for (const request of requestsOf(directory)) {
        const stem = basename(request).replace(REQUEST, '');
        children.push(
          await readRequest(await context.read(request, parseJsonOrYaml), request, stem, readScript, messagesIn),
        );
      }
      return { order, item: { ...item, items: children.sort(byOrder).map((child) => child.item) } };
    }
    return { ...(await readFolder(root)).item, dialect: POSTMAN };
  }

  const roots = findCollections(tree);
  return {
    collections: await Promise.all(roots.map(readCollection)),
    files: [...roots.flatMap(filesOf), ...messageFiles],
  };
}

/** Items without an order go last. Names are compared by code unit, which is the same on every machine. */
function byOrder(a: Ordered<{ name: string }>, b: Ordered<{ name: string }>): number {
  const [first, second] = [a.item.name.toLowerCase(), b.item.name.toLowerCase()];
  return (
    (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE) || Number(first > second) - Number(first < second)
  );
}

function confine(what: string, path: string, collection: string): string {
  if (isInside(path, collection)) return path;
  throw new PosternError('invalid_file', `The ${what} ${path} is outside its collection. Move it into ${collection}.`);
}
