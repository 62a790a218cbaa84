import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';

const self = fileURLToPath(import.meta.url);

/** An event stream on loopback, in a process of its own: `count` events like a language model's, ten to a write. */
export async function startEventStream(count) {
  const child = fork(self, [String(count)]);
  const [port] = await once(child, 'message');
  return { url: `http://127.0.0.1:${port}/`, stop: () => child.disconnect() };
}

if (process.argv[1] === self) {
  const event = (n) => `id: ${n}\ndata: {"choices":[{"index":0,"delta":{"content":"word ${n} "}}]}\n\n`;
  const writes = Array.from({ length: Number(process.argv[2]) / 10 }, (_, write) =>
    Buffer.from(Array.from({ length: 10 }, (_, n) => event(write * 10 + n)).join('')),
  );
  const server = createServer(async (_request, response) => {
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    for (const bytes of writes) if (!response.write(bytes)) await once(response, 'drain');
    response.end();
  });
  server.listen(0, '127.0.0.1', () => process.send(server.address().port));
  process.on('disconnect', () => process.exit());
}
