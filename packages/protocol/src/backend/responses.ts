import type { Awaitable, CallContext } from './call';

export type HeaderValues = Record<string, string[]>;

/** A request as it was sent, or would be. */
export interface ShownRequest {
  method: string;
  url: string;
  headers: HeaderValues;
  body?: string;
  bodyTruncated?: boolean;
}

export interface ScriptPlace {
  phase: 'prerequest' | 'test';
  /** The name of the collection, folder or request that holds the script. */
  owner: string;
  line?: number;
  /** The text of that line or, in a preview, of the script. */
  source?: string;
}

/** What a failed entry adds to explain itself. */
export interface Explanation {
  /** The stable code of `error`, such as `timeout`. */
  errorType?: string;
  sent?: ShownRequest;
  /** The script and line that failed. */
  script?: ScriptPlace;
  /** The last lines that scripts logged. */
  console?: string[];
  scriptRequests?: { method: string; url: string; status?: number; error?: string }[];
}

/** How a call wants a body given. Each exists only for a backend that has its feature. */
export interface BodyOptions {
  /** A JMESPath expression. */
  select?: string;
  /** Lowers the budget for this call. */
  maxBytes?: number;
  /** A file in the backend's folder for downloads, which gets the body in place of the result. */
  saveTo?: string;
}

/** The features that bring the arguments of `BodyOptions`. */
export type BodyFeatures = { [Key in keyof BodyOptions]?: boolean };

/** When to stop listening to an event stream, NDJSON or a WebSocket. */
export interface StreamInput {
  maxEvents?: number;
  seconds?: number;
  /** Stop at the first received message whose data holds this text. */
  until?: string;
}

/** A message of an event stream, NDJSON or a WebSocket. */
export interface MessageEntry {
  direction: 'in' | 'out';
  /** The text. Of a binary message, a short note. */
  data: string;
  event?: string;
  id?: string;
  /** The size of a binary message. */
  bytes?: number;
  /** Since the request started. */
  ms: number;
  /** `data` is only its start. */
  truncated?: boolean;
}

/** What an entry has if its response is a stream. */
export interface StreamDetails {
  messages?: MessageEntry[];
  /** `closed` is by the server, `limit` is of size, and `broken` is a connection that failed. */
  streamEnd?: 'closed' | 'maxEvents' | 'seconds' | 'until' | 'limit' | 'broken';
  /** How many came after those in `messages`. */
  omittedMessages?: number;
}

export interface BodyPage extends Pick<StreamDetails, 'messages'> {
  body: string;
  /** The size of the whole body, or of the whole selection. */
  bodyBytes: number;
  bodyTruncated: boolean;
  /** The file that the body was written to. */
  savedTo?: string;
  /** Where `read_response` goes on. */
  nextOffset?: number;
  /** The keys, types and array lengths of a JSON body that was cut. */
  outline?: unknown;
}

/** What came back for one request, saved or made from an API definition. Missing text is `""`. */
export interface ResponseEntry extends BodyPage, StreamDetails, Explanation {
  /** From 1. */
  iteration: number;
  requestId: string;
  name: string;
  path: string;
  /** The HTTP code as text, or `Error`. */
  status: string;
  statusCode: number | null;
  /** `http/1.1`, `http/1.0` or `h2`. */
  protocol: string;
  durationMs: number;
  headers: HeaderValues;
  headersTruncated: boolean;
  error: string;
  /** For `read_response`, when the body was cut. */
  responseId?: string;
  warnings?: string[];
}

export interface PreviewVariable {
  name: string;
  /** Where the value came from, such as `environment`; `unresolved` if there is none. */
  scope: string;
  /** For an unresolved variable, the saved requests whose scripts set it. */
  setBy?: { requestId: string; path: string }[];
}

/** A request that was not sent. */
export interface Preview extends ShownRequest {
  variables?: PreviewVariable[];
  /** The scripts that would run, in order. */
  scripts?: ScriptPlace[];
  warnings?: string[];
}

export interface ReadResponseInput extends BodyOptions {
  responseId: string;
  /** Keeps the lines that hold this text. */
  grep?: string;
  /** Keeps this many lines from the end. */
  tail?: number;
  /** In bytes, or in messages where those stand for the body; 0 unless given. */
  offset: number;
}

/** Keeps the bodies that were cut, for workspaces and APIs alike. Brings `read_response`. */
export interface ResponseBackend {
  /** `lines` brings `grep` and `tail`. There is always `select`. */
  features?: Omit<BodyFeatures, 'select'> & { lines?: boolean };
  readResponse(input: ReadResponseInput, context: CallContext): Awaitable<BodyPage>;
}
