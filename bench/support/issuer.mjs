import { once } from 'node:events';
import { createServer } from 'node:http';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';

/** The metadata and the key of an OAuth issuer, and tokens signed with RS256, as most issuers sign them. */
export async function startIssuer(audience) {
  const { privateKey, publicKey } = await generateKeyPair('RS256');
  const keys = [{ ...(await exportJWK(publicKey)), kid: 'bench' }];
  const server = createServer((_, response) => response.end(JSON.stringify({ issuer: url, jwks_uri: url, keys })));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const tokenFor = (sub) =>
    new SignJWT({ iss: url, aud: audience, sub, scope: 'postern:write' })
      .setProtectedHeader({ alg: 'RS256', kid: 'bench' })
      .setExpirationTime('1h')
      .sign(privateKey);
  return { url, tokenFor, stop: () => server.close().closeAllConnections() };
}
