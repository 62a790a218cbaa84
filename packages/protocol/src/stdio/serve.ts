import { setMaxListeners } from 'node:events';
import type { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { ToolError } from '../backend/call';
import { serverFactory } from '../server/server';
import type { StdioOptions } from './options';
import { LineTransport } from './transport';

/** How long requests that were already read may take to answer, once the input has ended. */
const LAST_ANSWERS_MS = 1500;

export async function serve(options: StdioOptions): Promise<void> {
  const { input = process.stdin, output = process.stdout, signal } = options;
  const ending = new AbortController();
  setMaxListeners(0, ending.signal);
  const createServer = serverFactory(options, { closing: ending.signal, ending: ending.signal });
  const transport = new LineTransport(input, output);

  let server: McpServer | undefined;
  const connection = serveStdio(() => (server = createServer()), { transport });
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
