import type { Dispatcher } from 'undici';
import { MAX_TIMER_MS } from '../model/limits';
import { type Header, type HttpResponse, headerValue } from '../model/message';
import type { Route } from './connections';
import { networkError, timeoutError } from './errors';
import type { Message } from './message';

/** A response as it came off the wire. */
export interface Reply extends Pick<HttpResponse, 'status' | 'statusText' | 'protocol' | 'headers' | 'cutBy'> {
  body: Buffer;
  headersAt: number;
}

interface TransmitOptions {
  signal?: AbortSignal;
  /** The limit on the whole exchange, which began at `startedAt`. 0 is none. */
  timeoutMs: number;
  startedAt: number;
  maxBytes: number;
  /** An earlier hop of this exchange reached a server. */
  alreadySent: boolean;
}

// An object, because undici's plain HTTP proxy spreads the headers.
function wireHeaders(headers: Header[]): Record<string, string | string[]> {
  const wire: Record<string, string | string[]> = Object.create(null);
  for (const [name, text] of headers) {
    // Header text travels as Latin-1, so anything beyond it goes as its UTF-8 bytes.
    const value = /[\u0100-\uffff]/.test(text) ? Buffer.from(text).toString('latin1') : text;
    const earlier = wire[name];
    if (/^(host|connection)$/i.test(name)) wire[name.toLowerCase()] = value;
    else wire[name] = earlier === undefined ? value : [earlier, value].flat();
  }
  return wire;
}

/** HTTP/2 has none of its own. An `import` of this module would load Node's WebSocket too. */
const reasonPhrase = (status: number) => process.getBuiltinModule('node:http').STATUS_CODES[status] ?? '';

function readHeaders(raw: Buffer[]): Header[] {
  const headers: Header[] = [];
  for (let i = 0; i < raw.length; i += 2) headers.push([String(raw[i]), String(raw[i + 1])]);
  return headers;
}

/** Sends one message and reads one reply, within the limits of time and size. */
export function transmit(route: Route, message: Message, options: TransmitOptions): Promise<Reply> {
  const { signal, timeoutMs, startedAt, maxBytes } = options;
  const { origin, pathAndQuery: path } = message.target;
  signal?.throwIfAborted();

  return new Promise((resolve, reject) => {
    let controller: Dispatcher.DispatchController | undefined;
    let head: Omit<Reply, 'body'> | undefined;
    let settled = false;
    const chunks: Buffer[] = [];
    let size = 0;

    const settle = (outcome: () => void, hangUp: boolean) => {
      if (settled) return;
      settled = true;
      clearTimeout(timer);
      signal?.removeEventListener('abort', onAbort);
      outcome();
      if (hangUp) controller?.abort(new Error('No longer needed'));
    };
    const fail = (error: unknown) => settle(() => reject(error), true);
    const finish = (cutBy?: Reply['cutBy']) =>
      settle(() => head && resolve({ cutBy, body: Buffer.concat(chunks, Math.min(size, maxBytes)), ...head }), !!cutBy);
    const wasSent = () => options.alreadySent || controller !== undefined;

    const onAbort = () => fail(signal?.reason);
    const onTimeout = () => {
      const isStream = head && headerValue(head.headers, 'content-type')?.includes('text/event-stream');
      if (isStream) finish('time');
      else fail(timeoutError(origin, timeoutMs, wasSent(), head?.status));
    };
    const remainingMs = Math.min(startedAt + timeoutMs - performance.now(), MAX_TIMER_MS);
    const timer = timeoutMs > 0 ? setTimeout(onTimeout, Math.max(1, Math.ceil(remainingMs))) : undefined;
    signal?.addEventListener('abort', onAbort);

    route.dispatcher.dispatch(
      { origin, path, method: message.method, headers: wireHeaders(message.headers), body: message.body?.bytes },
      {
        onRequestStart(started) {
          // Given up while still connecting: the request must not leave now.
          if (settled) started.abort(new Error('No longer needed'));
          else controller = started;
        },
        onResponseStart({ rawHeaders }, status, _headers, statusText) {
          if (status < 200) return;
          head = {
            status,
            statusText: statusText || reasonPhrase(status),
            protocol: route.h2Origins.has(origin) ? 'h2' : 'http/1.1',
            headers: readHeaders(rawHeaders as Buffer[]),
            headersAt: performance.now(),
          };
        },
        onResponseData(_controller, chunk) {
          chunks.push(chunk);
          size += chunk.length;
          if (size > maxBytes) finish('size');
        },
        onResponseEnd: () => (head ? finish() : fail(networkError(new Error('no response'), origin, true))),
        onResponseError: (_controller, error) => settle(() => reject(networkError(error, origin, wasSent())), false),
      },
    );
  });
}
