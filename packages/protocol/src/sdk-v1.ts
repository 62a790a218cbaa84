import type { McpServer, RegisteredTool } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as z from 'zod';
import type { ToolOptions } from './backend/server';
import { confirmationForm, isConfirmed } from './server/confirmation-form';
import { createContext } from './server/context';
import { Dispatcher } from './server/dispatcher';
import type { ListedTool } from './tools';

/** A person takes longer to answer than the SDK waits by default. */
const ANSWER_TIMEOUT_MS = 10 * 60_000;

const Answer = z.object({ action: z.string(), content: z.looseObject({}).nullish() });

/**
 * Adds the tools of some backends to an `McpServer` of `@modelcontextprotocol/sdk` 1.x, beside its own, and keeps them
 * up to date. Call it before the server connects. Gives the function that takes them off again.
 *
 * @example await mountTools(server, { workspaces: backend });
 */
export async function mountTools(server: McpServer, options: ToolOptions): Promise<() => void> {
  const dispatcher = new Dispatcher(options);
  /** By the JSON of its listing, so that a tool that changes is registered anew. */
  const mounted = new Map<string, RegisteredTool>();
  let isMounted = true;

  function show(tools: ListedTool[]) {
    const wanted = new Map(tools.map((tool) => [JSON.stringify(tool), tool]));
    for (const [key, registered] of mounted) if (!wanted.has(key) && mounted.delete(key)) registered.remove();
    for (const [key, tool] of wanted) if (!mounted.has(key)) mounted.set(key, register(server, dispatcher, tool));
  }

  show(await dispatcher.list());
  const stopWatching = options.apis?.watch?.(() =>
    dispatcher
      .list()
      .then((tools) => isMounted && show(tools))
      .catch((error) => options.onError?.(error)),
  );
  return () => {
    isMounted = false;
    stopWatching?.();
    show([]);
  };
}

function register(mcp: McpServer, dispatcher: Dispatcher, { name, inputSchema, ...listing }: ListedTool) {
  // The SDK lists only zod schemas. This one shows ours, and lets everything through to the dispatcher's own check.
  const input = z.looseObject({}).meta(inputSchema);
  return mcp.registerTool(name, { ...listing, inputSchema: input }, async (given, request) => {
    const { signal } = request;
    const context = createContext({
      signal,
      auth: request.authInfo,
      progressToken: request._meta?.progressToken,
      notify: request.sendNotification,
      elicitation: mcp.server.getClientCapabilities()?.elicitation,
      ask: async (question) => {
        // Not `elicitInput`, which throws when the field is missing. That is a refusal, and no fault.
        const asking = { method: 'elicitation/create' as const, params: confirmationForm(question) };
        return isConfirmed(await request.sendRequest(asking, Answer, { signal, timeout: ANSWER_TIMEOUT_MS }));
      },
    });
    const result = await dispatcher.call(name, given, context);
    if (!result) throw new Error(`Unknown tool: ${name.slice(0, 200)}`);
    return result;
  });
}
