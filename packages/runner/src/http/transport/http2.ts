import {
  type ClientHttp2Session,
  type ClientHttp2Stream,
  connect,
  constants,
  type IncomingHttpHeaders,
} from 'node:http2';
import type { Socket } from 'node:net';
import { PosternError } from '../../model/error';
import { headerValue } from '../../model/message';
import { type Message, wireHeaders } from '../message';
import { IncomingBody, pairHeaders, type Reply } from '../reply';
import { stopped, type Transfer } from '../transfer';
import { MAX_HEADER_BYTES, reasonPhrase } from './http1';

const IDLE_MS = 30_000;
const WINDOW_BYTES = 4 * 1024 * 1024;
/** They describe a connection of HTTP/1.1, and mean nothing here. */
const CONNECTION_HEADERS = /^(connection|proxy-connection)$/;

/** The server has said that it did not process a request, which may therefore be sent again (RFC 9113, 8.7). */
export interface Unprocessed {
  /** It took others on that connection, so trying again leads somewhere. */
  servedOthers: boolean;
}

/** One HTTP/2 connection, which any number of requests share until it is retired. */
export class Http2 {
  readonly #session: ClientHttp2Session;
  readonly #idle: NodeJS.Timeout;
  #streams = 0;
  /** From the server's GOAWAY: the last stream that it may have processed. */
  #lastStreamId = Number.POSITIVE_INFINITY;
  #failure: Error | undefined;

  constructor(socket: Socket, origin: string) {
    const session = connect(origin, {
      createConnection: () => socket,
      settings: { enablePush: false, initialWindowSize: WINDOW_BYTES, maxHeaderListSize: MAX_HEADER_BYTES },
      maxHeaderListPairs: 4096,
      // In megabytes. A body that waits to be sent counts against it.
      maxSessionMemory: 4096,
    });
    this.#session = session;
    session.once('connect', () => session.destroyed || session.setLocalWindowSize(WINDOW_BYTES));
    session.on('goaway', (_code, lastStreamId) => {
      this.#lastStreamId = lastStreamId;
    });
    session.on('error', (error) => {
      this.#failure = error;
    });
    this.#idle = setTimeout(() => this.#streams === 0 && session.destroy(), IDLE_MS).unref();
    session.once('close', () => clearTimeout(this.#idle)).unref();
  }

  get isUsable(): boolean {
    return !this.#session.closed && !this.#session.destroyed;
  }

  send(message: Message, transfer: Transfer, limit: number): Promise<Reply | Unprocessed> {
    const stream = this.#request(message);
    const wasSent = transfer.sent;
    transfer.sent = true;
    if (this.#streams++ === 0) this.#session.ref();

    return new Promise((resolve, reject) => {
      let reply: Reply | undefined;
      let failure: Error | undefined;
      const cancel = () => {
        stream.close(constants.NGHTTP2_CANCEL);
        stream.destroy();
      };
      const end = () => reply?.body.end(this.#ending(stream, reply, message, failure));

      stream.on('response', (headers: IncomingHttpHeaders, _flags: number, raw: string[]) => {
        const status = Number(headers[':status']);
        const body = new IncomingBody(limit, cancel);
        const named = pairHeaders(raw).filter(([name]) => !name.startsWith(':'));
        reply = {
          status,
          statusText: reasonPhrase(status),
          protocol: 'h2',
          headers: named,
          body,
          waitMs: transfer.elapsedMs,
        };
        transfer.onStop(() => body.close(stopped()));
        stream.on('data', (chunk: Buffer) => body.push(chunk));
        stream.on('end', () => {
          end();
          // The server answered before it had read the whole request.
          if (!stream.writableFinished) cancel();
        });
        resolve(reply);
      });
      stream.on('error', (error) => {
        failure = error;
      });
      stream.on('close', () => {
        this.#release();
        if (reply) return end();
        const isBeyond = (stream.id ?? Number.POSITIVE_INFINITY) > this.#lastStreamId;
        if (!isBeyond && stream.rstCode !== constants.NGHTTP2_REFUSED_STREAM) {
          return reject(failure ?? this.#failure ?? new Error('the stream was closed without an answer'));
        }
        transfer.sent = wasSent;
        resolve({ servedOthers: isBeyond && this.#lastStreamId > 0 });
      });
      transfer.onStop(() => {
        reject(stopped());
        cancel();
        // A connection that gives no answer may be dead, so later requests get another.
        if (transfer.timedOut) this.#session.close();
      });
      if (message.body) stream.end(message.body.bytes);
    });
  }

  #request({ method, target, headers, body }: Message): ClientHttp2Stream {
    const fields: Record<string, string> = Object.create(null);
    fields[':method'] = method;
    fields[':path'] = target.pathAndQuery;
    fields[':authority'] = target.host;
    for (const [written, value] of wireHeaders(headers)) {
      const name = written.toLowerCase();
      if (name === 'host') fields[':authority'] = value;
      else if (CONNECTION_HEADERS.test(name)) continue;
      // Node refuses to repeat many headers. A list means the same (RFC 9110, 5.3).
      else fields[name] = name in fields ? `${fields[name]}${name === 'cookie' ? ';' : ','} ${value}` : value;
    }
    if (body || /^(POST|PUT|PATCH)$/.test(method)) fields['content-length'] = String(body?.bytes.length ?? 0);
    try {
      return this.#session.request(fields, { endStream: !body });
    } catch (cause) {
      const message = `HTTP/2 does not allow a header of this request (${(cause as Error).message}). Remove it, or set the request to HTTP/1.1.`;
      throw new PosternError('invalid_header', message, { cause });
    }
  }

  /** Node also ends a stream that was reset or has lost its connection, as if all were well. */
  #ending(stream: ClientHttp2Stream, { status, headers, body }: Reply, { method }: Message, failure?: Error) {
    if (method === 'HEAD' || status === 204 || status === 304) return 'whole';
    const length = headerValue(headers, 'content-length');
    const hasEnded = stream.readableEnded && !stream.rstCode && !this.#session.destroyed;
    const isWhole = length === undefined ? hasEnded : Number(length) === body.size;
    return isWhole ? 'whole' : (failure ?? this.#failure ?? new Error('the stream closed before the end of the body'));
  }

  #release(): void {
    if (--this.#streams > 0 || this.#session.destroyed) return;
    this.#session.unref();
    this.#idle.refresh();
  }
}
