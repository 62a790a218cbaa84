import { type AuthParameters, PosternError } from '@postern/runner/model';
import type { AuthorizationServer } from 'oauth4webapi';
import { isObject, isValidUrl } from '../options/values';
import { filledIn } from './store';

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** `issuer` is empty unless the server's metadata gave it. */
export type Endpoints = AuthorizationServer & { token_endpoint: string };

/** Where the server is, from OpenID discovery or as the source gives it. `overrides` are the operator's. */
export async function endpointsOf(parameters: AuthParameters, overrides: AuthParameters, fetch: Fetch) {
  const discoveryUrl = filledIn(parameters.openIdConnectUrl);
  const found = discoveryUrl
    ? await discover(discoveryUrl, fetch)
    : {
        issuer: '',
        authorization_endpoint: filledIn(parameters.authUrl),
        token_endpoint: filledIn(parameters.accessTokenUrl),
        device_authorization_endpoint: filledIn(parameters.deviceAuthorizationUrl),
      };
  return {
    ...found,
    token_endpoint: requireUrl(overrides.tokenUrl ?? found.token_endpoint, 'token URL'),
    device_authorization_endpoint: overrides.deviceUrl ?? found.device_authorization_endpoint,
  } satisfies Endpoints;
}

export function requireUrl(url: unknown, what: string): string {
  if (typeof url === 'string' && isValidUrl(url)) return url;
  throw new PosternError('no_login', `The ${what} is missing, or is no http:// or https:// URL. Check the source.`);
}

async function discover(url: string, fetch: Fetch): Promise<AuthorizationServer> {
  // Some documents give the issuer in place of its metadata.
  const wellKnown = url.includes('/.well-known/') ? [] : [`${url.replace(/\/$/, '')}/.well-known/openid-configuration`];
  for (const place of [requireUrl(url, 'OpenID Connect URL'), ...wellKnown]) {
    const metadata = await readMetadata(place, fetch);
    if (metadata) return metadata;
  }
  throw new PosternError('login_failed', `${url} gives no OpenID configuration. Check the scheme's openIdConnectUrl.`);
}

async function readMetadata(url: string, fetch: Fetch): Promise<AuthorizationServer | undefined> {
  const response = await fetch(url, { headers: { Accept: 'application/json' } });
  const metadata: unknown = await response.json().catch(() => undefined);
  const isMetadata = response.ok && isObject(metadata) && typeof metadata.issuer === 'string';
  return isMetadata ? (metadata as AuthorizationServer) : undefined;
}

/** Few sources name the device endpoint, so it is also looked for in the metadata above the token URL. */
export async function deviceEndpointOf(server: Endpoints, fetch: Fetch): Promise<string> {
  let found = server.device_authorization_endpoint;
  const { origin, pathname } = new URL(server.token_endpoint);
  const folders = pathname.split('/').slice(0, -1);
  for (let depth = 1; !found && !server.issuer && depth <= folders.length; depth++) {
    for (const name of ['openid-configuration', 'oauth-authorization-server']) {
      const url = `${origin}${folders.slice(0, depth).join('/')}/.well-known/${name}`;
      const metadata = found ? undefined : await readMetadata(url, fetch);
      if (metadata?.token_endpoint === server.token_endpoint) found = metadata.device_authorization_endpoint;
    }
  }
  if (found) return requireUrl(found, 'device authorization URL');
  throw new PosternError('no_login', 'The server names no endpoint for the device flow. Give it with ‹deviceUrl URL›.');
}
