import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type Tool,
} from '@modelcontextprotocol/server';
import type { ServerOptions } from '../backend/server';
import { jsonBytes } from '../schema/json';
import type { ListedTool } from '../tools';
import { callerOf } from './caller';
import { createContext } from './context';
import { Dispatcher } from './dispatcher';
import { defaultInstructions } from './instructions';
import { Questions } from './questions';
import { Tickets } from './tickets';

export const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;

/** Pages are large, because some clients read only the first, and the SDK's clients refuse a message of 10 MiB. */
const MAX_PAGE_BYTES = 8 * 1024 * 1024;

interface Lifetime {
  /** Tells the calls that the server is closing. */
  closing: AbortSignal;
  /** Cancels them, and still lets them answer. */
  ending?: AbortSignal;
  /** Is told of each call that a backend works on. */
  onCall?(done: Promise<unknown>): void;
}

/**
 * Gives a function that makes an SDK server. HTTP calls it for every request, so all that costs anything is made once,
 * out here.
 */
export function serverFactory(options: ServerOptions, { closing, ending, onCall }: Lifetime): () => McpServer {
  const { name, version, instructions = defaultInstructions(options) } = options;
  const dispatcher = new Dispatcher(options);
  const tickets = new Tickets(options.confirmations);
  const capabilities = { tools: { listChanged: Boolean(options.apis?.watch) } };

  return () => {
    const mcp = new McpServer({ name, version }, { capabilities, instructions });
    const { server } = mcp;
    server.setRequestHandler('tools/list', async ({ params }, { http }) =>
      pageOf(await dispatcher.list(callerOf(http?.authInfo)), params?.cursor),
    );
    server.setRequestHandler('tools/call', async ({ params: { name, arguments: given = {} } }, { mcpReq, http }) => {
      const envelope = mcpReq.envelope as { [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities } | undefined;
      const questions = new Questions(tickets, [callerOf(http?.authInfo)?.id, name, given], mcpReq);
      const result = await withEither(mcpReq.signal, ending, (signal) => {
        const context = createContext({
          signal,
          closing,
          auth: http?.authInfo,
          progressToken: mcpReq._meta?.progressToken,
          notify: mcpReq.notify,
          elicitation: (envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities())?.elicitation,
          ask: questions.ask,
        });
        const done = dispatcher.call(name, given, context);
        onCall?.(done);
        return done;
      });
      if (!result) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${name.slice(0, 200)}`);
      return questions.pending ?? result;
    });
    return mcp;
  };
}

/** `AbortSignal.any` would leave a trace of every call on the long-lived signal. */
async function withEither<T>(
  own: AbortSignal,
  shared: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
) {
  if (!shared) return work(own);
  const controller = new AbortController();
  const abort = () => controller.abort();
  if (own.aborted || shared.aborted) abort();
  own.addEventListener('abort', abort);
  shared.addEventListener('abort', abort);
  try {
    return await work(controller.signal);
  } finally {
    shared.removeEventListener('abort', abort);
  }
}

function pageOf(all: ListedTool[], cursor = '0') {
  const start = Number(cursor);
  if (!/^\d+$/.test(cursor) || start > all.length) {
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'Unknown cursor. List the tools from the start.');
  }
  let tools = all.slice(start);
  while (tools.length > 1 && jsonBytes(tools) > MAX_PAGE_BYTES) tools = tools.slice(0, tools.length * 0.75);
  const end = start + tools.length;
  return { tools: tools as Tool[], ...(end < all.length && { nextCursor: String(end) }) };
}
