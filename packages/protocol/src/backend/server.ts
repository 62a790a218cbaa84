import type { ApiBackend } from './api';
import type { Awaitable, ToolError } from './call';
import type { CodeBackend } from './code';
import type { ResponseBackend } from './responses';
import type { WorkspaceBackend } from './workspace';

/** A server offers the tools of the backends that it is given. */
export interface Backends {
  workspaces?: WorkspaceBackend;
  apis?: ApiBackend;
  responses?: ResponseBackend;
  code?: CodeBackend;
}

export interface ToolOptions extends Backends {
  /** `brief` keeps only what an agent acts on, in the results of calls and runs. Default: `full`. */
  results?: 'full' | 'brief';
  /**
   * Sees every throw that is not a `ToolError`, to log it. It may return the `ToolError` to show; otherwise the client
   * learns only that the tool failed. Without it, the throw is written to stderr.
   */
  onError?(error: unknown): ToolError | undefined;
}

/** What replicas share, so that any of them honours a confirmation that another asked for, and only one does. */
export interface Confirmations {
  /** Signs the questions. A secret of 32 bytes or more. */
  key: string | Uint8Array;
  /** Gives true the first time that any replica passes this id, and false from then on, for at least `ttlMs`. */
  spend(id: string, ttlMs: number): Awaitable<boolean>;
}

export interface ServerOptions extends ToolOptions {
  name: string;
  version: string;
  /** Unless given, a few sentences on how to use the tools on offer. */
  instructions?: string;
  /** Unless given, a confirmation is good only in the process that asked for it. */
  confirmations?: Confirmations;
  /** Rewrites a message of the server's own that names a setting as `‹maxSessions›`, such as to name a flag instead. */
  spell?(message: string): string;
}
