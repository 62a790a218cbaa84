import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { topLevelKeys } from '../files/head';
import { type Directory, filesBelow } from '../files/tree';
import type { Format, FormatContext } from '../workspace/format';

/** The files that mark a collection's root. Where a folder has several, the first counts. */
const MARKERS = ['opencollection.yml', 'opencollection.yaml', 'bruno.json'];
const REQUEST_KEYS = ['http', 'graphql', 'websocket', 'grpc'];
const BRU_FILE = /\.bru$/i;
const YAML_FILE = /\.ya?ml$/i;

/** The marker of the collection that a folder belongs to. */
function markerAbove(folder: string): string | undefined {
  const marker = MARKERS.map((name) => join(folder, name)).find((path) => existsSync(path));
  return marker ?? (dirname(folder) === folder ? undefined : markerAbove(dirname(folder)));
}

async function isItem(file: string, { keys }: FormatContext): Promise<boolean> {
  if (BRU_FILE.test(file)) return true;
  if (!YAML_FILE.test(file)) return false;
  const found = await keys(file);
  return (
    found.includes('info') && (/^folder\./.test(basename(file)) || found.some((key) => REQUEST_KEYS.includes(key)))
  );
}

async function holdsItems(folder: string, context: FormatContext): Promise<boolean> {
  for (const file of filesBelow((await context.tree(folder)).tree)) if (await isItem(file, context)) return true;
  return false;
}

/** The file that says what the collection of a source is: its marker, a bundled collection, or a lone request. */
async function mainFileOf(source: string, context: FormatContext): Promise<string | undefined> {
  const isBundled = async () => (await context.keys(source)).includes('opencollection');
  if (context.kind === 'other') return (await isBundled()) ? source : undefined;
  const path = resolve(source);
  if (context.kind === 'folder') {
    const marker = markerAbove(path);
    return marker && (dirname(marker) === path || (await holdsItems(path, context))) ? marker : undefined;
  }
  if (MARKERS.includes(basename(path)) || (await isBundled())) return path;
  return (await isItem(path, context)) ? (markerAbove(dirname(path)) ?? path) : undefined;
}

function rootsIn({ path, files, directories }: Directory): string[] {
  return files.some((file) => MARKERS.includes(basename(file))) ? [path] : directories.flatMap(rootsIn);
}

export const bruno: Format = {
  name: 'bruno',
  async detect(source, context) {
    const main = await mainFileOf(source, context);
    if (!main || context.kind === 'other') return Boolean(main);
    return { root: dirname(main), name: MARKERS.includes(basename(main)) ? basename(dirname(main)) : undefined };
  },
  find: rootsIn,
  async load(source, context) {
    const main = (await mainFileOf(source, context)) ?? join(context.root, 'bruno.json');
    const isRoot = context.kind !== 'other' && MARKERS.includes(basename(main));
    return (await import('./workspace')).readWorkspace({ source, main, isRoot }, context);
  },
  async readEnvironment(text, file) {
    const isBru = BRU_FILE.test(file) || /^vars(:secret)? [{[]/m.test(text);
    const keys = isBru ? [] : topLevelKeys(text.trimStart());
    if (!isBru && (!keys.includes('variables') || keys.includes('values'))) return undefined;
    return (await import('./environments')).readNamedEnvironment(text, file, isBru);
  },
};
