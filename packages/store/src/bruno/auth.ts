import type { Auth, Row } from '@postern/runner/model';

/** The fields of one scheme, by their names in a .bru file. */
export type AuthFields = Record<string, string | undefined>;

const OTHER_SCHEMES = new Map([
  ['ntlm', 'NTLM'],
  ['wsse', 'WSSE'],
  ['akamai-edgegrid', 'Akamai EdgeGrid'],
]);

/** `undefined` inherits. No mode at all is `none`. */
export function toAuth(mode: string, fields: AuthFields): Auth | undefined {
  const { username = '', password = '' } = fields;
  switch (mode) {
    case 'inherit':
      return undefined;
    case '':
    case 'none':
      return { type: 'none' };
    case 'basic':
    case 'digest':
      return { type: mode, username, password };
    case 'bearer':
      return { type: mode, token: fields.token ?? '' };
    case 'apikey': {
      const { key = '', value = '', placement = '' } = fields;
      return { type: mode, key, value, in: /^query/i.test(placement) ? 'query' : 'header' };
    }
    case 'awsv4': {
      const { accessKeyId: accessKey, secretAccessKey: secretKey, sessionToken, service, region } = fields;
      if (fields.profileName && !accessKey) return { type: 'unsupported', name: 'AWS profile' };
      return { type: mode, parameters: { accessKey, secretKey, sessionToken, service, region } };
    }
    case 'oauth1':
      return toOAuth1(fields);
    case 'oauth2':
      return toOAuth2(fields);
    default:
      return { type: 'unsupported', name: OTHER_SCHEMES.get(mode) ?? 'This kind of' };
  }
}

function toOAuth1(fields: AuthFields): Auth {
  if (fields.private_key?.startsWith('@file(')) return { type: 'unsupported', name: 'With its key in a file, OAuth 1' };
  const parameters = {
    consumerKey: fields.consumer_key,
    consumerSecret: fields.consumer_secret,
    token: fields.access_token,
    tokenSecret: fields.token_secret,
    callback: fields.callback_url,
    verifier: fields.verifier,
    signatureMethod: fields.signature_method,
    privateKey: fields.private_key,
    timestamp: fields.timestamp,
    nonce: fields.nonce,
    version: fields.version || '1.0',
    realm: fields.realm,
    includeBodyHash: fields.include_body_hash,
    addParamsToHeader: String((fields.placement || 'header') === 'header'),
  };
  return { type: 'oauth1', parameters };
}

function toOAuth2(fields: AuthFields): Auth {
  const parameters = {
    grant_type: fields.grant_type,
    authUrl: fields.authorization_url,
    accessTokenUrl: fields.access_token_url,
    refreshTokenUrl: fields.refresh_token_url,
    redirect_uri: fields.callback_url,
    clientId: fields.client_id,
    clientSecret: fields.client_secret,
    scope: fields.scope,
    username: fields.username,
    password: fields.password,
    client_authentication: fields.credentials_placement === 'basic_auth_header' ? 'header' : 'body',
    addTokenTo: fields.token_placement === 'url' ? 'queryParams' : 'header',
    queryParamKey: fields.token_query_key,
    headerPrefix: fields.token_header_prefix,
  };
  const extras = Object.entries(fields).filter(([name]) => /^(auth|token|refresh)RequestParams\./.test(name));
  return { type: 'oauth2', parameters: { ...parameters, ...Object.fromEntries(extras) } };
}

/** The additional parameters of OAuth 2's three requests, as fields. `rowsOf` gives those of one request and place. */
export function additionalParameters(
  rowsOf: (request: 'auth' | 'token' | 'refresh', place: 'header' | 'query' | 'body') => Row[],
): AuthFields {
  const fields: AuthFields = {};
  for (const request of ['auth', 'token', 'refresh'] as const) {
    let index = 0;
    for (const place of ['header', 'query', 'body'] as const) {
      for (const { key, value } of rowsOf(request, place).filter(({ disabled }) => !disabled)) {
        const prefix = `${request}RequestParams.${index++}`;
        const sendAs = place === 'query' ? 'request_url' : `request_${place}`;
        Object.assign(fields, { [`${prefix}.key`]: key, [`${prefix}.value`]: value, [`${prefix}.send_as`]: sendAs });
      }
    }
  }
  return fields;
}

/** Why a request with this auth cannot run. */
export function whyUnusable(auth: Auth | undefined): string | undefined {
  if (auth?.type !== 'unsupported') return undefined;
  return `${auth.name} auth is not supported. Use another auth mode, or set the header in a script.`;
}
