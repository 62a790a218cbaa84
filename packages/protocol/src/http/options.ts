import type { ServerOptions } from '../backend/server';

export interface HttpOptions extends ServerOptions {
  /** 127.0.0.1 unless given. */
  host?: string;
  /** 3000 unless given; 0 takes a free one. */
  port?: number;
  /** Clients must send it as `Authorization: Bearer`. It never reaches a backend. */
  token?: string;
  /** The names by which clients reach the server, such as a proxy's. Other names in `Host` and `Origin` are refused. */
  publicHosts?: string[];
  /** For clients older than MCP 2026-07-28. 1,000 unless given. */
  maxSessions?: number;
  /** How long such a session lasts with no request or stream open. 30 minutes unless given. */
  sessionIdleMs?: number;
}

export interface HttpServer {
  /** Of the MCP endpoint, with the port that was taken. */
  url: string;
  /** Whether other machines can reach it. */
  exposed: boolean;
  /** Takes no more calls, finishes those that are running, and then resolves. */
  close(): Promise<void>;
}
