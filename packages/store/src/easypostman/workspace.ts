import { join } from 'node:path';
import { ifExists } from '../files/read';
import { jsonReader } from '../files/reader';
import type { Track } from '../files/tracked';
import type { WorkspaceOptions } from '../workspace/source';
import { readEnvironments, readGlobals } from './environments';

/** Reads the variables that go with a `collections.json`. The globals belong to the application. */
export function easyPostmanReader(options: WorkspaceOptions) {
  const environmentsFile = jsonReader(readEnvironments, options);
  const globalsFile = jsonReader(readGlobals, options);
  return async (folder: string, track: Track) => ({
    environments: (await ifExists(track(join(folder, 'environments.json'), environmentsFile))) ?? [],
    globals: (await ifExists(track(join(options.dataRoot, 'global_variables.json'), globalsFile))) ?? [],
  });
}
