import { setMaxListeners } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { classifyInboundRequest, createMcpHandler } from '@modelcontextprotocol/server';
import { isRecord } from '../schema/json';
import { serverFactory } from '../server/server';
import type { HandlerOptions, HttpRequest } from './options';
import { Refusal } from './refusal';
import { Sessions } from './sessions';

/** How long a closing server waits for a client that does not read its answer, or a person who gives none. */
const LAST_ANSWERS_MS = 3000;

/** The MCP endpoint, with one route for MCP 2026-07-28, which has no sessions, and one for the revisions before it. */
export function createEndpoint(options: HandlerOptions) {
  const calls = new Set<Promise<unknown>>();
  const answers = new Set<Promise<unknown>>();
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const createServer = serverFactory(options, { closing: closing.signal, onCall: (done) => track(calls, done) });
  const sessions = new Sessions(createServer, options);
  const stateless = createMcpHandler(createServer, { legacy: 'reject' });
  const handleStateless = toNodeHandler(stateless);
  const stopWatching = options.apis?.watch?.(() => {
    stateless.notify.toolsChanged();
    sessions.announce();
  });

  /** Resolves when no backend has worked for a while. */
  async function idle() {
    do {
      await Promise.all(calls);
      await sleep(LAST_ANSWERS_MS, undefined, { ref: false });
    } while (calls.size);
  }

  return {
    async handle(request: HttpRequest, response: ServerResponse, body: unknown) {
      if (response.closed) return;
      // A running call may still need its cancellation, or the answer to its question.
      const startsWork = !isRecord(body) || ('method' in body && 'id' in body);
      if (closing.signal.aborted && startsWork) {
        throw new Refusal(503, 'The server is shutting down.', { headers: { Connection: 'close' } });
      }
      const staysOpen = request.method === 'GET' || (isRecord(body) && body.method === 'subscriptions/listen');
      if (!staysOpen) track(answers, new Promise((resolve) => response.once('close', resolve)));
      await (isOldStyle(request, body)
        ? sessions.handle(request, response, body)
        : handleStateless(request as IncomingMessage, response, body));
    },

    async close() {
      closing.abort();
      await Promise.race([Promise.all(answers), idle()]);
      stopWatching?.();
      await Promise.all([stateless.close(), sessions.close()]);
      // The streams that have just been ended write their last bytes.
      await new Promise(setImmediate);
    },
  };
}

function track(pending: Set<Promise<unknown>>, promise: Promise<unknown>) {
  const forget = () => pending.delete(promise);
  pending.add(promise);
  promise.then(forget, forget);
}

function isOldStyle({ method = 'GET', headers }: IncomingMessage, body: unknown): boolean {
  const header = (name: string) => headers[name] as string | undefined;
  // Classifying means validating the whole message, and only old-style clients have a session.
  if (header('mcp-session-id') && !header('mcp-method')) return true;
  const route = classifyInboundRequest({
    httpMethod: method,
    protocolVersionHeader: header('mcp-protocol-version'),
    mcpMethodHeader: header('mcp-method'),
    mcpNameHeader: header('mcp-name'),
    body,
  });
  return route.kind === 'legacy';
}
