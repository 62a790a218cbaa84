import type { HttpOptions, HttpServer } from './options';

/**
 * Serves Streamable HTTP at `/mcp` to clients of any MCP revision, and `/healthz`. Resolves once it listens.
 *
 * @example const server = await serveHttp({ name: 'my-server', version: '1.0.0', workspaces: backend, port: 3000 });
 */
export async function serveHttp(options: HttpOptions): Promise<HttpServer> {
  const { listen } = await import('./listen');
  return listen(options);
}
