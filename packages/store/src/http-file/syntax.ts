import type { Row } from '@postern/runner/model';

/** Something in a file, with its line, counted from 1. */
export type Located<T> = T & { line: number };

export type Fault = Located<{ message: string }>;

export type Definition = Located<{ name: string; value: string }>;

/** A JetBrains script: its text, or the file that holds it. */
export type Handler = Located<{ source?: string; path?: string }>;

/** What stands before a request line, and belongs to that request. */
export interface Preamble {
  title?: string;
  comments: string[];
  directives: Located<{ name: string; value: string }>[];
  before: Handler[];
  fault?: Fault;
}

export interface ParsedRequest extends Preamble {
  line: number;
  /** In upper case. It may name a protocol, such as `GRAPHQL`. */
  method: string;
  /** With the HTTP version, if one follows it. */
  target: string;
  headers: Row[];
  /** Its lines, without blank ones at either end. */
  body: string[];
  bodyLine: number;
  after: Handler[];
  assertions: Located<{ text: string }>[];
}

export interface ParsedFile {
  requests: ParsedRequest[];
  definitions: Definition[];
  imports: Located<{ path: string }>[];
  /** What was left out without harm to a request. */
  ignored: Fault[];
}
