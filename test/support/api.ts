import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** Listens on loopback until the test ends, and gives the port. */
export async function listen(server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return server.address().port;
}

/**
 * A real API on loopback that records what it receives. `routes` maps a path to `(request, response) => reply`:
 * a reply is sent as JSON, and with none the route answers by itself. Any other path echoes the request.
 */
export async function startApi(routes = {}) {
  const received = [];
  const server = createServer(async (incoming, response) => {
    const bytes = Buffer.concat(await incoming.toArray().catch(() => []));
    const { method, url, headers, rawHeaders } = incoming;
    const { pathname: path, searchParams } = new URL(`http://host${url.replace(/^http:\/\/[^/]+/, '')}`);
    const request = { method, url, path, query: Object.fromEntries(searchParams), headers, body: bytes.toString() };
    received.push({ ...request, rawHeaders, bytes });
    const reply = Object.hasOwn(routes, path) ? await routes[path](request, response) : request;
    if (reply === undefined || reply === response || response.headersSent) return;
    response.setHeader('Content-Type', 'application/json');
    response.end(JSON.stringify(reply));
  });
  const port = await listen(server);
  return { url: `http://127.0.0.1:${port}`, port, received, server };
}
