import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from '@modelcontextprotocol/server';
import { Refusal } from './refusal';
import { hostnameOf } from './urls';

/**
 * Gives a function that throws a `Refusal` for a request that a web page could have sent through a browser. `names`
 * are those that the server has beside loopback's.
 */
export function createHostCheck(names: string[], loopbackOnly: boolean) {
  const known = [...localhostAllowedHostnames(), ...names.flatMap((name) => hostnameOf(name) ?? [])];

  return ({ headers }: IncomingMessage) => {
    const host = validateHostHeader(headers.host ?? headers[':authority']?.toString(), known);
    // A server that other machines may reach answers to any of its addresses, because DNS rebinding needs a name.
    if (!host.ok && (loopbackOnly || !isIP(host.hostname?.replace(/^\[|\]$/g, '') ?? '')))
      throw forbidden(host.message);
    const origin = validateOriginHeader(headers.origin, known);
    if (!origin.ok) throw forbidden(origin.message);
  };
}

const forbidden = (reason: string) =>
  new Refusal(403, `${reason}. If the server goes by that name, its operator can add it with ‹publicHost›.`);
