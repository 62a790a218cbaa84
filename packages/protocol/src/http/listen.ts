import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createEndpoint } from './endpoint';
import { createGuard } from './guard';
import type { HttpOptions, HttpServer } from './options';
import { Refusal } from './refusal';

/** Longer than the 60 s for which proxies keep an idle connection, so that they never reuse one that is closing. */
const KEEP_ALIVE_MS = 65_000;

export async function listen(options: HttpOptions): Promise<HttpServer> {
  const { host = '127.0.0.1', port = 3000, token, publicHosts = [] } = options;
  const guard = createGuard([host, ...publicHosts], token);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  await once(server.listen(port, host), 'listening');

  const bound = server.address() as AddressInfo;
  const exposed = !/^(::1$|(::ffff:)?127\.)/.test(bound.address);
  const endpoint = createEndpoint(options);

  async function route(request: IncomingMessage, response: ServerResponse) {
    const path = request.url?.replace(/\/?(\?.*)?$/, '');
    // Probes come with any Host and no token, and learn nothing.
    if (path === '/healthz')
      return response.writeHead(200, { 'Content-Type': 'application/json' }).end('{"status":"ok"}');
    guard(request, exposed);
    if (path !== '/mcp') throw new Refusal(404, 'MCP is served at /mcp.');
    await endpoint.handle(request, response);
  }

  server.on('request', (request, response) =>
    route(request, response).catch((error) => {
      if (response.headersSent || response.closed) return response.destroy();
      if (error instanceof Refusal) return error.send(response, options.spell);
      options.onError?.(error);
      new Refusal(500, 'The server failed unexpectedly.').send(response);
    }),
  );

  return {
    url: `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}/mcp`,
    exposed,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      await endpoint.close();
      // The streams that have just been ended write their last bytes first.
      await new Promise(setImmediate);
      server.closeAllConnections();
      await closed;
    },
  };
}
