import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished } from 'vitest';
import { startApi } from '../../test/support/api';
import { isolatedEnv } from '../../test/support/cli';
import { tempDir } from '../../test/support/files';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

// What npm and pnpm tell their scripts about this repository must not reach a user's commands.
const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|cache)$)|node_path$|vitest)/i.test(name)),
);

/** Runs a command to its end, and gives its output. */
export function run(command, args, cwd = ROOT) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, env: USER_ENV, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`, { cause: error });
  return stdout;
}

export function pack(folder, destination) {
  const output = run('pnpm', ['pack', '--pack-destination', destination], join(ROOT, folder));
  return output.trim().split('\n').at(-1);
}

export async function connect({ command, args, env }) {
  const client = new Client({ name: 'test', version: '1.0.0' });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command, args, env: isolatedEnv(env), cwd: tempDir() }));
  return client;
}

/** A folder with a collection whose script needs the sandbox and one of its libraries. */
export async function scriptedWorkspace() {
  const { url } = await startApi();
  const exec = "pm.test('works', () => pm.expect(require('lodash').last(pm.response.json().path)).to.equal('g'))";
  const item = [{ name: 'Ping', request: `${url}/ping`, event: [{ listen: 'test', script: { exec } }] }];
  const schema = 'https://schema.getpostman.com/json/collection/v2.1.0/collection.json';
  return tempDir({ 'shop.json': { info: { name: 'Shop', schema }, item } });
}

export async function expectToRunScripts(launch) {
  const client = await connect(launch);
  const { structuredContent } = await client.callTool({ name: 'run_collection', arguments: { collectionId: 'Shop' } });
  expect(structuredContent).toMatchObject({ run: { status: 'SUCCESS', passedTests: 1 } });
}

export async function expectWorkingCommands(folder, env) {
  const args = [await scriptedWorkspace()];
  for (const name of ['postern', 'postern-mcp']) await expectToRunScripts({ command: join(folder, name), args, env });
}
