import { startApi } from '../support/api';
import { knownTo, SECRETS } from './secrets';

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

const ROUTES = {
  '/login': login,
  '/token': login,
  '/large': (request) => Array.from({ length: 40 }, () => echo(request)),
  '/moved': (_, response) => response.writeHead(307, { Location: 'http://other.test/landed' }).end(),
};

/** A proxy on loopback that answers for every host. */
export const startHosts = () =>
  startApi(
    new Proxy(ROUTES, {
      getOwnPropertyDescriptor: () => ({ configurable: true }),
      get: (routes, path) => (Object.hasOwn(routes, path) ? routes[path] : echo),
    }),
  );
