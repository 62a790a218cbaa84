import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import { connect, createServer } from 'node:net';
import { WebSocketServer } from 'ws';
import { listen } from '../../../../test/support/api';

/** A server that gives each request's head to `answer(socket, head)`. `heads` lists them, a character for each byte. */
export async function startRaw(answer) {
  const heads = [];
  const server = createServer({ noDelay: true }, (socket) => {
    socket.setEncoding('latin1').on('error', () => {});
    socket.on('data', (text) => {
      if (!/^[A-Z]+ \S+ HTTP/.test(text)) return;
      heads.push(text);
      if (typeof answer === 'string') socket.write(answer, 'latin1');
      else answer(socket, text);
    });
  });
  return { heads, url: `http://127.0.0.1:${await listen(server)}` };
}

/** A real WebSocket server, over TLS if given a `certificate`. `closed` has a promise of each connection's close code. */
export async function startWebSocket(onConnection, { certificate, ...options } = {}) {
  const server = certificate ? createHttpsServer(certificate) : createHttpServer();
  const seen = { handshakes: [], messages: [], closed: [] };
  new WebSocketServer({ server, ...options }).on('connection', (socket, request) => {
    seen.handshakes.push(request);
    seen.closed.push(new Promise((resolve) => socket.on('close', resolve)));
    socket.on('error', () => {}).on('message', (data, isBinary) => seen.messages.push(isBinary ? data : String(data)));
    onConnection?.(socket, request);
  });
  const port = await listen(server);
  return { ...seen, port, url: `${certificate ? 'wss' : 'ws'}://127.0.0.1:${port}` };
}

export const echo = (socket) => socket.on('message', (data, binary) => socket.send(data, { binary }));

/** A SOCKS 5 proxy (RFC 1928 and 1929) that takes every name to one local port. `seen` lists what it was asked for. */
export async function startSocks(port, password) {
  const seen = [];
  const server = createServer(async (socket) => {
    const next = async (reply) => {
      if (reply) socket.write(Buffer.from(reply));
      return (await once(socket, 'data'))[0];
    };
    socket.on('error', () => {});
    await next();
    if (password && !String(await next([5, 2])).endsWith(password)) return socket.end(Buffer.from([1, 1]));
    const request = await next(password ? [1, 0] : [5, 0]);
    seen.push(`${request.subarray(5, -2)}:${request.readUInt16BE(request.length - 2)}`);
    socket.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
    socket.pipe(connect(port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  return { seen, host: `127.0.0.1:${await listen(server)}` };
}
