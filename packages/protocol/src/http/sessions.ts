import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { isInitializeRequest, type McpServer, type RequestId } from '@modelcontextprotocol/server';
import { isRecord } from '../schema/json';
import { callerOf } from '../server/caller';
import type { HandlerOptions, HttpRequest } from './options';
import { Refusal } from './refusal';

interface Session {
  id: string;
  /** The caller that started it. To any other it does not exist. */
  owner?: string;
  server: McpServer;
  transport: NodeStreamableHTTPServerTransport;
  openResponses: number;
  expiry?: NodeJS.Timeout;
}

/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Clients older than MCP 2026-07-28 need a session to be told of changes, to cancel and to be asked. */
export class Sessions {
  /** The one that was used longest ago comes first. */
  readonly #sessions = new Map<string, Session>();
  readonly #createServer: () => McpServer;
  readonly #max: number;
  readonly #idleMs: number;

  constructor(createServer: () => McpServer, { maxSessions = 1000, sessionIdleMs = 30 * 60_000 }: HandlerOptions) {
    this.#createServer = createServer;
    this.#max = maxSessions;
    this.#idleMs = Math.min(sessionIdleMs, MAX_TIMER_MS);
  }

  async handle(request: HttpRequest, response: ServerResponse, body: unknown) {
    const owner = callerOf(request.auth)?.id;
    const session = isInitializeRequest(body) ? await this.#start(owner) : this.#find(request, owner);
    this.#keepWhileOpen(session, response);
    await session.transport.handleRequest(request as IncomingMessage, response, body);
    // The transport refused to start the session.
    if (!session.transport.sessionId) await session.server.close();
    // A cancelled call gets no answer, so nothing else would end its stream.
    if (isRecord(body) && body.method === 'notifications/cancelled' && isRecord(body.params)) {
      session.transport.closeSSEStream(body.params.requestId as RequestId);
    }
  }

  announce() {
    for (const { server } of this.#sessions.values()) server.server.sendToolListChanged().catch(() => {});
  }

  async close() {
    await Promise.all([...this.#sessions.values()].map(({ server }) => server.close()));
  }

  #find({ headers }: IncomingMessage, owner?: string): Session {
    const id = headers['mcp-session-id'];
    if (!id) throw new Refusal(400, 'The Mcp-Session-Id header is missing. Send initialize first.');
    const session = this.#sessions.get(String(id));
    if (session && session.owner === owner) return session;
    throw new Refusal(
      404,
      'Session not found: it has expired, or another process holds it. Send initialize again. Replicas need routing that keeps a client on one of them.',
      { code: -32001 },
    );
  }

  async #start(owner?: string): Promise<Session> {
    if (this.#sessions.size >= this.#max) this.#makeRoom(owner);
    const id = randomUUID();
    const server = this.#createServer();
    const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: () => id });
    const session: Session = { id, owner, server, transport, openResponses: 0 };
    this.#sessions.set(id, session);
    server.server.onclose = () => {
      clearTimeout(session.expiry);
      this.#sessions.delete(id);
    };
    await server.connect(transport);
    return session;
  }

  /** Takes from whoever has most, so that no caller can push the others out. */
  #makeRoom(newcomer?: string) {
    const sessions = [...this.#sessions.values()];
    const counts = new Map([[newcomer, 1]]);
    for (const { owner } of sessions) counts.set(owner, (counts.get(owner) ?? 0) + 1);
    const [most, own] = [Math.max(...counts.values()), counts.get(newcomer) ?? 0];
    const candidates = sessions.filter(({ owner }) => counts.get(owner) === most);
    const spare = candidates.find(({ openResponses }) => !openResponses) ?? (most > own ? candidates[0] : undefined);
    if (!spare) {
      const message = `All ${this.#max} sessions are in use. Try again later, or have the operator raise ‹maxSessions›.`;
      throw new Refusal(503, message, { headers: { 'Retry-After': 5 } });
    }
    this.#sessions.delete(spare.id);
    void spare.server.close();
  }

  #keepWhileOpen(session: Session, response: ServerResponse) {
    clearTimeout(session.expiry);
    session.openResponses++;
    response.once('close', () => {
      if (--session.openResponses || !this.#sessions.delete(session.id)) return;
      this.#sessions.set(session.id, session);
      session.expiry = setTimeout(() => session.server.close(), this.#idleMs).unref();
    });
  }
}
