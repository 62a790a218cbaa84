import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const root = resolve(process.env.POSTERN_SHARED_DIR ?? join(import.meta.dirname, '../../shared'));
if (!existsSync(join(root, 'corpus'))) {
  throw new Error(`There is no corpus in ${root}. Set POSTERN_SHARED_DIR to the folder that holds corpus/.`);
}

/** A path in the folder of other people's files, which lies outside the repository. */
export const shared = (...parts) => join(root, ...parts);
