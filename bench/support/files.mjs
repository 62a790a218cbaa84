import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = mkdtempSync(join(tmpdir(), 'postern-bench-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));

/** A folder with these JSON files, removed when the benchmark ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(root, 'files-'));
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name), JSON.stringify(content, null, 2));
  return folder;
}
