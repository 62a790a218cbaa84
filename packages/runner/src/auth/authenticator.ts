import { encodePair } from '../encoding/percent';
import { type Message, setHeader } from '../http/message';
import type { Reply } from '../http/reply';
import type { Auth, AuthParameters } from '../model/auth';
import { PosternError } from '../model/error';
import type { Login, Logins } from '../model/login';
import { headerValue } from '../model/message';
import type { Redactor } from '../redact/redactor';
import { credentialsOf } from './credentials';
import { Digest } from './digest';
import { hawkHeader } from './hawk';
import { signJwt } from './jwt';
import { signOAuth1 } from './oauth1';
import { canFetchToken, InvalidGrant, isInteractive } from './oauth2';

/** Gives an OAuth 2 access token. `rejected` is one that the API has just refused. */
export type TokenSource = (parameters: AuthParameters, rejected?: string, login?: Login) => Promise<string>;

interface AuthContext {
  /** A header or parameter that the request already has beats the auth settings. */
  savedWins: boolean;
  fetchToken: TokenSource;
  logins?: Logins;
  redactor: Redactor;
}

const basicCredentials = (username: string, password: string) =>
  Buffer.from(`${username}:${password}`).toString('base64');

/** Applies auth to each message of one exchange, and answers the challenges that it can. */
export class Authenticator {
  #digest: Digest | undefined;
  #login: Login | undefined;
  #advise: (() => Promise<string | undefined>) | undefined;
  #fetchedToken: string | undefined;
  #rejectedToken: string | undefined;

  constructor(
    private readonly schemes: Auth[],
    private readonly context: AuthContext,
  ) {
    for (const secret of schemes.flatMap(credentialsOf)) context.redactor.learnSecret(secret);
  }

  async apply(message: Message): Promise<void> {
    for (const auth of this.schemes) await this.#apply(auth, message);
  }

  /** Whether the request is worth sending again. */
  answers(reply: Reply): boolean {
    if (reply.status !== 401) return false;
    if (this.#digest) return this.#digest.accept(reply.headers);
    if (this.#rejectedToken || !this.#fetchedToken) return false;
    this.#rejectedToken = this.#fetchedToken;
    return true;
  }

  /** How to sign in, if a person could and nobody has. */
  async advice(): Promise<string | undefined> {
    return this.#advise?.();
  }

  async #apply(auth: Auth, message: Message): Promise<void> {
    switch (auth.type) {
      case 'none':
        return;
      case 'bearer':
        return this.#header(message, 'Authorization', `Bearer ${auth.token}`);
      case 'basic':
        return this.#header(message, 'Authorization', `Basic ${basicCredentials(auth.username, auth.password)}`);
      case 'apikey':
        if (auth.in === 'header') return this.#header(message, auth.key, auth.value);
        if (auth.in === 'query') return this.#parameter(message, auth.key, auth.value);
        return setHeader(
          message,
          'Cookie',
          [headerValue(message.headers, 'cookie'), cookiePair(auth)].filter(Boolean).join('; '),
        );
      case 'digest':
        if (this.#isTaken(message, 'Authorization')) return;
        this.#digest ??= new Digest(auth);
        return this.#digest.sign(message);
      case 'oauth1':
        return signOAuth1(message, auth.parameters);
      case 'hawk':
        return this.#header(message, 'Authorization', hawkHeader(message, auth.parameters));
      case 'awsv4':
        return (await import('./aws')).signAws(message, auth.parameters);
      case 'jwt': {
        const { addTokenTo, queryParamKey, headerPrefix } = auth.parameters;
        const parameter = addTokenTo === 'queryParam' ? queryParamKey || 'token' : undefined;
        return this.#token(message, await signJwt(auth.parameters), parameter, headerPrefix);
      }
      case 'oauth2': {
        const { addTokenTo, queryParamKey, headerPrefix } = auth.parameters;
        const token = await this.#accessToken(auth.parameters, message);
        if (token === undefined) return;
        return this.#token(
          message,
          token,
          addTokenTo === 'queryParams' ? queryParamKey || 'access_token' : undefined,
          headerPrefix,
        );
      }
      case 'unsupported':
        throw new PosternError(
          'unsupported_auth',
          `${auth.name} auth is not supported. Use another auth type, or set the header in a script.`,
        );
    }
  }

  /**
   * A login beats a saved token, which in an exported file has usually expired. With no token to be had, a request that
   * brings its own `Authorization` goes as it is.
   */
  async #accessToken(
    parameters: AuthParameters,
    { target: { origin }, headers }: Message,
  ): Promise<string | undefined> {
    const logins = isInteractive(parameters) ? this.context.logins : undefined;
    this.#login ??= await logins?.find(parameters, origin);
    if (logins && !this.#login) this.#advise = () => logins.advice(parameters, origin);
    if (this.#login || canFetchToken(parameters)) {
      this.#fetchedToken = await this.context
        .fetchToken(parameters, this.#rejectedToken, this.#login)
        .catch(async (error) => {
          const advice = error instanceof InvalidGrant && (await this.advice());
          throw advice ? new PosternError(error.code, `The saved refresh token has ended. ${advice}`) : error;
        });
      return this.#fetchedToken;
    }
    if (parameters.accessToken) return parameters.accessToken;
    if (headerValue(headers, 'authorization')) return undefined;
    throw new PosternError(
      'missing_token',
      `This OAuth 2 auth (${parameters.grant_type ?? 'authorization_code'}) has no token, and none can be fetched without a browser. ` +
        ((await this.advice()) ??
          'Save an access or refresh token, or use the client_credentials or password grant with a token URL.'),
    );
  }

  #token(message: Message, token: string, parameter: string | undefined, prefix = 'Bearer'): void {
    this.context.redactor.learnSecret(token);
    if (parameter) this.#parameter(message, parameter, token);
    else this.#header(message, 'Authorization', `${prefix.trim()} ${token}`.trimStart());
  }

  #isTaken(message: Message, header: string): boolean {
    return this.context.savedWins && headerValue(message.headers, header.toLowerCase()) !== undefined;
  }

  #header(message: Message, name: string, value: string): void {
    if (!this.#isTaken(message, name)) setHeader(message, name, value);
  }

  #parameter(message: Message, name: string, value: string): void {
    if (this.context.savedWins && message.target.hasParameter(name)) return;
    message.target = message.target.withParameter(name, value);
  }
}

/** Servers do not decode cookies as a rule, so only a value that could break the header is encoded. */
function cookiePair({ key, value }: { key: string; value: string }): string {
  return /[^!-~]|[;,"\\]/.test(key + value) ? encodePair(key, value) : `${key}=${value}`;
}
