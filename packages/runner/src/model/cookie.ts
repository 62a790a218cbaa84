/** A cookie as plain JSON. */
export interface StoredCookie {
  name: string;
  value: string;
  /** Without a leading dot. */
  domain: string;
  path: string;
  /** ISO 8601. Without it, the cookie lasts as long as the session. */
  expires?: string;
  httpOnly?: boolean;
  secure?: boolean;
  /** Subdomains do not get it. */
  hostOnly?: boolean;
  sameSite?: string;
}
