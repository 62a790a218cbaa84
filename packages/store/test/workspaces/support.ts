import { join } from 'node:path';
import { tempDir } from '../../../../test/support/files';
import { openWorkspace } from '../../dist/index.js';

export const FUZZ = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 100) };

/** A workspace of these files. `path` names one of them as the source. */
export async function open(files, { path = '', ...options } = {}) {
  const root = tempDir(files);
  return openWorkspace(join(root, path), { dataRoot: join(root, '.data'), ...options });
}

export const load = async (files, options) => (await open(files, options)).load();

export const fileWith = (name, content) => join(tempDir({ [name]: content }), name);
