import { ClientCredentialsProvider } from '@modelcontextprotocol/client';
import { ClientCredentialsProvider as OldProvider } from '@modelcontextprotocol/sdk/client/auth-extensions.js';
import { UnsecuredJWT } from 'jose';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { signingKey, signToken, startServiceIssuer } from '../../../test/support/issuer';
import { memoryApis, responseEntry } from './support/backends';
import { connectUrl, NEW, OLD, startHttp } from './support/clients';
import { handlerOf, listen } from './support/mount';
import { send } from './support/requests';

const BOTH = 'postern:read postern:write';
const PUBLIC_URL = 'https://mcp.team.test/mcp';
const [KEY, NEXT_KEY] = [await signingKey('a'), await signingKey('b')];
const now = () => Math.floor(Date.now() / 1000);

describe.each([
  [NEW, ClientCredentialsProvider],
  [OLD[3], OldProvider],
])("the SDK's client of %s and a real issuer", (revision, Provider) => {
  async function connectAs(name) {
    const issuer = await startServiceIssuer({ writer: BOTH, reader: 'postern:read' });
    const callApi = vi.fn(() => responseEntry());
    let handler = null;
    const publicUrl = `${await listen((...given) => handler(...given))}/mcp`;
    handler = handlerOf({ apis: memoryApis({ callApi }), oauth: { issuer: issuer.url, publicUrl } });
    const authProvider = new Provider({ clientId: name, clientSecret: name, expectedIssuer: issuer.url, scope: BOTH });
    return { callApi, authProvider, ...(await connectUrl(publicUrl, { revision, authProvider })) };
  }

  test('go from a 401 to a write, and the backend learns who called but not the token', async () => {
    const { call, callApi, authProvider } = await connectAs('writer');
    await call('add_user');
    const [, context] = callApi.mock.calls[0];
    expect(context.caller).toEqual({ id: 'writer', readOnly: false });
    expect(JSON.stringify(context)).not.toContain(authProvider.tokens().access_token.split('.')[2]);
  });

  test('give a reader no way to write', async () => {
    const { call, fail, tools } = await connectAs('reader');
    await call('get_user');
    expect((await fail('add_user')).error).toContain('postern:write');
    expect((await tools()).map(({ name }) => name)).not.toContain('add_user');
  });
});

/** A server, and an issuer whose documents a test can change. */
async function start({ path = '', at = '/.well-known/openid-configuration', oauth, ...options } = {}) {
  const [documents, fetched, onError] = [{}, [], vi.fn()];
  const origin = await listen(({ url }, response) => {
    fetched.push(url);
    response.writeHead(documents[url] ? 200 : 404).end(JSON.stringify(documents[url]));
  });
  const issuer = origin + path;
  documents[at] = { issuer, jwks_uri: `${origin}/keys` };
  documents['/keys'] = { keys: [KEY.publicJwk] };
  const { url } = await startHttp({
    ...options,
    onError,
    oauth: { issuer, publicUrl: PUBLIC_URL, ...oauth?.(issuer) },
  });
  const tokenOf = (claims, key = KEY) =>
    signToken({ iss: issuer, aud: PUBLIC_URL, sub: 'ann', scope: BOTH, ...claims }, key);
  const use = async (token) => send(url, { headers: { Authorization: `Bearer ${await token}` } });
  const status = async (claims, key) => (await use(tokenOf(claims, key))).status;
  return { url, issuer, documents, fetched, onError, tokenOf, use, status };
}

function skipAhead(seconds) {
  vi.setSystemTime(Date.now() + seconds * 1000);
  onTestFinished(() => vi.useRealTimers());
}

test('a request with no token is told where the metadata is, which anyone may read', async () => {
  const { url, issuer, tokenOf } = await start();
  const { status, headers } = await send(`${url}?access_token=${await tokenOf()}`, {
    headers: { Host: 'mcp.team.test' },
  });
  expect([status, headers['www-authenticate']]).toEqual([
    401,
    `Bearer resource_metadata="https://mcp.team.test/.well-known/oauth-protected-resource/mcp", scope="${BOTH}"`,
  ]);
  for (const path of ['', '/mcp']) {
    const response = await fetch(new URL(`/.well-known/oauth-protected-resource${path}`, url));
    expect(response.headers.get('access-control-allow-origin')).toBe('*');
    expect(await response.json()).toMatchObject({ resource: PUBLIC_URL, authorization_servers: [issuer] });
  }
});

