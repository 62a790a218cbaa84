import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ServerOptions } from '../backend/server';

/** Makes the server an OAuth resource server: each request needs an access token, a JWT, from the issuer. */
export interface OAuthOptions {
  /** Exactly as the tokens' `iss` has it. It needs HTTPS, except on loopback. */
  issuer: string;
  /** The URL by which clients reach the MCP endpoint. */
  publicUrl: string;
  /** What the tokens' `aud` must hold. `publicUrl` unless given. */
  audience?: string;
  /** Gets the issuer's metadata and keys. The global `fetch` unless given. */
  fetch?(url: string, init: RequestInit): Promise<Response>;
}

export interface HandlerOptions extends ServerOptions {
  /** Clients must send it as `Authorization: Bearer`. It never reaches a backend. With `oauth`, either will do. */
  token?: string;
  oauth?: OAuthOptions;
  /** The names by which clients reach the server, such as a proxy's. Other names in `Host` and `Origin` are refused. */
  publicHosts?: string[];
  /** For clients older than MCP 2026-07-28. 1,000 unless given. */
  maxSessions?: number;
  /** How long such a session lasts with no request or stream open. 30 minutes unless given. */
  sessionIdleMs?: number;
}

export interface HttpOptions extends HandlerOptions {
  /** 127.0.0.1 unless given. */
  host?: string;
  /** 3000 unless given; 0 takes a free one. */
  port?: number;
}

/** With what middleware may have added. */
export type HttpRequest = IncomingMessage & { auth?: unknown; body?: unknown; originalUrl?: string };

export interface Handler {
  /**
   * Answers every request itself, and never rejects.
   *
   * @param body The parsed body, if a framework has read it and has not left it in `request.body`.
   */
  (request: IncomingMessage, response: ServerResponse, body?: unknown): Promise<void>;
  /** Takes no more calls, finishes those that are running, ends the open streams, and then resolves. */
  close(): Promise<void>;
}

export interface HttpServer {
  /** Of the MCP endpoint, with the port that was taken. */
  url: string;
  /** Whether other machines can reach it. */
  exposed: boolean;
  /** Takes no more calls, finishes those that are running, and then resolves. */
  close(): Promise<void>;
}
