import { asText, asWord } from '../files/values';
import type { References } from './references';
import { asList, asRecord, asTexts, type Fields } from './values';

/** Where a person signs in, named as the parameters of OAuth 2 auth are. Each may be relative to the server. */
export type LoginUrls = Partial<
  Record<'authUrl' | 'deviceAuthorizationUrl' | 'accessTokenUrl' | 'refreshTokenUrl' | 'openIdConnectUrl', string>
>;

export type SecurityScheme =
  /** `prefix` comes before the key, for an HTTP scheme such as `Token`. */
  | { type: 'apikey'; in: 'header' | 'query' | 'cookie'; key: string; prefix?: string }
  | { type: 'basic' | 'digest' }
  /** With `login`, it is OpenID Connect. */
  | { type: 'bearer'; login?: LoginUrls }
  /** `tokenUrl` is that of the client credentials flow, and `passwordUrl` that of the password flow. Each may be relative. */
  | { type: 'oauth2'; tokenUrl?: string; passwordUrl?: string; login?: LoginUrls }
  /** Mutual TLS, which the network settings supply. */
  | { type: 'certificate' };

/** The scopes by scheme. All of its schemes are needed together. */
export type SecurityRequirement = Record<string, string[]>;

export async function readSchemes(references: References, warn: (error: unknown) => undefined) {
  const { value: root, file } = references.root;
  const components = await references.follow({ value: root.components, file }).catch(warn);
  const written = {
    value: root.securityDefinitions ?? components?.value.securitySchemes,
    file: components?.file ?? file,
  };
  const all = (await references.follow(written).catch(warn)) ?? { value: {}, file };
  const schemes = new Map<string, SecurityScheme>();
  for (const [name, value] of Object.entries(all.value)) {
    const scheme = await references.follow({ value, file: all.file }).catch(warn);
    if (scheme) schemes.set(name, toScheme(scheme.value));
  }
  return schemes;
}

function toScheme(fields: Fields): SecurityScheme {
  const { type, scheme, name, in: location, flows, flow, tokenUrl } = fields;
  const isHttp = asWord(type) === 'http';
  const place = asWord(location);
  const kind = isHttp ? asWord(scheme) || 'bearer' : asWord(type);
  if (kind === 'basic' || kind === 'digest') return { type: kind };
  if (kind === 'mutualtls') return { type: 'certificate' };
  if (kind === 'apikey') {
    return {
      type: 'apikey',
      key: asText(name) ?? 'X-API-Key',
      in: place === 'query' || place === 'cookie' ? place : 'header',
    };
  }
  if (kind === 'oauth2') {
    return {
      type: kind,
      ...loginOf(fields),
      tokenUrl: asText(flow === 'application' ? tokenUrl : asRecord(asRecord(flows).clientCredentials).tokenUrl),
      passwordUrl: asText(flow === 'password' ? tokenUrl : asRecord(asRecord(flows).password).tokenUrl),
    };
  }
  const isOtherHttp = isHttp && kind !== 'bearer';
  return isOtherHttp
    ? { type: 'apikey', in: 'header', key: 'Authorization', prefix: `${asText(scheme)} ` }
    : { type: 'bearer', ...loginOf(fields) };
}

function loginOf(fields: Fields): { login?: LoginUrls } {
  const openIdConnectUrl = asText(fields.openIdConnectUrl);
  if (openIdConnectUrl) return { login: { openIdConnectUrl } };
  const flows = asRecord(fields.flows);
  // Swagger 2.0 has one flow, in the scheme itself.
  const code = fields.flow === 'accessCode' ? fields : asRecord(flows.authorizationCode);
  const device = asRecord(flows.deviceAuthorization);
  const login = {
    authUrl: asText(code.authorizationUrl),
    deviceAuthorizationUrl: asText(device.deviceAuthorizationUrl),
    accessTokenUrl: asText(code.tokenUrl ?? device.tokenUrl),
    refreshTokenUrl: asText(code.refreshUrl ?? device.refreshUrl),
  };
  return login.accessTokenUrl && (login.authUrl || login.deviceAuthorizationUrl) ? { login } : {};
}

export function readRequirements(security: unknown): SecurityRequirement[] {
  return asList(security).map((requirement) =>
    Object.fromEntries(Object.entries(asRecord(requirement)).map(([name, scopes]) => [name, asTexts(scopes)])),
  );
}
