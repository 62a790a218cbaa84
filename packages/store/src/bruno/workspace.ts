import { basename, dirname, join, relative, sep } from 'node:path';
import { type Collection, type Item, isFolder, PosternError } from '@postern/runner/model';
import { ifExists } from '../files/read';
import type { Directory } from '../files/tree';
import type { Contents, FormatContext } from '../workspace/format';
import { BRUNO, BRUNO_SEQUENTIAL } from './dialect';
import { type Located, resolveEnvironments, stemOf } from './environments';
import { type Entry, toCollection } from './items';
import type { Configuration, Definition, Fault, Layout } from './layout';
import { layoutOf } from './layouts';

interface Location {
  /** What the user has named. */
  source: string;
  /** The file at the collection's root or, without `isRoot`, a bundled collection or a request on its own. */
  main: string;
  isRoot: boolean;
}

const EMPTY: Definition = { url: '' };
const OWN_FILE = /^(?:folder|collection|opencollection)\.[a-z]+$/i;

/** `basename` walks the path a character at a time, which shows with thousands of files. */
const nameOf = (file: string) => file.slice(file.lastIndexOf(sep) + 1);

export async function readWorkspace({ source, main, isRoot }: Location, context: FormatContext): Promise<Contents> {
  const layout = await layoutOf(context.kind !== 'other' && /(\.bru|bruno\.json)$/i.test(main));
  const isLoneRequest = !isRoot && !(await context.keys(main)).includes('opencollection');
  const configuration: Configuration = isLoneRequest
    ? { ignore: [], flow: '', hasCertificates: false }
    : await context.read(main, layout.readConfiguration);
  const reader = new TreeReader(layout, configuration, context, main);
  if (isRoot) await reader.readRoot();
  else if (isLoneRequest) await reader.addRequests([main], '', reader.root);

  const { root, warnings, files } = reader;
  if (!['', 'sandwich', 'sequential'].includes(configuration.flow)) {
    warnings.push(
      `${basename(main)}: the flow of scripts is neither sandwich nor sequential, so it is taken as sandwich.`,
    );
  }
  if (configuration.hasCertificates) {
    warnings.push(`The client certificates in ${basename(main)} are not used. Name one with ‹sslClientCert›.`);
  }
  const dotenv = isRoot ? await ifExists(context.read(join(context.root, '.env'), parseDotenv)) : undefined;
  if (dotenv) files.push(join(context.root, '.env'));
  const collection: Collection = {
    ...toCollection(root),
    dialect: configuration.flow === 'sequential' ? BRUNO_SEQUENTIAL : BRUNO,
    ...(configuration.name && { name: configuration.name }),
    dotenv,
  };
  return {
    collections: [collection],
    environments: resolveEnvironments(reader.environments, configuration.defaultEnvironment, warnings),
    warnings,
    files,
    selected: isRoot && source !== main ? selectedIn(collection, source, context.root) : undefined,
  };
}

const parseDotenv = async (text: string) => (await import('dotenv')).default.parse(text);

function selectedIn(collection: Collection, source: string, root: string): Item | undefined {
  const named = OWN_FILE.test(basename(source)) ? dirname(source) : source;
  const path = relative(root, named).replaceAll(sep, '/');
  if (!path) return undefined;
  const search = (item: Item): Item[] => (item.id === path ? [item] : isFolder(item) ? item.items.flatMap(search) : []);
  const [found] = search(collection);
  if (found) return found;
  throw new PosternError(
    'no_requests',
    `${source} is no request or folder of the collection at ${root}, or the collection ignores it. Name one that is.`,
  );
}

function faultOf(error: unknown): Fault {
  if (error instanceof PosternError) return { message: error.message };
  throw error;
}

/** A file that cannot be read fails alone, like one that cannot be parsed. */
const unreadable = (error: unknown): Definition => ({ url: '', fault: faultOf(error) });

/** The items of a bundled collection. They have no files, so their names make their paths. */
function inlineEntries({ items = [] }: Definition, folder: string, file: string): Entry[] {
  return items.map((definition) => {
    const name = definition.name ?? '';
    const path = folder + name;
    const children = definition.items && inlineEntries(definition, `${path}/`, file);
    return { path, file, name, definition, children };
  });
}

class TreeReader {
  readonly root: Entry;
  readonly environments: Located[];
  readonly warnings: string[] = [];
  readonly files: string[];
  private readonly ignored: Set<string>;

  constructor(
    private readonly layout: Layout,
    { definition = EMPTY, environments = [], ignore }: Configuration,
    private readonly context: FormatContext,
    main: string,
  ) {
    const file = basename(main);
    const children = inlineEntries(definition, '', file);
    this.root = { path: '', file, name: basename(context.root), definition, children };
    this.environments = environments.map((each) => ({ ...each, name: each.name ?? '', file }));
    this.files = context.kind === 'other' ? [] : [main];
    this.ignored = new Set(ignore.map((path) => path.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '')));
  }

  async readRoot(): Promise<void> {
    const { tree, skipped } = await this.context.tree(this.context.root);
    this.warnings.push(...skipped);
    await this.readFolder(tree, '', this.root);
  }

  async addRequests(files: string[], prefix: string, folder: Entry): Promise<void> {
    const results = await Promise.allSettled(files.map((file) => this.context.read(file, this.layout.readRequest)));
    results.forEach((result, index) => {
      const definition = result.status === 'fulfilled' ? result.value : unreadable(result.reason);
      const file = files[index];
      if (!definition || !file) return;
      const name = nameOf(file);
      const path = prefix + name;
      folder.children?.push({ path, file: path, name: name.slice(0, name.lastIndexOf('.')), definition });
      this.files.push(file);
    });
  }

  private async readFolder(directory: Directory, prefix: string, folder: Entry): Promise<void> {
    const requests: string[] = [];
    for (const file of directory.files) {
      const name = nameOf(file);
      if (!this.isBrunos(name, prefix)) continue;
      if (!OWN_FILE.test(name)) requests.push(file);
      else if (name.toLowerCase().startsWith(prefix ? 'folder.' : 'collection.') && folder.definition === EMPTY) {
        folder.definition = await this.context.read(file, this.layout.readFolder).catch(unreadable);
        folder.file = prefix + name;
        this.files.push(file);
      }
    }
    await this.addRequests(requests, prefix, folder);
    for (const below of directory.directories) {
      const path = prefix + below.name;
      if (path.toLowerCase() === 'environments') await this.readEnvironments(below);
      else if (!this.ignored.has(path)) {
        const entry: Entry = { path, file: path, name: below.name, definition: EMPTY, children: [] };
        folder.children?.push(entry);
        await this.readFolder(below, `${path}/`, entry);
      }
    }
  }

  private async readEnvironments(directory: Directory): Promise<void> {
    for (const file of directory.files.filter((each) => this.isBrunos(basename(each), `${directory.name}/`))) {
      const saved = await this.context
        .read(file, this.layout.readEnvironment)
        .catch((error) => ({ bases: [], variables: [], fault: faultOf(error) }));
      this.environments.push({ ...saved, name: stemOf(file), file: `${directory.name}/${basename(file)}` });
      this.files.push(file);
    }
  }

  /** macOS leaves a `._name` beside each file on some disks. */
  private isBrunos(name: string, prefix: string): boolean {
    return this.layout.extension.test(name) && !name.startsWith('._') && !this.ignored.has(prefix + name);
  }
}
