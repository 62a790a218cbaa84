import type { Auth } from './auth';
import type { RequestSettings } from './request';

/** A header as it travels: in its own letter case, one entry for each repeat. */
export type Header = [name: string, value: string];

export type ResolvedPart = { name: string; contentType?: string } & (
  | { text: string }
  | { fileName: string; bytes: Uint8Array }
);

/** `contentType` applies when the request has no `Content-Type` header. */
export type ResolvedBody =
  { text: string; contentType?: string } | { bytes: Uint8Array; contentType?: string } | { parts: ResolvedPart[] };

/** A request that needs only auth, cookies and default headers. No text in it is read as a template. */
export interface ResolvedRequest {
  method: string;
  /** Absolute and percent-encoded. */
  url: string;
  headers: Header[];
  body?: ResolvedBody;
  /** All are applied, in order. */
  auth?: Auth[];
  settings?: RequestSettings;
}

/** A request as it left, or would leave. */
export interface SentRequest {
  method: string;
  url: string;
  headers: Header[];
  /** The text of the body, in which a file stands as a short note. */
  body: string;
}

export interface HttpResponse {
  status: number;
  statusText: string;
  protocol: 'http/1.1' | 'h2';
  headers: Header[];
  /** Decompressed. */
  body: Uint8Array;
  /** The body as text, decoded once and on demand. */
  text(): string;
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
  return headers.find(([key]) => key.toLowerCase() === name)?.[1];
}
