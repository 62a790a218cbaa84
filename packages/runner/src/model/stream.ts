/** When to stop listening to an event stream, NDJSON or a WebSocket. Stopping at a bound is a success. */
export interface StreamBounds {
  /** The number of received messages. Default 100. */
  maxEvents?: number;
  /** Counted from when the stream opens, and in place of the request's time-out from then on. Default 5. */
  seconds?: number;
  /** Stop at the first received message whose data holds this text outside a secret, and keep that message. */
  until?: string;
}

export interface StreamMessage {
  direction: 'in' | 'out';
  /** The text. Of a binary message, a short note. */
  data: string;
  /** The type of a server-sent event, if it has one. */
  event?: string;
  /** The last id that the event stream gave. */
  id?: string;
  /** The size of a binary message. */
  bytes?: number;
  /** Since the request started. */
  ms: number;
}

/** `closed` is by the server, `limit` is of size, and `broken` is a connection that failed. */
export type StreamEnd = 'closed' | 'maxEvents' | 'seconds' | 'until' | 'limit' | 'broken';

/** The messages of an exchange, in order. */
export interface Stream {
  kind: 'sse' | 'ndjson' | 'websocket';
  messages: StreamMessage[];
  end: StreamEnd;
  /** Bounds applied. Without them, it was read like any other body. */
  bounded: boolean;
}

/** Told when a stream opens, and twice a second from then on, how many messages it has brought. */
export type StreamProgress = (received: number) => void;
