import { AsyncLocalStorage } from 'node:async_hooks';
import { type CallContext, ToolError } from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import type { Display } from '../show/display';
import type { Safe } from '../show/shown';
import { Call } from './call';
import type { Runtime } from './runtime';

/** A backend method as the engine writes it: it gets a call, and can return only text that may be shown. */
export type Handler<Input, Result> = (input: Input, call: Call) => Promise<Safe<Result>>;

/** Holds the function that fails the call to which the running code belongs. */
const failCurrentCall = new AsyncLocalStorage<(error: unknown) => void>();

/** The call whose code makes the tool call that has this context. */
const parents = new WeakMap<CallContext, Call>();

/** The context of a tool call that code makes. Asking would start the code again, so a step cannot. */
export function stepContext(parent: Call, signal: AbortSignal): CallContext {
  async function confirm() {
    const reason = "this write needs the person's consent, and the code did not show that it was coming";
    throw new ToolError('confirmation_required', `Refused: ${reason}. Name the API outright, as in call('name', …).`);
  }
  const context = { ...parent.context, signal, progress() {}, confirm };
  parents.set(context, parent);
  return context;
}

/** Makes a backend method of a handler. This is where every tool call opens its `Call`. */
export function handle<Input, Result>(runtime: Runtime, handler: Handler<Input, NoInfer<Result>>) {
  return async (input: Input, context: CallContext): Promise<Result> => {
    context.signal.throwIfAborted();
    const controller = new AbortController();
    const cancel = () => controller.abort(context.signal.reason);
    context.signal.addEventListener('abort', cancel);
    const call = new Call(runtime, { ...context, signal: controller.signal }, parents.get(context));
    let isOpen = true;
    let untrack: (() => void) | undefined;
    try {
      await runtime.loadSources();
      return await new Promise<Result>((resolve, reject) => {
        const fail = (error: unknown) => {
          if (!isOpen) return void toToolError(error, runtime, call.show);
          reject(error);
          controller.abort(error);
        };
        untrack = runtime.trackCall(fail);
        (failCurrentCall.run(fail, handler, input, call) as Promise<Result>).then(resolve, reject);
      });
    } catch (error) {
      throw context.signal.aborted ? error : toToolError(error, runtime, call.show);
    } finally {
      isOpen = false;
      untrack?.();
      context.signal.removeEventListener('abort', cancel);
    }
  };
}

/** Fails the call that raised an error which nobody caught. One that belongs to no call is only logged. */
export function failUncaught(error: unknown, runtime: Runtime): void {
  const fail = failCurrentCall.getStore();
  if (fail) fail(error);
  else toToolError(error, runtime);
}

/** What a client is told of a throw. A fault of ours is only logged, because its message could hold anything. */
export function toToolError(
  error: unknown,
  { log, show: outsideCalls }: Runtime,
  show: Display = outsideCalls,
): ToolError {
  if (error instanceof ToolError) return error;
  if (error instanceof PosternError) return new ToolError(error.code, show.label(error.message));
  log.write('error', show.text(String(error instanceof Error && log.shows('debug') ? error.stack : error)));
  return new ToolError(
    'internal_error',
    "The server failed unexpectedly. Its operator can find the cause in the server's log.",
  );
}

/** Whether a tool gave no answer at all. An API's error status is marked as an error too, but is an answer. */
export const isUnanswered = (result: { isError: boolean; structuredContent: Record<string, unknown> }) =>
  result.isError && typeof result.structuredContent.statusCode !== 'number';

/** The context of a call that no client made: nobody hears of its progress, and nobody can be asked. */
export function plainContext(given: Partial<CallContext> = {}): CallContext {
  const cannotAsk = async () => {
    throw new ToolError('confirmation_unavailable', "This call needs a person's confirmation. Give it `confirm`.");
  };
  const { signal = new AbortController().signal, progress = () => {}, confirm = cannotAsk } = given;
  return { ...given, signal, progress, confirm };
}

/** Does work that is no tool call, such as a run in a terminal. An error comes out with its secrets hidden. */
export async function inCall<Result>(
  runtime: Runtime,
  work: (call: Call) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const call = new Call(runtime, plainContext({ signal }));
  try {
    return await work(call);
  } catch (error) {
    throw error instanceof PosternError ? new PosternError(error.code, call.show.label(error.message)) : error;
  }
}
