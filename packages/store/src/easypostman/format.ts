import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { filesBelow } from '../files/tree';
import type { Format } from '../workspace/format';

const COLLECTIONS = 'collections.json';

const isListOfGroups = (head: string) => head.startsWith('[') && /"(children|type"\s*:\s*"group)"/.test(head);

export const easyPostman: Format = {
  name: 'easypostman',
  async detect(source, { kind, head }) {
    if (kind !== 'folder') return isListOfGroups(await head(source));
    const file = resolve(source, COLLECTIONS);
    // One object under that name is a Postman collection.
    return existsSync(file) && !(await head(file)).startsWith('{');
  },
  async find(tree, { head }) {
    const folders = [];
    for (const file of filesBelow(tree)) {
      if (basename(file) === COLLECTIONS && isListOfGroups(await head(file))) folders.push(dirname(file));
    }
    return folders;
  },
  async load(source, context) {
    const { readWorkspace } = await import('./workspace');
    return readWorkspace(context.kind === 'folder' ? join(source, COLLECTIONS) : source, context);
  },
};
