import type { StdioOptions } from './options';

/**
 * Serves one client of any MCP revision. The end of the input cancels what is running, and resolves the promise.
 * A line that is not JSON, or is over 16 MiB, gets a JSON-RPC error and rejects it with a `ToolError`.
 *
 * @example await serveStdio({ name: 'my-server', version: '1.0.0', workspaces: backend });
 */
export async function serveStdio(options: StdioOptions): Promise<void> {
  const { serve } = await import('./serve');
  return serve(options);
}
