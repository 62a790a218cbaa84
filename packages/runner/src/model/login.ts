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
