import { join } from 'node:path';
import { vi } from 'vitest';
import { startApi } from './api';
import { startCli } from './cli';
import { tempDir } from './files';
import { startIssuer } from './issuer';

const LIFETIMES = ['AccessToken', 'DeviceCode', 'Grant', 'IdToken', 'Interaction', 'RefreshToken', 'Session'];

/** A real issuer that rotates refresh tokens, and an API that takes its access tokens and repeats them. */
export async function startProtectedApi(routes) {
  const client = {
    application_type: 'native',
    redirect_uris: ['http://127.0.0.1/callback'],
    grant_types: ['authorization_code', 'refresh_token', 'urn:ietf:params:oauth:grant-type:device_code'],
  };
  const issuer = await startIssuer({
    clients: [
      { ...client, client_id: 'postern', token_endpoint_auth_method: 'none' },
      {
        ...client,
        client_id: 'team',
        client_secret: 'made-up 5f:1c+7e',
        token_endpoint_auth_method: 'client_secret_post',
      },
    ],
    scopes: ['openid', 'offline_access', 'pets:read'],
    ttl: Object.fromEntries(LIFETIMES.map((name) => [name, 3600])),
    issueRefreshToken: () => true,
    rotateRefreshToken: true,
    features: { deviceFlow: { enabled: true } },
    expiresWithSession: () => false,
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
  });
  const refused = new Set();
  const api = await startApi({
    async '/pets'({ headers }, response) {
      const token = headers.authorization?.slice(7) ?? '';
      const found = !refused.has(token) && (await issuer.provider.AccessToken.find(token));
      response.statusCode = found ? 200 : 401;
      return { user: found?.accountId, said: token };
    },
    ...routes,
  });
  const home = tempDir();
  const env = { HOME: home, USERPROFILE: home, APPDATA: home, XDG_CONFIG_HOME: home };
  const folder = process.platform === 'darwin' ? join(home, 'Library', 'Application Support') : home;
  return { issuer, api, refused, env, file: join(folder, 'postern', 'logins.json') };
}

export const petsDocument = (url, scheme, security = [{ oauth: ['pets:read'] }]) => ({
  ...{ openapi: '3.0.3', info: { title: 'Pets', version: '1' }, servers: [{ url }], security },
  components: { securitySchemes: { oauth: scheme } },
  paths: { '/pets': { get: { operationId: 'listPets' } } },
});

export const openIdScheme = ({ url }) => ({
  type: 'openIdConnect',
  openIdConnectUrl: `${url}/.well-known/openid-configuration`,
});

export const codeScheme = ({ url }) => ({
  type: 'oauth2',
  flows: { authorizationCode: { authorizationUrl: `${url}/auth`, tokenUrl: `${url}/token`, scopes: {} } },
});

/** Starts `postern login`, and gives the page that it prints. */
export async function startLogin(args, options) {
  const cli = startCli(['login', ...args], options);
  const printed = () => /^ {2}(http\S+)$/m.exec(cli.output.stdout)?.[1];
  await vi.waitUntil(() => printed() || cli.child.exitCode !== null, 30_000);
  if (!printed()) throw new Error(`postern login printed no page: ${(await cli.ended).stderr}`);
  return { ...cli, url: printed() };
}
