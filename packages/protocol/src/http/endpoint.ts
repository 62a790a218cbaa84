import { setMaxListeners } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { classifyInboundRequest, createMcpHandler } from '@modelcontextprotocol/server';
import { isRecord } from '../schema/json';
import { serverFactory } from '../server/server';
import { readJson } from './body';
import type { HttpOptions } from './options';
import { Refusal } from './refusal';
import { Sessions } from './sessions';

/** `/mcp`, with one route for MCP 2026-07-28, which has no sessions, and one for the revisions before it. */
export function createEndpoint(options: HttpOptions) {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const createServer = serverFactory(options, { closing: closing.signal });
  const sessions = new Sessions(createServer, options);
  const stateless = createMcpHandler(createServer, { legacy: 'reject' });
  const handleStateless = toNodeHandler(stateless);
  const stopWatching = options.apis?.watch?.(() => {
    stateless.notify.toolsChanged();
    sessions.announce();
  });
  const running = new Set<Promise<void>>();

  function track(response: ServerResponse) {
    const answered = new Promise<void>((resolve) => response.once('close', resolve));
    running.add(answered);
    void answered.then(() => running.delete(answered));
  }

  return {
    async handle(request: IncomingMessage, response: ServerResponse) {
      const body = request.method === 'POST' ? await readJson(request) : undefined;
      if (response.closed) return;
      // A running call may still need its cancellation, or the answer to its question.
      const startsWork = !isRecord(body) || ('method' in body && 'id' in body);
      if (closing.signal.aborted && startsWork) {
        throw new Refusal(503, 'The server is shutting down.', { headers: { Connection: 'close' } });
      }
      const staysOpen = request.method === 'GET' || (isRecord(body) && body.method === 'subscriptions/listen');
      if (!staysOpen) track(response);
      await (isOldStyle(request, body)
        ? sessions.handle(request, response, body)
        : handleStateless(request, response, body));
    },

    async close() {
      closing.abort();
      await Promise.all(running);
      stopWatching?.();
      await Promise.all([stateless.close(), sessions.close()]);
    },
  };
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
