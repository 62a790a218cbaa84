import { type AuthParameters, PosternError } from '@postern/runner/model';
import * as oauth from 'oauth4webapi';
import { isObject } from '../options/values';
import type { Endpoints, Fetch } from './endpoints';
import type { LoginPrompt } from './options';

/** What a flow needs beside its client. */
export interface FlowOptions {
  /** Sent when the person is asked: the scope, and such as `audience`. */
  authorizationParameters: URLSearchParams;
  /** Sent when the token is asked for. */
  tokenOptions: Pick<oauth.TokenEndpointRequestOptions, 'additionalParameters' | 'headers'>;
  seconds: number;
  prompt(prompt: Omit<LoginPrompt, 'origins'>): unknown;
}

export const failed = (message: string) => new PosternError('login_failed', message);

export const timedOut = (seconds: number) =>
  failed(`Nobody finished signing in within ${seconds} s. Try again, or raise ‹timeout›.`);

/** The ID token under a name that the library ignores. It only names the user, so its issuer need not be known. */
export const UNCHECKED_ID_TOKEN = 'unchecked_id_token';

/** An OAuth client of one server, in the forms that `oauth4webapi` takes. */
export class OAuthClient {
  readonly client: oauth.Client;
  readonly options;
  #isSecretInBody: boolean;

  constructor(
    readonly server: Endpoints,
    private readonly credentials: { clientId: string; clientSecret?: string; client_authentication?: string },
    private readonly fetch: Fetch,
  ) {
    this.client = { client_id: credentials.clientId };
    this.#isSecretInBody = credentials.client_authentication === 'body';
    this.options = {
      [oauth.allowInsecureRequests]: true,
      [oauth.customFetch]: async (url: string, init: RequestInit) => standardise(await this.fetch(url, init)),
    };
  }

  /** The library insists on an issuer, although a source seldom names one. */
  get metadata(): oauth.AuthorizationServer {
    return { ...this.server, issuer: this.server.issuer || this.server.token_endpoint };
  }

  /** As the parameters of OAuth 2 auth, in the way that the server has accepted. */
  get parameters(): AuthParameters {
    return { ...this.credentials, client_authentication: this.#isSecretInBody ? 'body' : 'header' };
  }

  /** Sends the secret as Basic auth, and if the server refuses that, in the body. */
  async authenticated(send: (authenticate: oauth.ClientAuth) => Promise<Response>): Promise<Response> {
    const { clientId, clientSecret } = this.credentials;
    if (!clientSecret) return send(oauth.None());
    if (!this.#isSecretInBody) {
      // The library's own also escapes `-`, `_` and `.`, which servers that do not decode refuse.
      const basic = btoa(`${encodeURIComponent(clientId)}:${encodeURIComponent(clientSecret)}`);
      const response = await send((_server, _client, _body, headers) => headers.set('Authorization', `Basic ${basic}`));
      if (response.status !== 401 && !(await response.clone().text()).includes('invalid_client')) return response;
      this.#isSecretInBody = true;
    }
    return send(oauth.ClientSecretPost(clientSecret));
  }
}

/** Real servers answer with a form, with an error under 200, with no `token_type`, or with `verification_url`. */
async function standardise(response: Response): Promise<Response> {
  const text = await response.text();
  let answer: unknown;
  try {
    answer = JSON.parse(text);
  } catch {
    answer = Object.fromEntries(new URLSearchParams(text));
  }
  if (!isObject(answer) || !(answer.error || answer.access_token || answer.device_code)) {
    throw failed(`The server answered ${response.status}, and not as an OAuth server does. Check its URLs.`);
  }
  const { id_token, ...rest } = answer;
  const fields = Object.entries(rest).filter(([, value]) => value !== null);
  const standard = {
    verification_uri: answer.verification_url,
    ...Object.fromEntries(fields),
    token_type: 'bearer',
    [UNCHECKED_ID_TOKEN]: id_token,
  };
  return Response.json(standard, { status: answer.error ? (response.status === 401 ? 401 : 400) : 200 });
}

const ADVICE: Record<string, string | undefined> = {
  access_denied: 'The person, or a rule of the server, said no.',
  expired_token: 'The code was not entered in time. Try again.',
  invalid_client: 'Check ‹clientId› and ‹clientSecret›.',
  unauthorized_client: 'Check that the client may use this flow.',
  invalid_scope: 'Choose others with ‹scope›.',
};

/** Turns what the library throws into an error for the user. */
export function explain(error: unknown): never {
  if (error instanceof oauth.ResponseBodyError || error instanceof oauth.AuthorizationResponseError) {
    const reason = [error.error, error.error_description?.slice(0, 300)].filter(Boolean).join(': ');
    throw failed(
      `The server refused the sign-in (${reason}). ${ADVICE[error.error] ?? 'Check how the client is registered.'}`,
    );
  }
  if (error instanceof oauth.OperationProcessingError || error instanceof oauth.UnsupportedOperationError) {
    throw failed(`The server's answer does not follow OAuth 2: ${error.message}.`);
  }
  throw error;
}
