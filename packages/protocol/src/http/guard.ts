import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from '@modelcontextprotocol/server';
import { Refusal } from './refusal';

/**
 * Gives a function that throws a `Refusal` for a request that may not reach the tools. `names` are those that the
 * server has beside loopback's; each may be a URL, or have a port.
 */
export function createGuard(names: string[], token?: string) {
  const known = [...localhostAllowedHostnames(), ...names.map(hostnameOf)];
  const expected = token && digest(token);

  return ({ headers }: IncomingMessage, exposed: boolean) => {
    const host = validateHostHeader(headers.host, known);
    // DNS rebinding needs a name, so a server that other machines may reach answers to any of its addresses.
    if (!host.ok && !(exposed && isIP(host.hostname?.replace(/^\[|\]$/g, '') ?? ''))) throw forbidden(host.message);
    const origin = validateOriginHeader(headers.origin, known);
    if (!origin.ok) throw forbidden(origin.message);

    const given = /^bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
    if (expected && !timingSafeEqual(digest(given), expected)) {
      const headers = { 'WWW-Authenticate': 'Bearer' };
      throw new Refusal(401, "Send the server's token as `Authorization: Bearer TOKEN`.", { headers });
    }
  };
}

function hostnameOf(name: string): string {
  if (isIP(name) === 6) return hostnameOf(`[${name}]`);
  return new URL(name.includes('://') ? name : `http://${name}`).hostname;
}

const forbidden = (reason: string) =>
  new Refusal(403, `${reason}. If the server goes by that name, its operator can add it with ‹publicHost›.`);

/** Digests have one length, so comparing them tells nothing about the token's. */
const digest = (text: string) => createHash('sha256').update(text).digest();
