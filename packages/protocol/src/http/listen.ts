import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { openHandler } from './handler';
import type { HttpOptions, HttpServer } from './options';
import { isLoopback, pathOf } from './urls';

/** Longer than the 60 s for which proxies keep an idle connection, so that they never reuse one that is closing. */
const KEEP_ALIVE_MS = 65_000;

export async function listen(options: HttpOptions): Promise<HttpServer> {
  const { host = '127.0.0.1', port = 3000, publicHosts = [] } = options;
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  await once(server.listen(port, host), 'listening');

  const bound = server.address() as AddressInfo;
  const loopbackOnly = isLoopback(bound.address);
  const handler = openHandler({ ...options, publicHosts: [host, ...publicHosts] }, { path: '/mcp', loopbackOnly });

  server.on('request', (request, response) => {
    // Probes come with any Host and no token, and learn nothing.
    if (pathOf(request.url) !== '/healthz') return handler(request, response);
    response.writeHead(200, { 'Content-Type': 'application/json' }).end('{"status":"ok"}');
  });

  return {
    url: `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}/mcp`,
    exposed: !loopbackOnly,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      await handler.close();
      server.closeAllConnections();
      await closed;
    },
  };
}
