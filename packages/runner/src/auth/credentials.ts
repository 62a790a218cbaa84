import type { Auth } from '../model/auth';

const CREDENTIAL_PARAMETERS = [
  'consumerSecret',
  'token',
  'tokenSecret',
  'privateKey',
  'authKey',
  'accessKey',
  'secretKey',
  'sessionToken',
  'secret',
  'accessToken',
  'refreshToken',
  'clientSecret',
  'password',
];

/** The fields of auth that are secrets, whatever they were called where they came from. */
export function credentialsOf(auth: Auth): string[] {
  return credentialFields(auth).filter((value): value is string => Boolean(value));
}

function credentialFields(auth: Auth): (string | undefined)[] {
  switch (auth.type) {
    case 'bearer':
      return [auth.token];
    case 'basic':
    case 'digest':
      // With no password, the user name is the key, as at Stripe.
      return [auth.password || auth.username];
    case 'apikey':
      return [auth.value];
    case 'none':
    case 'unsupported':
      return [];
    default:
      return CREDENTIAL_PARAMETERS.map((name) => auth.parameters[name]);
  }
}

/** The fields without which a scheme has nothing to send, by the names that people know. */
export function requiredFields(auth: Auth): Record<string, string | undefined> {
  switch (auth.type) {
    case 'bearer':
      return { token: auth.token };
    case 'basic':
    case 'digest':
      return { 'user name': auth.username };
    case 'apikey':
      return { 'key name': auth.key, 'key value': auth.value };
    case 'oauth1':
      return { 'consumer key': auth.parameters.consumerKey };
    case 'hawk':
      return { 'auth id': auth.parameters.authId, 'auth key': auth.parameters.authKey };
    case 'awsv4':
      return { 'access key': auth.parameters.accessKey || auth.parameters.secretKey };
    case 'jwt':
      return { key: auth.parameters.secret || auth.parameters.privateKey };
    case 'oauth2': {
      const { accessToken, accessTokenUrl, refreshTokenUrl, authUrl } = auth.parameters;
      return { 'access token': accessToken || accessTokenUrl || refreshTokenUrl || authUrl };
    }
    default:
      return {};
  }
}
