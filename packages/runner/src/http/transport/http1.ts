import type { ClientRequest, IncomingMessage, RequestOptions } from 'node:http';
import type { Socket } from 'node:net';
import { headerValue } from '../../model/message';
import { type Message, wireHeaders } from '../message';
import { IncomingBody, pairHeaders, type Reply } from '../reply';
import { stopped, type Transfer } from '../transfer';
import { proxyAuthorization } from './proxy';
import { isForwarded, type Route } from './sockets';

// An `import` of this module would load Node's fetch and WebSocket too.
const http = process.getBuiltinModule('node:http');

export const MAX_HEADER_BYTES = 256 * 1024;
/** Less than the five seconds after which many servers close an idle connection. */
const IDLE_MS = 4000;
/** The methods for which Node's client, and so newman, states no length when there is no body. */
const BODYLESS = /^(GET|HEAD|DELETE|OPTIONS|TRACE)$/;
const SAFE = /^(GET|HEAD|OPTIONS)$/;

interface PooledOptions extends RequestOptions {
  open(): Promise<Socket>;
}

/** Keeps connections alive, and leaves opening them to each request. */
class Pool extends http.Agent {
  override createConnection(options: object, done?: (error: Error | null, socket: Socket) => void): undefined {
    (options as PooledOptions).open().then(
      (socket) => done?.(null, socket),
      (error) => done?.(error, undefined as never),
    );
  }

  dropIdle({ id }: Route): void {
    for (const socket of this.freeSockets[this.getName({ host: id, port: 80 })] ?? []) socket.destroy();
  }
}

export const reasonPhrase = (status: number) => http.STATUS_CODES[status] ?? '';

/** Sends requests over HTTP/1.1. */
export class Http1 {
  readonly #pool = new Pool({ keepAlive: true, timeout: IDLE_MS });

  /** Sends on a connection that has just been opened, which the pool then keeps. */
  sendOn(socket: Socket, route: Route, message: Message, transfer: Transfer, limit: number): Promise<Reply> {
    this.#pool.dropIdle(route);
    return this.send(route, message, transfer, limit, async () => socket);
  }

  send(route: Route, message: Message, transfer: Transfer, limit: number, open: () => Promise<Socket>): Promise<Reply> {
    const { method, target, body } = message;
    const options: PooledOptions = {
      agent: this.#pool,
      // The pool files connections under this name, and nothing else reads it.
      host: route.id,
      port: 80,
      servername: '',
      open,
      method,
      path: isForwarded(route) ? target.href : target.pathAndQuery,
      headers: headOf(route, message),
      maxHeaderSize: MAX_HEADER_BYTES,
    } as PooledOptions;

    return new Promise((resolve, reject) => {
      const request = http.request(options);
      let failure: NodeJS.ErrnoException | undefined;
      let isAnswered = false;
      request.maxHeadersCount = 0;
      request.on('socket', () => {
        transfer.onStop(() => request.destroy(stopped()));
        transfer.sent ||= !transfer.isStopped;
      });
      request.on('error', (error) => {
        failure ??= error;
      });
      request.on('response', (response) => {
        isAnswered = true;
        resolve(toReply(request, response, transfer, limit, () => failure));
      });
      request.on('close', () => {
        if (isAnswered) return;
        // The server may have closed an idle connection just then. Only a request that changes nothing is repeated.
        const isStale = request.reusedSocket && /^(ECONNRESET|EPIPE)$/.test(failure?.code ?? '');
        if (isStale && SAFE.test(method) && !transfer.isStopped)
          resolve(this.send(route, message, transfer, limit, open));
        else reject(failure ?? new Error('the server switched to another protocol'));
      });
      request.end(body?.bytes);
    });
  }
}

/** Names and values in turn, which keeps their order, letter case and repeats. */
function headOf(route: Route, message: Message): string[] {
  const { method, target, headers, body } = message;
  const head = headerValue(headers, 'host') === undefined ? ['Host', target.host] : [];
  for (const [name, value] of wireHeaders(headers)) head.push(name, value);
  if (route.proxy && isForwarded(route)) head.push(...proxyAuthorization(route.proxy));
  if (body || !BODYLESS.test(method)) head.push('Content-Length', String(body?.bytes.length ?? 0));
  return head;
}

export function headOfResponse(response: IncomingMessage, transfer: Transfer): Omit<Reply, 'body'> {
  const status = response.statusCode ?? 0;
  return {
    status,
    statusText: response.statusMessage || reasonPhrase(status),
    protocol: response.httpVersion === '1.0' ? 'http/1.0' : 'http/1.1',
    headers: pairHeaders(response.rawHeaders),
    waitMs: transfer.elapsedMs,
  };
}

/** `failure` gives the error that the request has met, if any. */
export function toReply(
  request: ClientRequest,
  response: IncomingMessage,
  transfer: Transfer,
  limit: number,
  failure: () => NodeJS.ErrnoException | undefined,
): Reply {
  const body = new IncomingBody(limit, () => request.destroy());
  transfer.onStop(() => body.close(stopped()));
  response.on('data', (chunk) => body.push(chunk));
  response.on('close', () => {
    const error = failure();
    // A body without a length ends with its connection, and Node calls it complete even after a reset.
    const hasLength = () => 'content-length' in response.headers || 'transfer-encoding' in response.headers;
    const isWhole = response.complete && (!error || error.code?.startsWith('HPE_') || hasLength());
    body.end(isWhole ? 'whole' : (error ?? new Error('the connection closed before the end of the body')));
  });
  return { body, ...headOfResponse(response, transfer) };
}
