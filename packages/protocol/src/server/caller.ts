import type { Caller } from '../backend/call';
import { isRecord } from '../schema/json';

export const READ_SCOPE = 'postern:read';
export const WRITE_SCOPE = 'postern:write';

/**
 * Reads the caller from what authentication middleware leaves in `request.auth`: an id, a `Caller`, a token's claims, or the
 * MCP SDK's `AuthInfo`. The client's id comes last, because several people may use one client.
 */
export function callerOf(auth: unknown): Caller | undefined {
  if (isId(auth)) return { id: String(auth), readOnly: false };
  if (!isRecord(auth)) return undefined;
  const claims = [auth, auth.extra, auth.payload].filter(isRecord);
  const id = [...claims.flatMap(({ id, sub, userId }) => [id, sub, userId]), auth.clientId].find(isId);
  if (id === undefined) return undefined;
  const scopes = claims.flatMap(scopesOf);
  const readOnly = auth.readOnly === true || (scopes.includes(READ_SCOPE) && !scopes.includes(WRITE_SCOPE));
  return { id: String(id), readOnly };
}

/** Issuers give scopes as text or as a list. Entra and Okta call them `scp`, and Entra gives an application `roles`. */
export function scopesOf({ scopes, scope, scp, roles }: Record<string, unknown>): string[] {
  const given = scopes ?? scope ?? scp ?? roles;
  if (typeof given === 'string') return given.split(' ');
  return Array.isArray(given) ? given.filter((item) => typeof item === 'string') : [];
}

const isId = (value: unknown) => typeof value === 'number' || (typeof value === 'string' && value !== '');
