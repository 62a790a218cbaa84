import { once } from 'node:events';
import { createServer } from 'node:http';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import Provider from 'oidc-provider';
import { onTestFinished } from 'vitest';

export async function signingKey(kid) {
  const { privateKey, publicKey } = await generateKeyPair('RS256', { extractable: true });
  return {
    privateKey,
    jwk: { ...(await exportJWK(privateKey)), kid },
    publicJwk: { ...(await exportJWK(publicKey)), kid },
  };
}

const KEY = await signingKey('first');

/** A token as an issuer would sign it, good for ten minutes unless the claims say otherwise. */
export const signToken = (claims, { privateKey, jwk } = KEY) =>
  new SignJWT({ exp: Math.floor(Date.now() / 1000) + 600, ...claims })
    .setProtectedHeader({ alg: 'RS256', kid: jwk.kid })
    .sign(privateKey);

/** A real OpenID provider on loopback. `requests` holds the path of each request that it got. */
export async function startIssuer(configuration) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  const provider = new Provider(url, { jwks: { keys: [KEY.jwk] }, cookies: { keys: ['made-up'] }, ...configuration });
  const requests = [];
  provider.use((context, next) => {
    requests.push(context.path);
    return next();
  });
  server.on('request', provider.callback());
  return { url, provider, requests };
}

/** An issuer for an MCP server. `services` gives the scopes that each client may have; its secret is its name. */
export function startServiceIssuer(services) {
  const clients = Object.keys(services).map((name) => ({
    ...{ client_id: name, client_secret: name },
    ...{ grant_types: ['client_credentials'], redirect_uris: [], response_types: [] },
  }));
  const getResourceServerInfo = (_, audience, { clientId }) => ({
    audience,
    scope: services[clientId],
    accessTokenFormat: 'jwt',
  });
  return startIssuer({
    clients,
    ttl: { ClientCredentials: 600 },
    features: {
      devInteractions: { enabled: false },
      clientCredentials: { enabled: true },
      resourceIndicators: { enabled: true, getResourceServerInfo },
    },
  });
}
