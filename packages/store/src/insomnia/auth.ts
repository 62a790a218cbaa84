import type { Auth } from '@postern/runner/model';
import { asText, asWord, isRecord } from '../files/values';

/** Insomnia's name of each field, by the model's. */
const PARAMETERS = {
  oauth1: {
    consumerKey: 'consumerKey',
    consumerSecret: 'consumerSecret',
    token: 'tokenKey',
    tokenSecret: 'tokenSecret',
    signatureMethod: 'signatureMethod',
    privateKey: 'privateKey',
    version: 'version',
    nonce: 'nonce',
    timestamp: 'timestamp',
    callback: 'callback',
    realm: 'realm',
    verifier: 'verifier',
  },
  oauth2: {
    grant_type: 'grantType',
    accessTokenUrl: 'accessTokenUrl',
    authUrl: 'authorizationUrl',
    redirect_uri: 'redirectUrl',
    clientId: 'clientId',
    clientSecret: 'clientSecret',
    scope: 'scope',
    audience: 'audience',
    resource: 'resource',
    accessToken: 'accessToken',
    refreshToken: 'refreshToken',
  },
  hawk: { authId: 'id', authKey: 'key', algorithm: 'algorithm', extraData: 'ext' },
  awsv4: {
    accessKey: 'accessKeyId',
    secretKey: 'secretAccessKey',
    sessionToken: 'sessionToken',
    region: 'region',
    service: 'service',
  },
};

const isOn = (flag: unknown) => flag === true || asWord(flag) === 'true';

/** `undefined` inherits. The fields that are left over from another type are not read. */
export function readAuth(saved: unknown, template: (text: string) => string): Auth | undefined {
  if (!isRecord(saved) || isOn(saved.disabled)) return undefined;
  const field = (name: string) => template(asText(saved[name]) ?? '');
  const fields = (names: Record<string, string>) =>
    Object.fromEntries(
      Object.entries(names).flatMap(([key, name]) => (asText(saved[name]) ? [[key, field(name)]] : [])),
    );

  const type = asWord(saved.type);
  switch (type) {
    case '':
      return undefined;
    case 'none':
      return { type };
    case 'basic':
    case 'digest':
      return { type, username: field('username'), password: field('password') };
    case 'bearer': {
      const [token, prefix] = [field('token'), field('prefix').trim()];
      if (!prefix || prefix === 'Bearer' || !token) return { type, token };
      // A saved OAuth 2 token is a bearer token with a prefix of its own.
      return { type: 'oauth2', parameters: { accessToken: token, headerPrefix: prefix } };
    }
    case 'apikey': {
      const place = asWord(saved.addTo);
      const where = place === 'queryparams' ? 'query' : place === 'cookie' ? place : 'header';
      return { type, key: field('key'), value: field('value'), in: where };
    }
    case 'oauth1': {
      const includeBodyHash = String(isOn(saved.includeBodyHash));
      return { type, parameters: { ...fields(PARAMETERS.oauth1), includeBodyHash, addParamsToHeader: 'true' } };
    }
    case 'oauth2': {
      const prefix = field('tokenPrefix');
      const parameters = {
        ...fields(PARAMETERS.oauth2),
        ...(saved.grantType === 'password' && fields({ username: 'username', password: 'password' })),
        ...(prefix && { headerPrefix: prefix === 'NO_PREFIX' ? '' : prefix }),
        client_authentication: isOn(saved.credentialsInBody) ? 'body' : 'header',
      };
      return { type, parameters };
    }
    case 'hawk':
      return {
        type,
        parameters: { ...fields(PARAMETERS.hawk), includePayloadHash: String(isOn(saved.validatePayload)) },
      };
    case 'iam':
      return { type: 'awsv4', parameters: fields(PARAMETERS.awsv4) };
    default:
      return { type: 'unsupported', name: type };
  }
}
