import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { generate } from 'selfsigned';
import { listen } from './api';

/**
 * An HTTP proxy on loopback that takes every host to one local port, so that a test can use `.test` names.
 * `seen` lists what it was asked for.
 */
export async function startProxy(port) {
  const seen = [];
  const server = createServer((request, response) => {
    const { method, url, headers } = request;
    seen.push({ method, url, headers });
    const path = url.replace(/^http:\/\/[^/]+/, '');
    const onward = forward({ host: '127.0.0.1', port, method, path, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.rawHeaders)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  server.on('connect', ({ method, url, headers }, socket) => {
    seen.push({ method, url, headers });
    const onward = connect(port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
    socket
      .on('error', () => onward.destroy())
      .pipe(onward.on('error', () => socket.destroy()))
      .pipe(socket);
  });
  return { url: `http://127.0.0.1:${await listen(server)}`, seen };
}

/** A port on loopback at which nothing listens. */
export async function closedPort() {
  const server = createServer();
  const port = await listen(server);
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A self-signed certificate for 127.0.0.1 and api.test, in PEM. */
export async function certificate(commonName) {
  const altNames = [
    { type: 7, ip: '127.0.0.1' },
    { type: 2, value: 'api.test' },
  ];
  const { cert, private: key } = await generate([{ name: 'commonName', value: commonName }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames }],
  });
  return { cert, key };
}
