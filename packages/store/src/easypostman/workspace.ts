import { dirname, join, resolve } from 'node:path';
import { jsonOrYamlReader } from '../files/json-or-yaml';
import { ifExists } from '../files/read';
import type { Track } from '../files/tracked';
import type { WorkspaceOptions } from '../workspace/source';
import { readEnvironments, readGlobals } from './environments';

/** Reads the variables that go with a `collections.json`. The globals belong to the application. */
export function easyPostmanReader(options: WorkspaceOptions) {
  const environmentsFile = jsonOrYamlReader(readEnvironments, options);
  const globalsFile = jsonOrYamlReader(readGlobals, options);
  const globalsPath = options.dataRoot && resolve(options.dataRoot, 'global_variables.json');
  return async (collectionsPath: string, track: Track) => {
    const environmentsPath = join(dirname(collectionsPath), 'environments.json');
    return {
      environments: (await ifExists(track(environmentsPath, environmentsFile))) ?? [],
      globals: (globalsPath && (await ifExists(track(globalsPath, globalsFile)))) || [],
      files: [collectionsPath, environmentsPath, ...(globalsPath ? [globalsPath] : [])],
    };
  };
}