test.each([
  ['Keycloak', { path: '/realms/team', at: '/realms/team/.well-known/openid-configuration' }, {}],
  ['Auth0', { path: '/' }, { aud: [PUBLIC_URL, 'https://id.test/userinfo'], sub: 'auth0|1' }],
  [
    'Okta',
    { path: '/oauth2/default', at: '/.well-known/oauth-authorization-server/oauth2/default' },
    { scope: undefined, scp: ['postern:read'] },
  ],
  ['Entra', { oauth: () => ({ audience: 'app-id' }) }, { aud: 'app-id', scope: undefined, scp: 'postern:write' }],
  ['Entra, to an application', {}, { scope: undefined, roles: ['postern:write'] }],
  ['an issuer that adds a slash', {}, { aud: `${PUBLIC_URL}/` }],
])('a token of %s is accepted', async (_, options, claims) => {
  expect(await (await start(options)).status(claims)).toBe(200);
});

test('a token that is wrong in any way gets 401, with the reason', async () => {
  const { use, tokenOf, issuer } = await start();
  const unsigned = new UnsecuredJWT({
    iss: issuer,
    aud: PUBLIC_URL,
    sub: 'ann',
    scope: BOTH,
    exp: now() + 60,
  }).encode();
  for (const [token, reason] of [
    [tokenOf({ exp: now() - 1 }), 'expired'],
    [tokenOf({ exp: undefined }), 'exp claim'],
    [tokenOf({ nbf: now() + 300 }), 'not valid yet'],
    [tokenOf({ iss: `${issuer}/` }), 'another issuer'],
    [tokenOf({ aud: 'https://mcp.team.test/other' }), 'another audience'],
    [tokenOf({ aud: undefined }), 'another audience'],
    [tokenOf({ sub: undefined }), 'sub claim'],
    [tokenOf({ sub: '' }), 'sub claim'],
    [tokenOf({}, NEXT_KEY), 'not signed'],
    [tokenOf({}, { ...NEXT_KEY, jwk: KEY.jwk }), 'not signed'],
    [unsigned, 'not signed'],
    ['opaque', 'not a JWT'],
  ]) {
    const { status, headers } = await use(token);
    expect(status, reason).toBe(401);
    expect(headers['www-authenticate']).toMatch(new RegExp(`error="invalid_token".*${reason}.*resource_metadata`));
  }
});

test('a token with neither scope gets 403, which names them', async () => {
  const { use, tokenOf } = await start();
  const { status, headers } = await use(tokenOf({ scope: 'openid postern:reader' }));
  expect(status).toBe(403);
  expect(headers['www-authenticate']).toMatch(/error="insufficient_scope".*scope="postern:read postern:write"/);
});

test('a token that was good is refused once it expires, or once its key is withdrawn', async () => {
  const { use, tokenOf, documents } = await start();
  const [short, long] = [tokenOf({ exp: now() + 60 }), tokenOf({ exp: now() + 3600 })];
  const statuses = async () => [(await use(short)).status, (await use(long)).status];
  expect(await statuses()).toEqual([200, 200]);
  skipAhead(61);
  expect(await statuses()).toEqual([401, 200]);
  documents['/keys'] = { keys: [NEXT_KEY.publicJwk] };
  skipAhead(600);
  expect(await statuses()).toEqual([401, 401]);
});

test('a new key is fetched, but not for every token with an unknown one', async () => {
  const { status, documents, fetched } = await start();
  skipAhead(0);
  for (let count = 0; count < 5; count++) expect(await status({}, NEXT_KEY)).toBe(401);
  expect(fetched.filter((path) => path === '/keys')).toHaveLength(1);
  documents['/keys'].keys.push(NEXT_KEY.publicJwk);
  skipAhead(5);
  expect(await status({}, NEXT_KEY)).toBe(200);
});

test('while the keys cannot be read requests get 503, and the server recovers by itself', async () => {
  const { status, documents, onError } = await start();
  const keys = documents['/keys'];
  documents['/keys'] = undefined;
  expect(await status()).toBe(503);
  expect(onError.mock.calls[0][0]).toMatchObject({ type: 'issuer_unavailable' });
  documents['/keys'] = keys;
  skipAhead(5);
  expect(await status()).toBe(200);
});

test('an issuer that goes by another name is reported before any client comes', async () => {
  const { onError, issuer } = await start({ path: '/', oauth: (issuer) => ({ issuer: issuer.slice(0, -1) }) });
  await vi.waitFor(() => expect(onError.mock.calls[0][0].message).toContain(`calls it "${issuer}"`), 10_000);
});

test('the shared token still works beside access tokens', async () => {
  const { use, status } = await start({ token: 's3cret' });
  expect([(await use('s3cret')).status, await status(), (await use('other')).status]).toEqual([200, 200, 401]);
});
