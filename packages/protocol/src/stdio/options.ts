import type { Readable, Writable } from 'node:stream';
import type { ServerOptions } from '../backend/server';

export interface StdioOptions extends ServerOptions {
  /** `process.stdin` unless given. */
  input?: Readable;
  /** `process.stdout` unless given. */
  output?: Writable;
  /** Ends serving, as the end of the input does. */
  signal?: AbortSignal;
}
