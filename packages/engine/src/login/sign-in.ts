import { type AuthParameters, oauthToken, PosternError } from '@postern/runner/model';
import type { StoredLogin } from '@postern/store';
import type { TokenEndpointResponse } from 'oauth4webapi';
import type { Call } from '../call/call';
import { toRequest, toResponse } from '../call/fetch';
import { isLoopback } from '../policy/hosts';
import { explain, type FlowOptions, failed, OAuthClient, UNCHECKED_ID_TOKEN } from './client';
import { deviceEndpointOf, type Endpoints, endpointsOf, type Fetch } from './endpoints';
import { browserFlow, deviceFlow } from './flows';
import type { LoginSettings } from './options';
import { isLoopbackRedirect, listenForRedirect } from './redirect';
import { filledIn } from './store';
import type { LoginTarget } from './targets';

const DEFAULT_SECONDS = 300;
const DEFAULT_REDIRECT = 'http://127.0.0.1/callback';

/** Has a person sign in, and passes the login to `save`. `earlier` is the last login to the same server. */
export async function signIn(
  target: LoginTarget,
  settings: LoginSettings,
  { call, earlier, save }: { call: Call; earlier?: StoredLogin; save(login: StoredLogin): Promise<void> },
): Promise<void> {
  const { parameters, origins } = target;
  if (origins.length === 0) {
    throw new PosternError('no_login', "The API's host is not known. Add ‹environment›, ‹baseUrl› or ‹origin URL›.");
  }
  const credentials = credentialsOf(target, settings, earlier);
  if (credentials.clientSecret) call.runtime.redactor.addSecret(credentials.clientSecret);
  const fetch = fetchThrough(call);
  const server = await endpointsOf(parameters, { tokenUrl: settings.tokenUrl, deviceUrl: settings.deviceUrl }, fetch);
  if (/^http:/i.test(server.token_endpoint) && !isLoopback(new URL(server.token_endpoint).origin)) {
    call.runtime.warn(`${server.token_endpoint} has no TLS, so others on the network can read the tokens.`);
  }

  const app = new OAuthClient(server, credentials, fetch);
  const scope = (settings.scope ?? defaultScopes(target, server)).join(' ').trim();
  const flow: FlowOptions = {
    authorizationParameters: new URLSearchParams([
      ...(scope ? [['scope', scope]] : []),
      ...extrasOf(parameters, 'authRequestParams'),
    ]),
    tokenOptions: {
      additionalParameters: extrasOf(parameters, 'tokenRequestParams'),
      headers: rowsOf(parameters, 'tokenRequestParams', { areHeaders: true }),
    },
    seconds: settings.timeout ?? DEFAULT_SECONDS,
    prompt: (prompt) => settings.onPrompt?.({ ...prompt, origins }),
  };
  const keep = (answer: TokenEndpointResponse) =>
    save({
      server: target.server,
      savedClientId: target.savedClientId,
      origins,
      source: target.command.source,
      options: [...target.command.options, ...repeatable(settings, target)],
      user: userOf(answer[UNCHECKED_ID_TOKEN]) ?? userOf(answer.access_token),
      scope: answer.scope ?? (scope || undefined),
      client: {
        ...Object.fromEntries(
          Object.entries(parameters).filter(([key]) => /^(resource|refreshRequestParams)\b/.test(key)),
        ),
        ...app.parameters,
        accessTokenUrl: settings.tokenUrl ?? filledIn(parameters.refreshTokenUrl) ?? server.token_endpoint,
      },
      token: oauthToken(answer),
    });

  if (
    settings.device ||
    settings.deviceUrl ||
    (!server.authorization_endpoint && server.device_authorization_endpoint)
  ) {
    return keep(await deviceFlow(app, await deviceEndpointOf(server, fetch), flow).catch(explain));
  }
  const saved = isLoopbackRedirect(parameters.redirect_uri) ? parameters.redirect_uri : undefined;
  const redirect = await listenForRedirect(settings.redirectUri ?? saved ?? DEFAULT_REDIRECT, settings.redirectPort);
  let outcome = 'Signing in failed. The terminal says why.';
  try {
    await keep(await browserFlow(app, redirect, flow).catch(explain));
    outcome = 'You are signed in to Postern. You can close this tab.';
  } finally {
    await redirect.close(outcome);
  }
}

