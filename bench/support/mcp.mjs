import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { POSTERN, residentBytes } from './measure.mjs';

const CLIENT = { name: 'bench', version: '1.0.0' };

/** From the spawn of a Node program, in an empty environment, to its answer to `tools/list`, and its memory then. */
export async function spawnToToolsList(args) {
  const startedAt = performance.now();
  const child = spawn(process.execPath, args, { env: {}, stdio: ['pipe', 'pipe', 'ignore'] });
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  send({
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: CLIENT },
  });
  for await (const line of createInterface({ input: child.stdout })) {
    const time = performance.now() - startedAt;
    const { id, result } = JSON.parse(line);
    if (id === 1) {
      send({ method: 'notifications/initialized' });
      send({ id: 2, method: 'tools/list' });
    } else if (id === 2 && result) {
      const memory = residentBytes(child.pid);
      child.kill('SIGKILL');
      await once(child, 'close');
      return { time, memory };
    }
  }
  throw new Error(`node ${args.join(' ')} gave no tool list`);
}

/** The built CLI behind a real client. */
export async function startClient(args, env) {
  const transport = new StdioClientTransport({ command: process.execPath, args: [POSTERN, ...args], env });
  const client = new Client(CLIENT);
  await client.connect(transport);
  return { client, pid: transport.pid };
}

/** The same, with a `call` that throws on a tool error. */
export async function connect(args) {
  const { client, pid } = await startClient(args);
  return {
    pid,
    close: () => client.close(),
    async call(name, input) {
      const result = await client.callTool({ name, arguments: input });
      if (result.isError) throw new Error(result.content[0].text);
      return result.structuredContent;
    },
  };
}
