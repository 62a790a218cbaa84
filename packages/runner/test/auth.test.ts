import { createHash, createHmac, generateKeyPairSync, verify } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { EASYPOSTMAN } from '../dist/index.js';
import { rows, setUp } from './support';

const fields = (header = '') =>
  Object.fromEntries(
    [...header.matchAll(/(\w+)=(?:"([^"]*)"|([^\s,]*))/g)].map(([, key, quoted, bare]) => [key, quoted ?? bare]),
  );

test('Basic, Bearer and API keys go where they belong', async () => {
  const { api, run } = await setUp();
  await run([
    { auth: { type: 'basic', username: 'é', password: '' } },
    { url: `http://us%40r:p@ss@127.0.0.1:${api.port}` },
    { auth: { type: 'bearer', token: 'a' }, headers: rows({ authorization: 'saved' }) },
    { url: '{{base}}?k=old', auth: { type: 'apikey', in: 'query', key: 'k', value: 'a&b c' } },
  ]);
  expect(api.received.map(({ headers, url }) => headers.authorization ?? url)).toEqual([
    'Basic w6k6',
    `Basic ${btoa('us@r:p@ss')}`,
    'Bearer a',
    '/?k=a%26b%20c',
  ]);
});

test('in EasyPostman a saved header wins, and incomplete auth is left out with a warning', async () => {
  const { send } = await setUp({ dialect: EASYPOSTMAN });
  const saved = await send({ auth: { type: 'bearer', token: 'a' }, headers: rows({ Authorization: 'saved' }) });
  expect(saved.received.headers.authorization).toBe('saved');
  for (const token of ['', '{{token}}']) {
    const { received, warnings } = await send({ auth: { type: 'bearer', token } });
    expect(received.headers).not.toHaveProperty('authorization');
    expect(warnings).toContainEqual(expect.stringContaining('auth was left out'));
  }
});

test('what is not supported fails by name, and nothing is sent', async () => {
  const { api, send } = await setUp();
  expect((await send({ auth: { type: 'unsupported', name: 'NTLM' } })).error.message).toContain('NTLM');
  expect(api.received).toEqual([]);
});

describe('Digest', () => {
  const auth = { type: 'digest', username: 'me', password: 'pw' };

  test.each([
    ['MD5', 'md5', ''],
    ['MD5-sess', 'md5', 'auth'],
    ['SHA-256', 'sha256', 'auth-int, auth'],
    ['SHA-512-256', 'sha512-256', 'auth'],
  ])('%s answers the challenge, and a stale nonce once more', async (algorithm, hashName, offered) => {
    const hash = (...parts) => createHash(hashName).update(parts.join(':')).digest('hex');
    const routes = {
      '/p': ({ headers, url }, reply) => {
        const { nonce, cnonce, nc, qop, response, opaque } = fields(headers.authorization);
        const user = hash('me', 'a, b', 'pw');
        const a1 = algorithm.endsWith('sess') ? hash(user, nonce, cnonce) : user;
        const isRight = response === hash(a1, nonce, ...(qop ? [nc, cnonce, qop] : []), hash('GET', url));
        if (isRight && nonce === 'second' && opaque === 'o') return {};
        const state = isRight ? 'nonce="second", stale=TRUE' : 'nonce="first"';
        const challenge = `Basic realm="x", Digest realm="a, b", ${state}, opaque="o", algorithm=${algorithm}`;
        reply.writeHead(401, { 'WWW-Authenticate': challenge + (offered && `, qop="${offered}"`) }).end();
      },
    };
    const { api, send } = await setUp({ routes });
    expect((await send({ url: '{{base}}/p?q=1', auth })).response.status).toBe(200);
    expect(api.received).toHaveLength(3);
    expect((await send({ url: '{{base}}/p', auth: { ...auth, password: 'wrong' } })).response.status).toBe(401);
    expect(api.received).toHaveLength(5);
  });
});

describe('signatures agree with their published examples', () => {
  const rehearse = async (request) => {
    const { runner } = await setUp();
    const { headers, url } = await runner.rehearse({ method: 'GET', headers: [], ...request });
    return { url, ...Object.fromEntries(headers) };
  };

  test('OAuth 1 (RFC 5849, section 1.2)', async () => {
    const parameters = {
      ...{
        consumerKey: 'dpf43f3p2l4k3l03',
        consumerSecret: 'kd94hf93k423kf44',
        token: 'nnch734d00sl2jdk',
        tokenSecret: 'pfkkdhi9sl3r4s00',
      },
      ...{ timestamp: '137131202', nonce: 'chapoH', addParamsToHeader: 'true' },
    };
    const url = 'http://photos.example.net/photos?file=vacation.jpg&size=original';
    const { Authorization } = await rehearse({ url, auth: [{ type: 'oauth1', parameters }] });
    expect(fields(Authorization).oauth_signature).toBe('MdpQcU8iPSUjWoN%2FUDMsK2sui9I%3D');
  });

  test('Hawk (its protocol example)', async () => {
    const parameters = {
      ...{ authId: 'dh37fgj492je', authKey: 'werxhqb98rpaxn39848xrunpaw3489ruxnpa98w4rxn' },
      ...{ timestamp: '1353832234', nonce: 'j4h3g2', extraData: 'some-app-ext-data' },
    };
    const { Authorization } = await rehearse({
      url: 'http://example.com:8000/resource/1?b=1&a=2',
      auth: [{ type: 'hawk', parameters }],
    });
    expect(fields(Authorization).mac).toBe('6R4rV5iE+NPoym+WwjeHzjAGXUtLNIxmo1vpMofpLAE=');
  });

  test('AWS v4 (get-vanilla of its test suite)', async () => {
    vi.setSystemTime('2015-08-30T12:36:00Z');
    const parameters = {
      accessKey: 'AKIDEXAMPLE',
      secretKey: 'wJalrXUtnFEMI/K7MDENG+bPxRfiCYEXAMPLEKEY',
      service: 'service',
    };
    const signed = await rehearse({
      url: 'https://example.amazonaws.com/',
      auth: [{ type: 'awsv4', parameters }],
    }).finally(vi.useRealTimers);
    expect(fields(signed.Authorization).Signature).toBe(
      '5fa00fa31553b73ebf1942676e86291e8372ff2a2260956d9b8aae1d763fbf31',
    );
  });

  test('JWT, with a secret or a private key', async () => {
    const jwt = (parameters) =>
      rehearse({ url: 'http://api.test/', auth: [{ type: 'jwt', parameters: { payload: '{"a":1}', ...parameters } }] });
    const [, signed, signature] = /^Bearer (.*)\.(.*)$/.exec((await jwt({ secret: 's' })).Authorization);
    expect(signature).toBe(createHmac('sha256', 's').update(signed).digest('base64url'));

    const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const { url } = await jwt({
      algorithm: 'RS256',
      privateKey: privateKey.export({ type: 'pkcs1', format: 'pem' }),
      addTokenTo: 'queryParam',
    });
    const [, text, rsa] = /token=(.*)\.(.*)$/.exec(url);
    expect(verify('sha256', Buffer.from(text), publicKey, Buffer.from(rsa, 'base64url'))).toBe(true);
  });
});

describe('OAuth 2', () => {
  async function withServer(answer = {}) {
    const revoked = new Set();
    const grants = [];
    const routes = {
      '/token': ({ body, headers }) => {
        grants.push({ ...Object.fromEntries(new URLSearchParams(body)), basic: headers.authorization });
        return { access_token: `access-${grants.length}`, ...answer };
      },
      '/': ({ headers }, response) =>
        revoked.has(headers.authorization) ? response.writeHead(401).end() : { as: headers.authorization },
    };
    const { send } = await setUp({ routes });
    const call = async (parameters) => {
      const client = { accessTokenUrl: '{{base}}/token', clientId: 'id', clientSecret: 'shh' };
      const { response, error } = await send({ auth: { type: 'oauth2', parameters: { ...client, ...parameters } } });
      return error ?? JSON.parse(response.text()).as;
    };
    return { call, grants, revoked };
  }

  test('client credentials are fetched once for many calls, and again when the API refuses them', async () => {
    const { call, grants, revoked } = await withServer();
    const parameters = { grant_type: 'client_credentials', scope: 'a b' };
    expect(await Promise.all([call(parameters), call(parameters)])).toEqual(['Bearer access-1', 'Bearer access-1']);
    expect(grants).toEqual([{ ...parameters, basic: `Basic ${btoa('id:shh')}` }]);
    revoked.add('Bearer access-1');
    expect(await call(parameters)).toBe('Bearer access-2');
  });

  test('an expired token is renewed with its refresh token', async () => {
    const { call, grants } = await withServer({ expires_in: 0, refresh_token: 'refresh' });
    const parameters = {
      grant_type: 'password_credentials',
      username: 'u',
      password: 'p',
      client_authentication: 'body',
    };
    expect([await call(parameters), await call(parameters)]).toEqual(['Bearer access-1', 'Bearer access-2']);
    expect(grants).toMatchObject([
      { grant_type: 'password', username: 'u', password: 'p', client_id: 'id', client_secret: 'shh' },
      { grant_type: 'refresh_token', refresh_token: 'refresh' },
    ]);
  });

  test('a grant that needs a browser uses its saved token, or says what is missing', async () => {
    const { call } = await withServer();
    expect(await call({ grant_type: 'authorization_code', accessToken: 'saved' })).toBe('Bearer saved');
    expect(await call({ grant_type: 'authorization_code', refreshToken: 'saved' })).toBe('Bearer access-1');
    expect(await call({ grant_type: 'implicit' })).toMatchObject({ code: 'missing_token' });
  });

  test("the server's reason for a refusal is passed on", async () => {
    const { call } = await withServer({ access_token: undefined, error: 'invalid_client' });
    expect((await call({ grant_type: 'client_credentials' })).message).toContain('invalid_client');
  });
});
