import type { Auth, AuthParameters } from '@postern/runner/model';
import type { OpenApiDocument, SecurityRequirement } from '@postern/store';
import { type LoginCommand, locationOf } from '../login/command';
import type { LoginNeed } from '../login/need';
import type { LoginStore } from '../login/store';
import type { DocumentSettings } from '../options/options';

/** What `postern login` has done, or could do, for one operation. */
export interface SignIns {
  /** By scheme, for those that someone has signed in to. */
  auth: Map<string, Auth>;
  /** How to sign in to another. */
  advice?: string;
}

/** The security schemes of one document to which a person can sign in. */
export class DocumentLogins {
  readonly #urls = new Map<string, AuthParameters>();

  constructor(
    private readonly settings: DocumentSettings,
    schemes: OpenApiDocument['schemes'],
    private readonly store: LoginStore,
  ) {
    for (const [name, scheme] of schemes) if ('login' in scheme && scheme.login) this.#urls.set(name, scheme.login);
  }

  /** For a document that never says where its schemes apply: each login is one more way to meet `requirements`. */
  addedTo(requirements: SecurityRequirement[]): SecurityRequirement[] {
    const withLogin = [...this.#urls.keys()].flatMap((name) => requirements.map((each) => ({ ...each, [name]: [] })));
    return [...withLogin, ...requirements];
  }

  /** One for each scheme, with the scopes of the first alternative that names it. */
  needs(alternatives: SecurityRequirement[], baseUrl: string): LoginNeed[] {
    return [...this.#urls].flatMap(([scheme, urls]) => {
      const scopes = alternatives.find((requirement) => Object.hasOwn(requirement, scheme))?.[scheme];
      if (!scopes) return [];
      const absolute = (url?: string) => url && (URL.parse(url) ?? URL.parse(url, baseUrl.replace(/\/?$/, '/')))?.href;
      const parameters = Object.fromEntries(Object.entries(urls).map(([name, url]) => [name, absolute(url)]));
      return {
        scheme,
        parameters,
        scopes,
        origin: URL.parse(baseUrl)?.origin,
        command: this.#command(scheme, baseUrl),
      };
    });
  }

  /** A scheme for which the operator gave a credential keeps it. */
  async signIns(alternatives: SecurityRequirement[], baseUrl: string): Promise<SignIns> {
    const result: SignIns = { auth: new Map() };
    for (const { scheme = '', parameters, origin = 'its host', command } of this.needs(alternatives, baseUrl)) {
      if (Object.hasOwn(this.settings.auth ?? {}, scheme)) continue;
      const logins = this.store.for(() => command);
      if (await logins.find(parameters, origin)) result.auth.set(scheme, { type: 'oauth2', parameters });
      else result.advice ??= await logins.advice(parameters, origin);
    }
    return result;
  }

  #command(scheme: string, server: string): LoginCommand {
    const { source, baseUrl, serverVariables, tokenUrl } = this.settings;
    const options: LoginCommand['options'] = [];
    if (baseUrl || serverVariables) options.push(['baseUrl', locationOf(server)]);
    if (tokenUrl) options.push(['tokenUrl', locationOf(tokenUrl)]);
    if (this.#urls.size > 1) options.push(['scheme', scheme]);
    return { source: locationOf(source), options };
  }
}
