// Builds what a release offers from the built CLI: a portable archive for this system, and a bundle for Claude Desktop.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packExtension } from '@anthropic-ai/mcpb';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const RELEASE = resolve(process.argv[2] ?? join(ROOT, 'release'));
const IS_WINDOWS = process.platform === 'win32';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const { version, description, license, bin } = JSON.parse(read('apps/mcp-cli/package.json'));

function copyProgram(folder) {
  cpSync(join(ROOT, 'apps/mcp-cli/dist'), join(folder, 'dist'), { recursive: true });
  cpSync(join(ROOT, 'LICENSE'), join(folder, 'LICENSE'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'postern', version, type: 'module' }));
}

function copyRuntime(folder) {
  const { node_shared, node_shared_libuv, node_shared_openssl } = process.config.variables;
  if ([node_shared, node_shared_libuv, node_shared_openssl].map(String).includes('true')) {
    throw new Error('This Node needs shared libraries that other machines lack. Use a build from nodejs.org.');
  }
  const notice = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE']
    .map((path) => join(dirname(process.execPath), path))
    .find(existsSync);
  if (!notice) throw new Error("Node's LICENSE file is missing, and must ship with it. Use a build from nodejs.org.");
  cpSync(process.execPath, join(folder, IS_WINDOWS ? 'node.exe' : 'node'));
  cpSync(notice, join(folder, 'LICENSE'));
}

function writeLaunchers(folder) {
  const launcher = IS_WINDOWS ? read('packaging/launchers/launcher.cmd') : read('packaging/launchers/launcher.sh');
  for (const name of Object.keys(bin)) {
    const path = join(folder, IS_WINDOWS ? `${name}.cmd` : name);
    writeFileSync(path, launcher.replace(/\r?\n/g, IS_WINDOWS ? '\r\n' : '\n'));
    chmodSync(path, 0o755);
  }
}

function buildArchive(stage) {
  const name = `postern-${version}-${process.platform}-${process.arch}`;
  copyProgram(join(stage, name));
  copyRuntime(join(stage, name, 'runtime'));
  writeLaunchers(join(stage, name));
  const archive = join(RELEASE, `${name}.${IS_WINDOWS ? 'zip' : 'tar.gz'}`);
  // Windows' own tar writes zip files; the one that comes with Git does not.
  const tar = IS_WINDOWS ? join(process.env.SystemRoot, 'System32', 'tar.exe') : 'tar';
  execFileSync(tar, ['-caf', archive, '-C', stage, name]);
  return archive;
}

async function buildBundle(stage) {
  const extensionPath = join(stage, 'bundle');
  copyProgram(extensionPath);
  const manifest = { ...JSON.parse(read('packaging/mcpb-manifest.json')), version, description, license };
  writeFileSync(join(extensionPath, 'manifest.json'), JSON.stringify(manifest, null, 2));
  const outputPath = join(RELEASE, `postern-${version}.mcpb`);
  if (!(await packExtension({ extensionPath, outputPath, silent: true }))) throw new Error('The bundle is not valid.');
  return outputPath;
}

const stage = mkdtempSync(join(tmpdir(), 'postern-package-'));
try {
  mkdirSync(RELEASE, { recursive: true });
  console.log(await buildBundle(stage));
  console.log(buildArchive(stage));
} finally {
  rmSync(stage, { recursive: true });
}
