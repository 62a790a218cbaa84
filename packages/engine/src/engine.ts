import {
  type CallContext,
  type CallResult,
  type CodeResult,
  createDispatcher,
  type ListedTool,
  type Preview,
  type RunResult,
  type ServerOptions,
  ToolError,
  type ToolOptions,
  type WorkspaceBackend,
} from '@postern/protocol';
import { failUncaught, isUnanswered, plainContext } from './call/handler';
import { Runtime } from './call/runtime';
import type { EngineOptions } from './options/options';
import { engineSettings } from './options/tables';
import { openBackends } from './sources/backends';
import { sortSources } from './sources/sort';

type ResultOf<Method extends keyof WorkspaceBackend> = WorkspaceBackend[Method] extends (
  ...args: never[]
) => infer Result
  ? Awaited<Result>
  : never;

/** The results of the tools that programs call most. */
export interface ToolResults {
  list_workspaces: ResultOf<'listWorkspaces'>;
  list_collections: ResultOf<'listCollections'>;
  list_environments: ResultOf<'listEnvironments'>;
  list_requests: ResultOf<'listRequests'>;
  run_request: RunResult;
  run_collection: RunResult;
  get_run: RunResult;
  preview_request: Preview;
  call_api: CallResult;
  run_code: CodeResult;
}

export interface Engine {
  /** For `serveStdio`, `serveHttp` or `createHandler` of `@postern/protocol`. */
  backends: ToolOptions & Pick<ServerOptions, 'confirmations'>;
  tools(): Promise<ListedTool[]>;
  /**
   * Calls a tool as a client would, and gives its structured result. A failed run and an HTTP error status are results.
   * A call that gets no such answer throws a `ToolError`.
   */
  call<Tool extends string>(
    tool: Tool,
    input?: object,
    context?: Partial<CallContext>,
  ): Promise<Tool extends keyof ToolResults ? ToolResults[Tool] : Record<string, unknown>>;
  /** For the handler's `oauth.fetch`: it takes the engine's proxy and CAs, and always verifies certificates. */
  fetch(url: string, init: RequestInit): Promise<Response>;
  /** For the process's `uncaughtException` and `unhandledRejection`: fails the call that raised the error, and logs it. */
  onUncaught(error: unknown): void;
  /** Cancels what runs, and closes connections and sandboxes. Later calls are refused. */
  close(): Promise<void>;
}

/**
 * Opens sources as tools, with secrets hidden and the policy applied. Fails with a `PosternError` that names the option
 * or file at fault.
 *
 * @example
 * const engine = await createEngine({ sources: ['shop.json'], readOnly: true });
 * const { requests } = await engine.call('list_requests', { query: 'orders' });
 * const { responses } = await engine.call('run_request', { requestId: requests[0].id });
 * await engine.close();
 */
export async function createEngine(options: EngineOptions): Promise<Engine> {
  const runtime = await Runtime.open(engineSettings(options));
  const backends = await runtime.closingOnError(async () => ({
    ...(runtime.settings.state && { confirmations: (await runtime.state()).confirmations }),
    ...(await openBackends(await sortSources(runtime), runtime)),
  }));
  let dispatcher: ReturnType<typeof createDispatcher> | undefined;
  const dispatch = () => (dispatcher ??= createDispatcher(backends));
  return {
    backends,
    tools: async () => (await dispatch()).list(),
    async call(tool, input = {}, context = {}) {
      const result = await (await dispatch()).call(tool, { ...input }, plainContext(context));
      if (!result) throw new ToolError('unknown_tool', `No tool "${tool}" is served. tools() lists them.`);
      const data = result.structuredContent;
      if (isUnanswered(result)) throw new ToolError(String(data.type), String(data.error));
      return data as never;
    },
    fetch: async (url, init) => (await import('./call/fetch')).fetchVerified(runtime, url, init),
    onUncaught: (error) => failUncaught(error, runtime),
    close: () => runtime.close(),
  };
}
