import { setMaxListeners } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import type { McpServer } from '@modelcontextprotocol/server';
import { serveStdio as serveConnection } from '@modelcontextprotocol/server/stdio';
import { ToolError } from '../backend/call';
import type { ServerOptions } from '../backend/server';
import { serverFactory } from '../server/server';
import { LineTransport } from './transport';

export interface StdioOptions extends ServerOptions {
  /** `process.stdin` unless given. */
  input?: Readable;
  /** `process.stdout` unless given. */
  output?: Writable;
  /** Ends serving, as the end of the input does. */
  signal?: AbortSignal;
}

/** How long requests that were already read may take to answer, once the input has ended. */
const LAST_ANSWERS_MS = 1500;

/**
 * Serves one client of any MCP revision. The end of the input cancels what is running, and resolves the promise.
 * A line that is not JSON, or is over 16 MiB, gets a JSON-RPC error and rejects it with a `ToolError`.
 *
 * @example await serveStdio({ name: 'my-server', version: '1.0.0', workspaces: backend });
 */
export async function serveStdio(options: StdioOptions): Promise<void> {
  const { input = process.stdin, output = process.stdout, signal } = options;
  const ending = new AbortController();
  setMaxListeners(0, ending.signal);
  const createServer = serverFactory(options, ending.signal);
  const transport = new LineTransport(input, output);

  let server: McpServer | undefined;
  const connection = serveConnection(() => (server = createServer()), { transport });
  const stopWatching = options.apis?.watch?.(() => server?.server.sendToolListChanged().catch(() => {}));
  if (signal?.aborted) input.destroy();
  signal?.addEventListener('abort', () => input.destroy());

  const fault = await transport.read();
  stopWatching?.();
  ending.abort();
  await transport.answered(LAST_ANSWERS_MS);
  await connection.close();
  if (fault) throw new ToolError('unreadable_input', fault);
}
