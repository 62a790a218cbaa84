import { createHash, timingSafeEqual } from 'node:crypto';
import type { ResourceServer } from './oauth/resource-server';
import type { HttpRequest } from './options';
import { Refusal } from './refusal';

/** Gives a function that throws a `Refusal` unless a request has the shared token or an access token, if any is needed. */
export function createAuthenticator(sharedToken: string | undefined, resourceServer: ResourceServer | undefined) {
  const expected = sharedToken && digest(sharedToken);

  return async (request: HttpRequest) => {
    const given = /^bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    if (expected && timingSafeEqual(digest(given), expected)) return;
    if (resourceServer) {
      request.auth = await resourceServer.authenticate(given);
    } else if (expected) {
      const headers = { 'WWW-Authenticate': 'Bearer' };
      throw new Refusal(401, "Send the server's token as `Authorization: Bearer TOKEN`.", { headers });
    }
  };
}

/** Digests have one length, so comparing them tells nothing about the token's. */
const digest = (text: string) => createHash('sha256').update(text).digest();
