import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { RequestSummary } from '../backend/workspace';

export interface StandIn {
  /** Send the request here. */
  overrides: Record<string, string>;
  wasReached(): boolean;
}

const LEADING_VARIABLE = /^(\w+:\/\/)?\{\{\s*([^\s{}$]+)\s*\}\}/;

/** Whether the URL starts with a variable, such as `{{base}}/orders`, so that an override can send it elsewhere. */
export const hasBaseVariable = ({ url }: RequestSummary) => LEADING_VARIABLE.test(url);

/** Runs `work` with a server on loopback that stands in for the API of a request with such a variable. */
export async function withStandIn(
  request: Pick<RequestSummary, 'url'>,
  answer: RequestListener,
  work: (standIn: StandIn) => Promise<void>,
) {
  const [, scheme, variable = ''] = LEADING_VARIABLE.exec(request.url) ?? [];
  let wasReached = false;
  const server = createServer(answer).on('connection', () => (wasReached = true));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const base = `${scheme ? '' : 'http://'}127.0.0.1:${(server.address() as AddressInfo).port}`;
  try {
    await work({ overrides: { [variable]: base }, wasReached: () => wasReached });
  } finally {
    server.close().closeAllConnections();
  }
}

/** `withStandIn` for an API that never answers. The signal is aborted once a request has reached it. */
export function cancelWhileWaiting(
  request: Pick<RequestSummary, 'url'>,
  work: (overrides: StandIn['overrides'], signal: AbortSignal) => Promise<void>,
) {
  const controller = new AbortController();
  return withStandIn(
    request,
    () => controller.abort(),
    ({ overrides }) => work(overrides, controller.signal),
  );
}

/** Repeats every value that it was sent with no name beside it, so that only hiding by value hides a secret. */
export const echo: RequestListener = ({ url = '', headers }, response) => {
  const values = [...new URLSearchParams(url.split('?')[1]).values(), ...Object.values(headers).flat()];
  response.end(values.join(' ').split(' ').reverse().join('\n'));
};

export const hangUp: RequestListener = ({ socket }) => socket.destroy();
