import { createHash } from 'node:crypto';
import type { AuthParameters } from '../model/auth';
import { PosternError, Refusal } from '../model/error';
import type { Exchange } from '../model/execution';
import { type Login, NEVER, type OAuthToken, oauthToken } from '../model/login';
import type { ResolvedRequest } from '../model/message';
import type { Redactor } from '../redact/redactor';
import { tokenRequests } from './token-request';

/** A session keeps its tokens too, so that it can go on in another process. */
export interface SessionTokens {
  get(key: string): OAuthToken | undefined;
  set(key: string, token: OAuthToken): void;
}

type Send = (request: ResolvedRequest) => Promise<Exchange>;

const MAX_TOKENS = 256;

function ownGrant({ grant_type: grant, username, password }: AuthParameters): AuthParameters | undefined {
  if (grant === 'client_credentials') return { grant_type: grant };
  if (grant === 'password_credentials' || grant === 'password') return { grant_type: 'password', username, password };
  return undefined;
}

/** The server has ended a refresh token, or does not take the user's password. */
export class InvalidGrant extends PosternError {}

/** Whether its tokens come from a person who signs in. */
export const isInteractive = (parameters: AuthParameters) => !ownGrant(parameters);

/** Whether a token can be had without a browser. */
export function canFetchToken(parameters: AuthParameters): boolean {
  const { accessTokenUrl, refreshTokenUrl, refreshToken } = parameters;
  return Boolean((accessTokenUrl && ownGrant(parameters)) || (refreshToken && (refreshTokenUrl || accessTokenUrl)));
}

/** OAuth 2 tokens (RFC 6749), kept until shortly before they expire or until the API refuses them. */
export class TokenCache {
  readonly #tokens = new Map<string, Promise<OAuthToken | undefined>>();

  async get(
    parameters: AuthParameters,
    rejected: string | undefined,
    { redactor, tokens }: { redactor: Redactor; tokens?: SessionTokens },
    send: Send,
  ): Promise<string> {
    const key = createHash('sha256').update(JSON.stringify(parameters)).digest('base64url');
    const saved = parameters.accessToken ? { access: parameters.accessToken, fetchedAt: 0, renewAt: NEVER } : undefined;
    const previous = this.#tokens.get(key) ?? Promise.resolve(saved);
    // Calls queue behind each other, so that many at once cost one fetch.
    const current = previous.then((cached?: OAuthToken) => {
      const kept = tokens?.get(key);
      const token = kept && kept.fetchedAt > (cached?.fetchedAt ?? 0) ? kept : cached;
      return token && token.access !== rejected && Date.now() < token.renewAt ? token : renew(parameters, token, send);
    });
    this.#tokens.delete(key);
    this.#tokens.set(
      key,
      current.catch(() => previous),
    );
    for (const oldest of this.#tokens.keys()) {
      if (this.#tokens.size <= MAX_TOKENS) break;
      this.#tokens.delete(oldest);
    }
    const token = await current;
    if (tokens?.get(key) !== token) tokens?.set(key, token);
    redactor.learnSecret(token.refresh ?? '');
    return token.access;
  }
}

/** The access token of a person's sign-in, which is refreshed first if need be. */
export async function loginToken(login: Login, rejected: string | undefined, redactor: Redactor, send: Send) {
  const refresh = (client: AuthParameters) =>
    renew(client, undefined, send).catch((error) => {
      if (error instanceof InvalidGrant) return undefined;
      throw error;
    });
  const token = await login.token(refresh, rejected);
  redactor.learnSecret(token.refresh ?? '');
  return token.access;
}

async function renew(parameters: AuthParameters, old: OAuthToken | undefined, send: Send): Promise<OAuthToken> {
  const { accessTokenUrl = '', refreshTokenUrl } = parameters;
  const grant = accessTokenUrl ? ownGrant(parameters) : undefined;
  const refresh = old?.refresh ?? parameters.refreshToken;
  if (grant && !refresh) return requestToken(accessTokenUrl, grant, parameters, send);
  try {
    const refreshing = { grant_type: 'refresh_token', refresh_token: refresh };
    return { refresh, ...(await requestToken(refreshTokenUrl || accessTokenUrl, refreshing, parameters, send)) };
  } catch (error) {
    if (!grant || error instanceof Refusal) throw error;
    return requestToken(accessTokenUrl, grant, parameters, send);
  }
}

async function requestToken(
  url: string,
  grant: AuthParameters,
  parameters: AuthParameters,
  send: Send,
): Promise<OAuthToken> {
  const [standard, plain] = tokenRequests(url, grant, parameters);
  let { response, error } = await send(standard);
  const isRejected =
    response?.status === 401 || (response?.status === 400 && response.text().includes('invalid_client'));
  if (plain && isRejected) ({ response, error } = await send(plain));
  if (error?.refused) throw new Refusal(error.code, error.message);
  if (!response) throw new PosternError('token_error', `The OAuth 2 token could not be fetched. ${error?.message}`);

  const answer = readAnswer(response.text());
  if (response.status >= 300 || typeof answer.access_token !== 'string') {
    const reason = [answer.error, answer.error_description].filter((part) => typeof part === 'string').join(': ');
    throw new (answer.error === 'invalid_grant' ? InvalidGrant : PosternError)(
      'token_error',
      `The OAuth 2 server answered ${response.status} with no access token${reason && ` (${reason})`}. Check the token URL and the credentials.`,
    );
  }
  return oauthToken(answer);
}

/** JSON by the standard; some servers answer with a form. */
function readAnswer(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return Object.fromEntries(new URLSearchParams(text));
  }
}
