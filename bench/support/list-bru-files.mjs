// Prints how long a fresh process takes to `read` the files of a folder, or to `load` them as a workspace.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openWorkspace } from '../../packages/store/dist/index.js';

const [mode, folder, oneFile] = process.argv.slice(2);
// This loads the reader's code, which is not to be counted.
await (await openWorkspace(oneFile)).load();
const startedAt = performance.now();
if (mode === 'load') await (await openWorkspace(folder)).load();
else {
  for (const path of readdirSync(folder, { recursive: true })) {
    if (path.endsWith('.bru')) readFileSync(join(folder, path), 'utf8');
  }
}
console.log(performance.now() - startedAt);
