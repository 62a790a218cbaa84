import type { AuthParameters } from './auth';

export interface OAuthToken {
  access: string;
  refresh?: string;
  /** Milliseconds since 1970, as is `renewAt`. */
  fetchedAt: number;
  renewAt: number;
}

/** Runs OAuth 2's refresh grant. Gives nothing if the server no longer takes the `refreshToken`. */
export type RefreshToken = (parameters: AuthParameters) => Promise<OAuthToken | undefined>;

/** A person's sign-in to one API. */
export interface Login {
  /** A token that is good now, and is not the one that the API has `rejected`. Or throws a `PosternError`. */
  token(refresh: RefreshToken, rejected?: string): Promise<OAuthToken>;
}

/** The tokens of OAuth 2 settings that need a person in a browser. */
export interface Logins {
  /** Nothing, unless someone has signed in with these settings for this origin. */
  find(parameters: AuthParameters, origin: string): Promise<Login | undefined>;
  /** A sentence on how to sign in, for the error when `find` gave nothing. */
  advice(parameters: AuthParameters, origin: string): Promise<string | undefined>;
}

/** JSON has no Infinity. */
export const NEVER = Number.MAX_SAFE_INTEGER;

const RENEW_EARLY_MS = 30_000;

/** The token in a server's answer (RFC 6749, 5.1), to be renewed shortly before it expires. */
export function oauthToken(answer: Record<string, unknown>): OAuthToken {
  const lifetimeMs = Number(answer.expires_in ?? Number.POSITIVE_INFINITY) * 1000;
  return {
    access: String(answer.access_token),
    ...(typeof answer.refresh_token === 'string' && answer.refresh_token && { refresh: answer.refresh_token }),
    fetchedAt: Date.now(),
    renewAt: Math.min(NEVER, Date.now() + lifetimeMs - Math.min(RENEW_EARLY_MS, lifetimeMs / 10)) || 0,
  };
}
