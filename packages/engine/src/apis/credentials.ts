import { type Auth, type Header, PosternError } from '@postern/runner/model';
import {
  type OpenApiDocument,
  replaceVariables,
  type SecurityRequirement,
  type SecurityScheme,
  variableNames,
} from '@postern/store';
import { looksLikeVariable } from '../options/auth-syntax';
import type { CredentialSettings } from '../options/options';
import type { SignIns } from './logins';

export type LookUp = (variable: string) => string | undefined;

/** What the operator gave for one document, and the document's rules for using it. */
export class Credentials {
  readonly #auth: Map<string, string[]>;

  constructor(
    private readonly settings: CredentialSettings,
    private readonly schemes: OpenApiDocument['schemes'],
    private readonly lookUp: LookUp,
    private readonly suppliedHeaders: string[] = [],
  ) {
    this.#auth = new Map(Object.entries(settings.auth ?? {}));
  }

  /** The values of the variables that are named, and of sensitive headers. */
  secrets(isSensitive: (name: string) => boolean): string[] {
    const headers = Object.entries(this.settings.headers ?? {});
    const isKey = (name: string) => [...this.schemes.values()].some((scheme) => isKeyAt(scheme, 'header', name));
    const inHeaders = headers.flatMap(([, text]) => variableNames(text));
    // Of two variables, the first is a user name or a client id.
    const inAuth = Array.from(this.#auth.values(), (names) => names.at(-1) ?? '');
    const values = [...inAuth, ...inHeaders].flatMap((name) => this.lookUp(name) ?? []);
    return [...values, ...headers.flatMap(([name, text]) => (isSensitive(name) || isKey(name) ? [text] : []))];
  }

  /** A sentence for each variable that is named and has no value. */
  unset(): string[] {
    const inAuth = [...this.#auth].flatMap(([scheme, names]) =>
      names.map((name) => [name, `the scheme ${scheme}`] as const),
    );
    const inHeaders = Object.entries(this.settings.headers ?? {}).flatMap(([header, text]) =>
      variableNames(text).map((name) => [name, `the header ${header}`] as const),
    );
    return [...inAuth, ...inHeaders].flatMap(([name, user]) => (this.lookUp(name)?.trim() ? [] : notSet(name, user)));
  }

  /** What the operator still has to give, when the caller supplies these headers. */
  besides(headers: string[]): Credentials {
    if (headers.length === 0) return this;
    const byCaller = new Credentials({}, this.schemes, this.lookUp, headers);
    const auth = Object.fromEntries([...this.#auth].filter(([name]) => !byCaller.#covers(name)));
    return new Credentials({ ...this.settings, auth }, this.schemes, this.lookUp, headers);
  }

  headers(): Header[] {
    return Object.entries(this.settings.headers ?? {}).map(([name, text]) => [
      name,
      replaceVariables(text, (variable) => this.#value(variable, `the header ${name}`)),
    ]);
  }

  /** Every given scheme, for a document that never says where they apply. */
  everything(): SecurityRequirement[] {
    return [Object.fromEntries([...this.#auth.keys()].map((name) => [name, []]))];
  }

  /** The first alternative that can be met in full. Going without is the last resort, where it is allowed. */
  choose(alternatives: SecurityRequirement[], baseUrl: string, signIns: SignIns): Auth[] {
    const missing = (requirement: SecurityRequirement) =>
      Object.keys(requirement).filter((name) => !this.#covers(name) && !signIns.auth.has(name));
    const met = alternatives.filter((requirement) => missing(requirement).length === 0);
    const using = (given: Map<string, unknown>) =>
      met.find((each) => Object.keys(each).some((name) => given.has(name)));
    const chosen = using(this.#auth) ?? using(signIns.auth) ?? met[0];
    if (chosen || alternatives.length === 0) {
      return Object.entries(chosen ?? {}).flatMap(
        ([name, scopes]) => signIns.auth.get(name) ?? this.#toAuth(name, scopes, baseUrl),
      );
    }
    const flags = new Set(
      alternatives.map((requirement) =>
        missing(requirement)
          .map((name) => `‹auth ${name}=ENV_VAR›`)
          .join(' '),
      ),
    );
    throw missingCredential(
      `${signIns.advice ? `${signIns.advice} Or the` : 'The'} operator can add ${[...flags].join(', or ')}, naming an environment variable that holds it.`,
    );
  }

  /** Whether a parameter of that name and location would be a credential, or is set by the operator. */
  supplies(location: string, name: string, alternatives: SecurityRequirement[]): boolean {
    return (
      (location === 'header' && this.hasHeader(name)) ||
      alternatives.flatMap(Object.keys).some((scheme) => isKeyAt(this.schemes.get(scheme), location, name))
    );
  }

  hasHeader(name: string): boolean {
    const names = [...Object.keys(this.settings.headers ?? {}), ...this.suppliedHeaders];
    return names.some((each) => each.toLowerCase() === name.toLowerCase());
  }

  #covers(name: string): boolean {
    const scheme = this.schemes.get(name);
    if (!scheme || scheme.type === 'certificate' || this.#auth.has(name)) return true;
    if (scheme.type !== 'apikey') return this.hasHeader('Authorization');
    return scheme.in !== 'query' && this.hasHeader(scheme.in === 'cookie' ? 'Cookie' : scheme.key);
  }

  #toAuth(name: string, scopes: string[], baseUrl: string): Auth[] {
    const scheme = this.schemes.get(name);
    const value = this.#auth
      .get(name)
      ?.map((variable) => this.#value(variable, `the scheme ${name}`))
      .join(':');
    if (!scheme || value === undefined || scheme.type === 'certificate') return [];
    const [id, secret] = splitPair(value);
    if (scheme.type === 'basic' || scheme.type === 'digest')
      return [{ type: scheme.type, username: id, password: secret }];
    if (scheme.type === 'apikey')
      return [{ type: 'apikey', in: scheme.in, key: scheme.key, value: (scheme.prefix ?? '') + value }];
    const token = value.replace(/^Bearer /i, '');
    const tokenUrl = scheme.type === 'oauth2' && (this.settings.tokenUrl ?? scheme.tokenUrl ?? scheme.passwordUrl);
    if (!tokenUrl || !secret || token !== value) return [{ type: 'bearer', token }];
    const accessTokenUrl = URL.parse(tokenUrl, baseUrl.replace(/\/?$/, '/'))?.href;
    const grant =
      scheme.passwordUrl && !scheme.tokenUrl
        ? { grant_type: 'password', username: id, password: secret }
        : { grant_type: 'client_credentials', clientId: id, clientSecret: secret };
    return [{ type: 'oauth2', parameters: { ...grant, accessTokenUrl, scope: scopes.join(' ') } }];
  }

  #value(variable: string, user: string): string {
    const value = this.lookUp(variable)?.trim();
    if (value) return value;
    throw missingCredential(notSet(variable, user));
  }
}

const isKeyAt = (scheme: SecurityScheme | undefined, location: string, name: string) =>
  scheme?.type === 'apikey' && scheme.in === location && scheme.key.toLowerCase() === name.toLowerCase();

function notSet(variable: string, user: string): string {
  const shown = looksLikeVariable(variable) ? ` ${variable}` : '';
  return `The variable${shown} for ${user} is not set. The operator can set it in the environment or in ‹secrets›.`;
}

function splitPair(value: string): [string, string] {
  const [first = '', rest = ''] = value.split(/:(.*)/s);
  return [first, rest];
}

export function missingCredential(advice: string): PosternError {
  return new PosternError('missing_credential', `This API needs a credential that the server does not have. ${advice}`);
}
