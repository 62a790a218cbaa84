import { join, resolve } from 'node:path';
import { parseJsonOrYaml } from '../files/json-or-yaml';
import { ifExists } from '../files/read';
import type { Contents, FormatContext } from '../workspace/format';
import { readCollections } from './collections';
import { readEnvironments, readGlobals } from './environments';

const collectionsFile = async (text: string, file: string) =>
  readCollections([await parseJsonOrYaml(text, file)].flat(), file);
const environmentsFile = async (text: string, file: string) =>
  readEnvironments(await parseJsonOrYaml(text, file), file);
const globalsFile = async (text: string, file: string) => readGlobals(await parseJsonOrYaml(text, file), file);

/** Reads a `collections.json` and the variables that go with it. The globals belong to the application. */
export async function readWorkspace(source: string, { kind, root, options, read }: FormatContext): Promise<Contents> {
  const saved = await read(source, collectionsFile);
  if (kind === 'other') return saved;
  const environmentsPath = join(root, 'environments.json');
  const globalsPath = options.dataRoot && resolve(options.dataRoot, 'global_variables.json');
  return {
    ...saved,
    environments: await ifExists(read(environmentsPath, environmentsFile)),
    globals: globalsPath ? await ifExists(read(globalsPath, globalsFile)) : [],
    files: [source, environmentsPath, ...(globalsPath ? [globalsPath] : [])],
  };
}