/** A secret is used only with the client id that it came with. */
function credentialsOf({ parameters }: LoginTarget, settings: LoginSettings, earlier?: StoredLogin) {
  const known = [parameters, earlier?.client ?? {}];
  const clientId = filledIn(settings.clientId) ?? known.map((each) => filledIn(each.clientId)).find(Boolean);
  if (!clientId) {
    const advice = "Register Postern with the API's OAuth server as a native application, and add ‹clientId ID›.";
    throw new PosternError('invalid_option', `The source names no client id. ${advice}`);
  }
  const own = known.find((each) => filledIn(each.clientId) === clientId && filledIn(each.clientSecret));
  const clientSecret = settings.clientSecret || filledIn(own?.clientSecret);
  return { clientId, clientSecret, client_authentication: (own ?? parameters).client_authentication };
}

/** With OpenID Connect, also the user's name and a refresh token, where the server offers them. */
function defaultScopes({ scopes }: LoginTarget, { issuer, scopes_supported: offered }: Endpoints): string[] {
  if (!issuer) return scopes;
  const isOffered = Array.isArray(offered) && offered.includes('offline_access');
  return [...new Set(['openid', ...scopes, ...(isOffered ? ['offline_access'] : [])])];
}

/** The saved `audience` and `resource`, and the parameters in a list of extras. */
function extrasOf(parameters: AuthParameters, list: string): [string, string][] {
  const named = Object.entries(parameters).flatMap(([key, value]): [string, string][] => {
    const name = /^(audience|resource)(\.\d+)?$/.exec(key)?.[1];
    return name && filledIn(value) ? [[name, `${value}`]] : [];
  });
  return [...named, ...rowsOf(parameters, list, { areHeaders: false })];
}

function rowsOf(parameters: AuthParameters, list: string, { areHeaders }: { areHeaders: boolean }) {
  const rows: [string, string][] = [];
  for (let row = 0; `${list}.${row}.key` in parameters; row++) {
    const [key, value = '', place] = ['key', 'value', 'send_as'].map((field) => parameters[`${list}.${row}.${field}`]);
    if (key && filledIn(key) && (place === 'request_header') === areHeaders) rows.push([key, value]);
  }
  return rows;
}

/** The options that the person chose, and will want next time. The client is remembered without them. */
function repeatable(settings: LoginSettings, { command }: LoginTarget): StoredLogin['options'] {
  const names = ['scope', 'origin', 'redirectPort', 'redirectUri', 'tokenUrl', 'deviceUrl'] as const;
  const fresh = names.filter((name) => !command.options.some(([known]) => known === name));
  const chosen = fresh.flatMap((name) =>
    [settings[name] ?? []].flat().map((value): [string, string] => [name, `${value}`]),
  );
  return settings.device ? [...chosen, ['device', '']] : chosen;
}

/** A name to show, from a JWT's claims. Nothing depends on it, so the signature is not checked. */
function userOf(token: unknown): string | undefined {
  try {
    const claims = JSON.parse(Buffer.from(String(token).split('.')[1] ?? '', 'base64url').toString());
    return [claims.email, claims.preferred_username, claims.name, claims.sub].find((name) => typeof name === 'string');
  } catch {
    return undefined;
  }
}

function fetchThrough(call: Call): Fetch {
  return async (url, init) => {
    const { response, error } = await call.send(toRequest(url, init), { requestId: '', name: 'login', path: '' });
    if (response) return toResponse(response);
    throw failed(`${call.show.url(url)} could not be reached. ${error?.message}`);
  };
}
