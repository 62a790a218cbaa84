import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from './measure.mjs';

const VERSION = '4.3.0';

/** The path of Bruno's CLI: `BRUNO_CLI`, or else a copy that is installed on first use, since it is large. */
export function brunoCli() {
  if (process.env.BRUNO_CLI) return process.env.BRUNO_CLI;
  const folder = fromRoot(`node_modules/.cache/bruno-cli-${VERSION}`);
  const bin = join(folder, 'node_modules/@usebruno/cli/bin/bru.js');
  if (existsSync(bin)) return bin;
  mkdirSync(folder, { recursive: true });
  execSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel error @usebruno/cli@${VERSION}`, {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return bin;
}
