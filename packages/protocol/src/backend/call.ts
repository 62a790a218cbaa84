export type Awaitable<T> = T | Promise<T>;

export interface Progress {
  /** How much is done. An update that does not raise it is still delivered, so a waiting call may repeat 0. */
  progress: number;
  total?: number;
  message?: string;
}

/** Who made a call, as the HTTP server's authentication found. */
export interface Caller {
  /** The same for every call of one person or service. State that a call leaves behind belongs to it. */
  id: string;
  /** The call must change nothing. Only a backend with `features.readOnlyCallers` is asked to send for such a caller. */
  readOnly?: boolean;
}

/** What every backend method gets as its last argument. */
export interface CallContext {
  /** Aborted when the client cancels the call or goes away. */
  signal: AbortSignal;
  /**
   * Aborted when the server begins to close. The server lets running calls finish, so a call that merely waits must
   * answer at once with what it has. All calls share this signal: remove the listeners that you add.
   */
  closing?: AbortSignal;
  /** Absent when callers cannot be told apart, as on stdio or with one shared token. */
  caller?: Caller;
  /** The HTTP request's `auth`, as the middleware in front left it. */
  auth?: unknown;
  /** Tells the client how far the call is, if it asked to know. Cheap enough to call for every request. */
  progress(update: Progress): void;
  /**
   * Asks the person behind the client, and returns only if they agree. It throws a `ToolError` when they do not
   * (`confirmation_declined`) and when the client cannot ask (`confirmation_unavailable`, with `advice` added).
   *
   * To ask, MCP ends the call and starts it again with the answer. So confirm before any side effect, ask the same
   * question the second time, and let whatever this throws pass through (`confirmation_pending` is no refusal).
   */
  confirm(question: string, advice?: string): Promise<void>;
}

/** Sent as an image block after the text, and left out of the JSON. */
export interface Image {
  /** In base64. */
  data: string;
  mimeType: string;
}

/** A failure that the client sees as `{error, type}`. The message of any other throw stays on the server. */
export class ToolError extends Error {
  override name = 'ToolError';

  /**
   * @param type A stable code in snake_case.
   * @param message The cause and the next step, already free of secrets.
   */
  constructor(
    readonly type: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
