import type { Call } from './call';

/** Often enough to keep a client from giving up on a call that is quietly waiting. */
export const HEARTBEAT_MS = 10_000;

/**
 * Waits for `done`, and rejects when the call is cancelled. With `waitMs` it waits no longer than that, nor after the
 * server has begun to close.
 */
export async function waitFor(
  done: Promise<unknown> | undefined,
  { signal, context }: Call,
  waitMs?: number,
): Promise<void> {
  signal.throwIfAborted();
  const closing = waitMs === undefined ? undefined : context.closing;
  if (closing?.aborted) return;
  let timer: NodeJS.Timeout | undefined;
  let stop = () => {};
  try {
    await new Promise<unknown>((resolve, reject) => {
      stop = () => (signal.aborted ? reject(signal.reason) : resolve(undefined));
      signal.addEventListener('abort', stop);
      closing?.addEventListener('abort', stop);
      if (waitMs !== undefined) timer = setTimeout(resolve, waitMs);
      done?.then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
    closing?.removeEventListener('abort', stop);
  }
}
