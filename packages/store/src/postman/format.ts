import type { Format } from '../workspace/format';

/** Version 2, the wrapper of Postman's API, and version 1, whose error says how to convert it. */
const TELLING_KEYS = ['item', 'collection', 'requests'];

async function collectionFile(text: string, file: string) {
  const [{ parseJsonOrYaml }, { readCollection }] = await Promise.all([
    import('../files/json-or-yaml'),
    import('./v2'),
  ]);
  return { collections: [readCollection(await parseJsonOrYaml(text, file), file)] };
}

export const postman: Format = {
  name: 'postman',
  async detect(source, { head, keys }) {
    return (await head(source)).startsWith('{') && (await keys(source)).some((key) => TELLING_KEYS.includes(key));
  },
  // All that a folder holds is one workspace, because its collections share the environments.
  async find(tree, context) {
    return (await (await import('./folder')).holdsCollections(tree, context)) ? [tree.path] : [];
  },
  async load(source, context) {
    if (context.kind !== 'folder') return context.read(source, collectionFile);
    return (await import('./folder')).readFolder(source, context);
  },
};
