import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseJsonOrYaml } from '../files/json-or-yaml';
import { ifExists } from '../files/read';
import type { Contents, FormatContext, WorkspaceOptions } from '../workspace/format';
import { readCollections } from './collections';
import { readEnvironments, readGlobals } from './environments';
import type { AppSettings } from './settings';

const collectionsFile = async (text: string, file: string) =>
  readCollections([await parseJsonOrYaml(text, file)].flat(), file);
const environmentsFile = async (text: string, file: string) =>
  readEnvironments(await parseJsonOrYaml(text, file), file);
const globalsFile = async (text: string, file: string) => readGlobals(await parseJsonOrYaml(text, file), file);

/** Read once, so that the workspaces which were opened together share their connections. */
const settingsByOptions = new WeakMap<WorkspaceOptions, Promise<AppSettings>>();

function appSettings(options: WorkspaceOptions): Promise<AppSettings> | undefined {
  const { dataRoot } = options;
  if (dataRoot === undefined || !existsSync(dataRoot)) return undefined;
  const settings =
    settingsByOptions.get(options) ?? import('./settings').then(({ readSettings }) => readSettings(dataRoot));
  settingsByOptions.set(options, settings);
  return settings;
}

/** Reads a `collections.json` and the variables that go with it. The globals belong to the application. */
export async function readWorkspace(source: string, { kind, root, options, read }: FormatContext): Promise<Contents> {
  const { collections, warnings } = await read(source, collectionsFile);
  const network = await appSettings(options);
  const saved = { collections: network ? collections.map((each) => ({ ...each, network })) : collections, warnings };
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
