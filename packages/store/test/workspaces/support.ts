import { join } from 'node:path';
import { tempDir } from '../../../../test/support/files';
import { openWorkspace } from '../../dist/index.js';

/** A workspace of these files. `path` names one of them as the source. */
export async function open(files, { path = '', ...options } = {}) {
  const root = tempDir(files);
  return openWorkspace(join(root, path), { dataRoot: join(root, '.data'), ...options });
}

export const load = async (files, options) => (await open(files, options)).load();

export const fileWith = (name, content) => join(tempDir({ [name]: content }), name);
