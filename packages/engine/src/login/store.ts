import { type AuthParameters, type Login, type Logins, type OAuthToken, PosternError } from '@postern/runner/model';
import type { Redactor } from '@postern/runner/redact';
import { LoginFile, type StoredLogin } from '@postern/store';
import { matchesHost } from '../policy/hosts';
import { commandText, type LoginCommand } from './command';

export type LoginKey = Pick<StoredLogin, 'server' | 'savedClientId' | 'origins'>;

/** A field that is blank, or whose variable has no value, counts as left out. */
export const filledIn = (value?: string) => (value?.includes('{{') ? undefined : value?.trim() || undefined);

/** What tells one login from another. Nothing, if the settings name no server. */
export function keyOf(parameters: AuthParameters, origins: string[]): LoginKey | undefined {
  const server = filledIn(parameters.openIdConnectUrl) ?? filledIn(parameters.accessTokenUrl);
  return server ? { server, savedClientId: filledIn(parameters.clientId), origins } : undefined;
}

const hasSameClient = (a: LoginKey, b: LoginKey) =>
  a.server === b.server && (!a.savedClientId || !b.savedClientId || a.savedClientId === b.savedClientId);

export const isSameLogin = (a: LoginKey, b: LoginKey) =>
  hasSameClient(a, b) && a.origins.some((origin) => b.origins.includes(origin));

const isGood = (token: OAuthToken | undefined, rejected?: string) =>
  token !== undefined && token.access !== rejected && Date.now() < token.renewAt;

/** The logins of the user who runs Postern. Their tokens are hidden, and go only to the origins they were made for. */
export class LoginStore {
  readonly file = new LoginFile();
  /** Those that a request of this engine has needed. */
  readonly #used = new Map<string, LoginKey>();
  #hidden?: StoredLogin[];
  #refreshing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly redactor: Redactor,
    private readonly trustHost: string[] = [],
  ) {}

  async read(): Promise<StoredLogin[]> {
    const logins = await this.file.read();
    if (logins !== this.#hidden) for (const login of logins) this.#hide(login);
    this.#hidden = logins;
    return logins;
  }

  async used(): Promise<StoredLogin[]> {
    const keys = [...this.#used.values()];
    return keys.length > 0 ? (await this.read()).filter((login) => keys.some((key) => isSameLogin(login, key))) : [];
  }

  /** For the requests of one source. `command` says how to sign in to it. */
  for(command?: () => LoginCommand | undefined): Logins {
    return {
      find: (parameters, origin) => this.#find(parameters, origin),
      advice: async (parameters, origin) => {
        const [key, how] = [keyOf(parameters, [origin]), command?.()];
        if (!key || !how) return undefined;
        const elsewhere = (await this.read()).filter((login) => hasSameClient(login, key));
        const signIn = `To sign in, have the user run ${commandText(how, !key.savedClientId && elsewhere.length === 0)} in a terminal.`;
        if (elsewhere.length === 0) return signIn;
        const bound = `The login for ${elsewhere.flatMap(({ origins }) => origins).join(', ')} is not sent to ${origin}.`;
        return `${bound} ${signIn} A host that the source does not name also takes ‹origin›.`;
      },
    };
  }

  /** Resolves once no refresh is under way. Ending the process before that could lose a token. */
  settled(): Promise<unknown> {
    return this.#refreshing;
  }

  async #find(parameters: AuthParameters, origin: string): Promise<Login | undefined> {
    const key = keyOf(parameters, [origin]);
    if (!key) return undefined;
    const candidates = (await this.read()).filter((login) => hasSameClient(login, key));
    const own = candidates.find((login) => isSameLogin(login, key));
    const login = own ?? (matchesHost(this.trustHost, origin) ? candidates.at(-1) : undefined);
    if (!login) return undefined;
    this.#used.set(JSON.stringify([login.server, login.savedClientId, login.origins]), login);
    return {
      token: async (refresh, rejected) => {
        if (login.token && isGood(login.token, rejected)) return login.token;
        // Calls queue behind each other, and all but the first find a good token.
        const refreshed = this.#refreshing.then(() => this.#refresh(login, refresh, rejected));
        this.#refreshing = refreshed.catch(() => {});
        return refreshed;
      },
    };
  }

  /** Reads, refreshes and writes under one lock, so that no other process spends the same refresh token. */
  async #refresh(login: StoredLogin, ...[refresh, rejected]: Parameters<Login['token']>): Promise<OAuthToken> {
    const among = (logins: StoredLogin[]) => logins.find((each) => isSameLogin(each, login));
    const again = `${commandText(login)} in a terminal.`;
    let token = among(await this.read())?.token;
    if (token?.refresh && !isGood(token, rejected)) {
      let isRefreshed = false;
      await this.file.update(async (logins) => {
        const latest = among(logins);
        if (!isRefreshed) {
          token = latest?.token;
          if (!latest || !token?.refresh || isGood(token, rejected)) return undefined;
          this.#hide(latest);
          token = await refresh({ ...latest.client, refreshToken: token.refresh }).catch((error) => {
            if (!(error instanceof PosternError && error.code === 'token_error')) throw error;
            throw new PosternError(error.code, `${error.message} If this lasts, have the user run ${again}`);
          });
          isRefreshed = true;
        }
        return logins.map((each) => (each === latest ? { ...each, token } : each));
      });
      this.#hide({ ...login, token });
      if (token && isRefreshed) return token;
    }
    if (token && isGood(token, rejected)) return token;
    const cause = token && token.access === rejected ? 'The API refused the token of the login' : 'The login has ended';
    throw new PosternError('login_required', `${cause}. Have the user run ${again}`);
  }

  #hide({ token, client }: StoredLogin): void {
    for (const secret of [token?.access, token?.refresh, client.clientSecret])
      if (secret) this.redactor.addSecret(secret);
  }
}
