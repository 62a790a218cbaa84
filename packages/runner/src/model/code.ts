import type { ConsoleLine, Failure } from './execution';

/** In the JSON that code passes to its host, an integer too long for a number is a string that starts with this. */
export const LONG_INTEGER_MARK = '\ufdd1';

/** What `call` gives to code. */
export interface CodeResponse {
  status: number;
  headers: Record<string, string>;
  /** The code gets it parsed, if it is JSON. */
  body: string;
}

/** All that code can reach. `input` holds a long integer as a `bigint`. To fail, throw a `PosternError`. */
export interface CodeHost {
  /** `call(name, args, options)`, whose `input` is the options with `name` or `url`, and `arguments`. */
  call(input: Record<string, unknown>, signal: AbortSignal): Promise<CodeResponse>;
  /** `tools.NAME(input)`. */
  tool(name: string, input: Record<string, unknown>, signal: AbortSignal): Promise<unknown>;
}

export interface CodeOutcome {
  /** What the code returned, as JSON. */
  result?: string;
  console: ConsoleLine[];
  error?: Failure;
}
