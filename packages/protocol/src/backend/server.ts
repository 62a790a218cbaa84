import type { ApiBackend } from './api';
import type { ToolError } from './call';
import type { ResponseBackend } from './responses';
import type { WorkspaceBackend } from './workspace';

/** A server offers the tools of the backends that it is given. */
export interface Backends {
  workspaces?: WorkspaceBackend;
  apis?: ApiBackend;
  responses?: ResponseBackend;
}

export interface ToolOptions extends Backends {
  /**
   * Sees every throw that is not a `ToolError`, to log it. It may return the `ToolError` to show; otherwise the client
   * learns only that the tool failed. Without it, the throw is written to stderr.
   */
  onError?(error: unknown): ToolError | undefined;
}

export interface ServerOptions extends ToolOptions {
  name: string;
  version: string;
  /** Unless given, a few sentences on how to use the tools on offer. */
  instructions?: string;
  /** Rewrites a message of the server's own that names a setting as `‹maxSessions›`, such as to name a flag instead. */
  spell?(message: string): string;
}
