import { checkHandlerOptions, checkHttpOptions } from './check-options';
import type { Handler, HandlerOptions, HttpOptions, HttpServer } from './options';

/**
 * Gives a Node request handler that serves Streamable HTTP to clients of any MCP revision, on whatever route it is
 * mounted. What middleware leaves in `request.auth` reaches each call's context.
 *
 * @example app.all('/mcp', createHandler({ name: 'my-server', version: '1.0.0', ...engine.backends }));
 */
export function createHandler(options: HandlerOptions): Handler {
  checkHandlerOptions(options);
  const loading = import('./handler').then(({ openHandler }) => openHandler(options));
  const handle = async (...given: Parameters<Handler>) => (await loading)(...given);
  return Object.assign(handle, { close: async () => (await loading).close() });
}

/**
 * Serves Streamable HTTP at `/mcp` to clients of any MCP revision, and `/healthz`. Resolves once it listens.
 *
 * @example const server = await serveHttp({ name: 'my-server', version: '1.0.0', workspaces: backend, port: 3000 });
 */
export async function serveHttp(options: HttpOptions): Promise<HttpServer> {
  checkHttpOptions(options);
  const { listen } = await import('./listen');
  return listen(options);
}
