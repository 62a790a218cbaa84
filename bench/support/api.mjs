import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';

const self = fileURLToPath(import.meta.url);

/**
 * An API on loopback, in a process of its own. `/large` has 1,000 items in 180 kB, `/huge` has 20 MB of them, and
 * everything else answers `{"ok": true, "id": 7, "url": …}`: under `/after/N`, after N ms.
 */
export async function startApi() {
  const child = fork(self);
  const [port] = await once(child, 'message');
  return { url: `http://127.0.0.1:${port}`, stop: () => child.disconnect() };
}

if (process.argv[1] === self) {
  const item = (_, id) => ({
    id,
    name: `Customer number ${id}`,
    email: `customer${id}@example.com`,
    active: id % 2 === 0,
    tags: ['retail', 'newsletter'],
    address: { street: `${id} High Street`, city: 'Springfield' },
  });
  const list = (length) => Buffer.from(JSON.stringify({ items: Array.from({ length }, item) }));
  const bodies = { '/large': list(1000), '/huge': list(110_000) };
  const server = createServer((request, response) => {
    request.resume().on('end', () => {
      response.setHeader('Content-Type', 'application/json');
      const body = bodies[request.url] ?? JSON.stringify({ ok: true, id: 7, url: request.url });
      const [, delay] = /^\/after\/(\d+)/.exec(request.url) ?? [];
      if (delay) setTimeout(() => response.end(body), Number(delay));
      else response.end(body);
    });
  });
  server.listen(0, '127.0.0.1', () => process.send(server.address().port));
  process.on('disconnect', () => process.exit());
}
