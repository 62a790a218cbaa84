import type { Awaitable, CallContext } from './call';
import type { BodyPage } from './responses';

export interface RunCodeInput {
  /** The body of an async JavaScript function. */
  code: string;
  /** `new`, or the id from an earlier result. */
  session?: string;
}

export interface CodeResult extends Pick<BodyPage, 'nextOffset' | 'outline'> {
  /** Why the code failed. With it, the client gets `isError`. */
  error?: string;
  type?: string;
  /** The line of the code that failed, from 1. */
  line?: number;
  /** Given on failure: how many requests that could change something had been sent. */
  writes?: number;
  session?: string;
  /** How many calls the code made. */
  calls: number;
  warnings?: string[];
  /** The last lines that it logged. */
  logs?: string[];
  /** `result` is only the start of the value's JSON text. `read_response` has the rest. */
  resultTruncated?: boolean;
  responseId?: string;
  /** What the code returned. */
  result?: unknown;
}

/** Brings `run_code`. The code may do what the other tools may do, and must see only what they would show. */
export interface CodeBackend {
  features?: {
    /** Code can call APIs with `call`. */
    apis?: boolean;
    readOnly?: boolean;
    /** The backend enforces `caller.readOnly`. */
    readOnlyCallers?: boolean;
  };
  runCode(input: RunCodeInput, context: CallContext): Awaitable<CodeResult>;
}
