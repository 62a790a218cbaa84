import { connect } from 'node:net';
import { startWebSocket } from '../../packages/runner/test/wire/servers';
import { startApi } from '../support/api';
import { knownTo, SECRETS, secretsIn } from './secrets';

/** The token that a host's login gives. */
const tokenOf = (host) => (host === 'saved.test' ? SECRETS.issued : (knownTo(host)[0] ?? 'foreign-token-1'));

/** Repeats the request, and in prose every secret that the host knows. */
const echo = ({ url, headers, body }) => ({
  url,
  headers,
  body,
  known: knownTo(headers.host)
    .filter((secret) => secret !== SECRETS.issued)
    .map((secret) => `saw ${secret} today`),
});

function login(request, response) {
  const text = JSON.stringify({ access_token: tokenOf(request.headers.host), ...echo(request) });
  const from = Number(/^bytes=(\d+)-/.exec(request.headers.range ?? '')?.[1] ?? 0);
  response.setHeader('Content-Type', 'application/json');
  if (from > 0) response.writeHead(206, { 'Content-Range': `bytes ${from}-${text.length - 1}/${text.length}` });
  response.end(text.slice(from));
}

/** A caller's own client secret buys a token that is the caller's own too. */
function token(request, response) {
  const isSavedClient = secretsIn(JSON.stringify([request.headers, request.body])).includes('clientSecret');
  return isSavedClient ? login(request, response) : { access_token: 'own-token-1' };
}

/** The token stands under its name, and then in prose. */
const messagesOf = (request) => {
  const token = tokenOf(request.headers.host);
  return [{ access_token: token }, echo(request), `saw ${token} today`, '[DONE]'].map((each) => JSON.stringify(each));
};

function events(request, response) {
  const text = messagesOf(request)
    .map((data) => `data: ${data}\n\n`)
    .join('');
  // The first piece ends inside the token.
  response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write(text.slice(0, 30));
  setImmediate(() => response.end(text.slice(30)));
}

const ROUTES = {
  '/events': events,
  '/login': login,
  '/token': token,
  '/large': (request) => Array.from({ length: 40 }, () => echo(request)),
  '/moved': (_, response) => response.writeHead(307, { Location: 'http://other.test/landed' }).end(),
};

/** A proxy on loopback that answers for every host. It records a WebSocket's message as a request of the method SEND. */
export async function startHosts() {
  const hosts = await startApi(
    new Proxy(ROUTES, {
      getOwnPropertyDescriptor: () => ({ configurable: true }),
      get: (routes, path) => (Object.hasOwn(routes, path) ? routes[path] : echo),
    }),
  );
  const { port } = await startWebSocket((socket, { method, url, headers }) => {
    hosts.received.push({ method, url, headers });
    socket.on('message', (data) => {
      hosts.received.push({ method: 'SEND', url, headers, body: String(data) });
      socket.send(String(data));
    });
    for (const message of messagesOf({ url, headers })) socket.send(message);
    setTimeout(() => socket.close(1000, `saw ${tokenOf(headers.host)}`), 30);
  });
  hosts.server.on('connect', (_, socket) => {
    const onward = connect(port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
    socket
      .on('error', () => onward.destroy())
      .pipe(onward.on('error', () => socket.destroy()))
      .pipe(socket);
  });
  return hosts;
}
