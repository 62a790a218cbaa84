import type { Socket } from 'node:net';
import WebSocket from 'ws';
import { type Message, wireHeaders } from '../http/message';
import { type Content, type Ending, type FinalReply, IncomingBody, type Reply } from '../http/reply';
import { stopped } from '../http/transfer';
import { headOfResponse, MAX_HEADER_BYTES, toReply } from '../http/transport/http1';
import type { ResolvedMessage } from '../model/message';
import type { StreamEnd, StreamMessage } from '../model/stream';
import { type Listening, Transcript } from './transcript';

/** How long a server has to answer the closing frame. */
const CLOSE_MS = 1000;
const DEFAULT_PING_MS = 30_000;
/** A normal end, going away, and a closing frame without a code (RFC 6455, 7.4.1). */
const ORDINARY_CLOSE = new Set([1000, 1001, 1005]);
const NO_CLOSING_FRAME = 1006;
const HANDSHAKE_HEADERS = /^(connection|sec-websocket-(key|version|extensions))$/i;

interface Conversation extends Listening {
  /** On the size of all messages together. */
  limit: number;
  pingIntervalMs?: number;
}

/** Shakes hands on `socket`. If the server agrees, the messages are the reply's `content`. */
export function openWebSocket(socket: Socket, message: Message, conversation: Conversation): Promise<FinalReply> {
  const { transfer, limit } = conversation;
  const headers: Record<string, string> = Object.create(null);
  for (const [name, value] of wireHeaders(message.headers)) {
    if (!HANDSHAKE_HEADERS.test(name)) headers[name] = name in headers ? `${headers[name]}, ${value}` : value;
  }

  return new Promise((resolve, reject) => {
    const webSocket = new WebSocket(message.target.href, {
      createConnection: () => socket,
      headers,
      maxPayload: limit,
      maxHeaderSize: MAX_HEADER_BYTES,
    });
    let head: Omit<Reply, 'body'>;
    webSocket.on('error', reject);
    webSocket.on('unexpected-response', (request, response) =>
      resolve(toReply(request, response, transfer, limit, () => undefined)),
    );
    webSocket.on('upgrade', (response) => {
      head = headOfResponse(response, transfer);
      // A server may choose none of the subprotocols (RFC 6455, 4.2.2). ws would refuse that, so it is told of none.
      response.headers['sec-websocket-protocol'] = undefined;
    });
    webSocket.on('open', () => {
      const body = new IncomingBody(limit, () => {});
      body.end('whole');
      resolve({ ...head, body, content: exchangeMessages(webSocket, message.frames ?? [], conversation) });
    });
    transfer.onStop(() => webSocket.terminate());
    transfer.sent ||= !transfer.isStopped;
  });
}

function describe(direction: StreamMessage['direction'], data: string | Uint8Array, ms: number): StreamMessage {
  if (typeof data === 'string') return { direction, data, ms };
  return { direction, data: `[binary message of ${data.length} bytes]`, bytes: data.length, ms };
}

/** Sends the messages and listens, until the server closes or a bound is reached. It settles once the socket is closed. */
function exchangeMessages(
  webSocket: WebSocket,
  toSend: ResolvedMessage[],
  conversation: Conversation,
): Promise<Content> {
  const { transfer, limit, pingIntervalMs = DEFAULT_PING_MS } = conversation;
  const transcript = new Transcript('websocket', limit, conversation);
  const { warnings } = transcript;
  const pings = pingIntervalMs > 0 ? setInterval(() => webSocket.ping(), pingIntervalMs) : undefined;
  let closing: NodeJS.Timeout | undefined;
  let ending: Ending = 'whole';
  let sent = 0;
  let awaited = toSend[0]?.waitFor ?? 0;

  const stop = (end: StreamEnd, why: Ending = 'dropped') => {
    if (closing) return;
    ending = why;
    transcript.reached ??= end;
    closing = setTimeout(() => webSocket.terminate(), why === 'dropped' ? CLOSE_MS : 0);
    webSocket.close(1000);
  };
  const sendDue = () => {
    for (let next = toSend[sent]; next && transcript.received >= awaited; next = toSend[sent]) {
      transcript.add(describe('out', next.data, transfer.elapsedMs));
      if (transcript.reached) break;
      webSocket.send(next.data);
      awaited += toSend[++sent]?.waitFor ?? 0;
    }
    if (transcript.reached) stop(transcript.reached);
  };

  webSocket.on('message', (data: Buffer, isBinary) => {
    transcript.add(describe('in', isBinary ? data : data.toString(), transfer.elapsedMs));
    sendDue();
  });
  // Each ping gets a pong, which piles up if the server does not read.
  webSocket.on('ping', () => webSocket.bufferedAmount > limit && stop('limit', 'size'));
  webSocket.on('error', (error: NodeJS.ErrnoException) =>
    /^WS_ERR_UNSUPPORTED_(MESSAGE|DATA_PAYLOAD)_LENGTH$/.test(error.code ?? '')
      ? stop('limit', 'size')
      : stop('broken', error),
  );
  transfer.onStop(() => (transfer.timedOut ? stop('seconds') : stop('broken', stopped())));
  sendDue();

  return new Promise((resolve) => {
    webSocket.on('close', (code, reason) => {
      clearInterval(pings);
      clearTimeout(closing);
      const isBroken = !closing && code === NO_CLOSING_FRAME;
      if (isBroken) ending = new Error('the connection ended without a closing frame');
      else if (!closing && !ORDINARY_CLOSE.has(code)) {
        warnings.push(
          `The server closed the WebSocket with the code ${code}${reason.length > 0 ? `: ${reason}` : '.'}`,
        );
      }
      if (sent < toSend.length)
        warnings.push(`The stream ended with ${toSend.length - sent} of its messages not sent.`);
      const stream = transcript.finish(isBroken ? 'broken' : 'closed');
      const texts = stream.messages.filter(({ direction, bytes }) => direction === 'in' && bytes === undefined);
      resolve({ chunks: [Buffer.from(texts.map(({ data }) => data).join('\n'))], ending, stream, warnings });
    });
  });
}
