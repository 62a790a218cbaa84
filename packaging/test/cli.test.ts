import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { getMcpConfigForManifest } from '@anthropic-ai/mcpb';
import { expect, test } from 'vitest';
import { tempDir } from '../../test/support/files';
import { closedPort } from '../../test/support/network';
import { connect, expectToRunScripts, expectWorkingCommands, pack, ROOT, run, scriptedWorkspace } from './support';

const QUIET = ['--no-audit', '--no-fund'];

function expectLicenses(folder) {
  const notices = readFileSync(join(folder, 'dist/THIRD-PARTY-LICENSES.txt'), 'utf8');
  for (const name of ['ws', 'commander', '@modelcontextprotocol/server', 'lodash', 'chai']) {
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
  }
  expect(notices).toContain('Fabrice Bellard');
  expect(existsSync(join(folder, 'LICENSE'))).toBe(true);
}

/** A repository with this working tree as its one commit. */
function repository() {
  const folder = tempDir();
  const files = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0').slice(0, -1);
  for (const file of files) if (existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'All']]) run('git', args, folder);
  return `git+${pathToFileURL(folder)}`;
}

test('the tarball installs globally', async () => {
  const prefix = tempDir();
  run('npm', ['install', '--global', '--prefix', prefix, ...QUIET, pack('apps/mcp-cli', prefix)], prefix);
  await expectWorkingCommands(join(prefix, 'bin'));
  expectLicenses(join(prefix, 'lib/node_modules/postern'));

  // It holds the client for a state server too.
  const env = { POSTERN_STATE_URL: `redis://127.0.0.1:${await closedPort()}`, POSTERN_STATE_KEY: 'k'.repeat(32) };
  const client = await connect({ command: join(prefix, 'bin/postern'), args: [await scriptedWorkspace()], env });
  const { structuredContent } = await client.callTool({ name: 'get_run', arguments: { runId: 'any' } });
  expect(structuredContent.error).toContain('ECONNREFUSED');
});

test('the repository installs from a git URL', async () => {
  const project = tempDir({ 'package.json': {} });
  run('npm', ['install', ...QUIET, repository()], project);
  await expectWorkingCommands(join(project, 'node_modules/.bin'));
});

function release() {
  const folder = tempDir();
  const [bundle, archive] = run('node', ['packaging/package.mjs', folder]).trim().split('\n').slice(-2);
  return { bundle, archive };
}

test('the portable archive runs where there is no Node, from a path with spaces and through a link', async () => {
  const { archive } = release();
  const folder = join(tempDir({ 'Program Files/.keep': '' }), 'Program Files');
  run('tar', ['-xf', archive, '--strip-components=1'], folder);
  await expectWorkingCommands(folder, { PATH: tempDir() });
  expectLicenses(folder);
  expect(readFileSync(join(folder, 'runtime/LICENSE'), 'utf8')).toContain('Node.js');

  const link = join(tempDir(), 'linked');
  symlinkSync(join(folder, 'postern'), link);
  expect(run(link, ['--version'])).toMatch(/\d+\.\d+\.\d+/);
});

test('the bundle is valid, and starts as Claude Desktop would start it', async () => {
  const extensionPath = tempDir();
  run('pnpm', ['mcpb', 'unpack', release().bundle, extensionPath]);
  run('pnpm', ['mcpb', 'validate', join(extensionPath, 'manifest.json')]);
  expectLicenses(extensionPath);

  const manifest = JSON.parse(readFileSync(join(extensionPath, 'manifest.json'), 'utf8'));
  const userConfig = { folders: [await scriptedWorkspace()] };
  await expectToRunScripts(await getMcpConfigForManifest({ manifest, extensionPath, userConfig, pathSeparator: '/' }));
});
