import type * as z from 'zod';
import type { Awaitable, CallContext, Image } from '../backend/call';
import type { LongInteger } from '../schema/long-integers';
import type { BuiltInName } from '../schema/names';

/** Clients decide from these when to ask the user, so all four are always stated. */
export interface Hints {
  readOnlyHint: boolean;
  destructiveHint: boolean;
  idempotentHint: boolean;
  openWorldHint: boolean;
}

export const READS: Hints = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
export const EDITS: Hints = { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint: false };
export const FETCHES: Hints = { ...READS, openWorldHint: true };
export const SENDS: Hints = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };

export const sendingHints = ({ features }: { features?: { readOnly?: boolean } }) =>
  features?.readOnly ? FETCHES : SENDS;

export interface Reply {
  data: object;
  /** The text blocks, which must carry every fact of `data`. Unless given, `data` as JSON. */
  text?: string[];
  images?: Image[];
  isError?: boolean;
  /** The same for a server whose results are brief, if that differs. */
  brief?(): Pick<Reply, 'data' | 'text'>;
}

export interface Tool<Backend, Input extends z.ZodType = z.ZodType, Needed extends keyof Backend = keyof Backend> {
  name: BuiltInName;
  title?: string;
  description: string | ((backend: Backend) => string);
  /** The optional member of the backend without which the tool does not exist. */
  needs?: Needed;
  hints: Hints | ((backend: Backend) => Hints);
  /** A function, because arguments depend on the backend's features, and so that start-up builds no unused schema. */
  input(backend: Backend): Input;
  /** What an integer beyond 2^53 becomes in its arguments. Unless given, its digits as text. */
  longInteger?(backend: Backend): LongInteger;
  handle(
    input: z.output<Input>,
    backend: Backend & Required<Pick<Backend, Needed>>,
    context: CallContext,
  ): Awaitable<Reply>;
}

/** Gives the `defineTool` of one kind of backend, which infers each handler's input from its schema. */
export function toolsOf<Backend>() {
  return <Input extends z.ZodType, Needed extends keyof Backend = never>(tool: Tool<Backend, Input, Needed>) =>
    tool as Tool<Backend>;
}
