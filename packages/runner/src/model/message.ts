import type { Auth } from './auth';
import type { RequestSettings } from './request';

/** A header as it travels: in its own letter case, one entry for each repeat. */
export type Header = [name: string, value: string];

export type ResolvedPart = { name: string; contentType?: string } & (
  | { text: string }
  | { fileName: string; bytes: Uint8Array }
);

/** `contentType` applies when the request has no `Content-Type` header. `shown` is the text around the files in `bytes`. */
export type ResolvedBody =
  | { text: string; contentType?: string }
  | { bytes: Uint8Array; contentType?: string; shown?: string }
  | { parts: ResolvedPart[] };

/** A message for a WebSocket: text, or the bytes of a binary one. */
export interface ResolvedMessage {
  data: string | Uint8Array;
  /** How many more messages the server must send before this one leaves. */
  waitFor?: number;
}

/** A request that needs only auth, cookies and default headers. No text in it is read as a template. */
export interface ResolvedRequest {
  method: string;
  /** Absolute and percent-encoded. */
  url: string;
  headers: Header[];
  body?: ResolvedBody;
  /** `SSE` always listens within bounds. So does `WebSocket`, which sends `messages` in place of a body. */
  protocol?: 'SSE' | 'WebSocket';
  messages?: ResolvedMessage[];
  /** All are applied, in order. */
  auth?: Auth[];
  settings?: RequestSettings;
}

/** A request as it left, or would leave. */
export interface SentRequest {
  method: string;
  url: string;
  headers: Header[];
  /** The text of the body, in which a file stands as a short note. For a WebSocket, its messages, one to a line. */
  body: string;
}

export interface HttpResponse {
  status: number;
  statusText: string;
  protocol: 'http/1.0' | 'http/1.1' | 'h2';
  headers: Header[];
  /** Decompressed. */
  body: Uint8Array;
  /** The body as text, whatever it is. A method does not survive `structuredClone`; `bodyText` does. */
  text(): string;
  /** The body, if it is text. */
  bodyText?: string;
  /** Whether the body is text, going by its type or else by its bytes. */
  isText: boolean;
  /** Which limit ended the body early. */
  cutBy?: 'size' | 'time';
  /** From the start of the request to its last byte, redirects included. */
  durationMs: number;
  /** The part of `durationMs` that passed before the headers arrived. */
  waitMs: number;
  /** As JSON, a text body is text, which a redactor can search, and any other is left out. */
  toJSON?(): object;
}

/** The first value of a header. `name` must be in lower case. */
export function headerValue(headers: readonly Header[], name: string): string | undefined {
  // Each request asks a dozen times, and taking a pair apart is slow until V8 has optimised the code.
  return headers.find((header) => header[0].length === name.length && header[0].toLowerCase() === name)?.[1];
}
