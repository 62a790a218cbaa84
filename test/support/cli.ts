import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished } from 'vitest';
import { tempDir } from './files';

export const POSTERN = fileURLToPath(new URL('../../apps/mcp-cli/dist/postern.js', import.meta.url));

/** An environment with an empty home and no proxy, so that nothing of the developer's own is read. */
export function isolatedEnv(env = {}) {
  const home = tempDir();
  const { PATH, SystemRoot } = process.env;
  return { PATH, ...(SystemRoot && { SystemRoot }), HOME: home, USERPROFILE: home, APPDATA: home, ...env };
}

/** Starts the built CLI. `ended` gives its exit code and output. */
export function startCli(args, { env, cwd, bin = POSTERN } = {}) {
  const child = spawn(process.execPath, [bin, ...args], { cwd, env: isolatedEnv(env) });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

/** Runs the built CLI to its end, with no input. */
export function runCli(args, options) {
  const { child, ended } = startCli(args, options);
  child.stdin.end();
  return ended;
}

/**
 * Serves the built CLI to a real MCP client over stdio. `call` gives a result's `structuredContent` and throws on a
 * tool error; `fail` gives a tool error's `{error, type}` and throws on success.
 */
export async function serve(args, { env, cwd, bin = POSTERN, clientOptions } = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [bin, ...args],
    env: isolatedEnv(env),
    cwd,
    stderr: 'pipe',
  });
  let stderr = '';
  transport.stderr.on('data', (text) => (stderr += text));
  const client = new Client({ name: 'test', version: '1.0.0' }, clientOptions);
  onTestFinished(() => client.close());
  await client.connect(transport).catch((cause) => {
    throw new Error(`postern did not start: ${stderr}`, { cause });
  });

  const expecting = (isError) => async (name, input, options) => {
    const result = await client.callTool({ name, arguments: input ?? {} }, options);
    if (Boolean(result.isError) !== isError) throw new Error(`${name} gave ${JSON.stringify(result.content)}`);
    return result.structuredContent;
  };
  return { client, pid: transport.pid, stderr: () => stderr, call: expecting(false), fail: expecting(true) };
}
