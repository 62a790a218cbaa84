import { type ApiOperation, headerValue, PosternError } from '@postern/runner/model';
import type { DocumentOperation, SecurityRequirement } from '@postern/store';
import type { Filters } from '../options/options';
import { type Api, headline } from './api';
import { type Credentials, missingCredential } from './credentials';
import type { DocumentLogins } from './logins';

/** What the operations of one document share. */
export interface DocumentAccess {
  baseUrl?: string;
  credentials: Credentials;
  logins: DocumentLogins;
  filters: Filters;
  /** For an operation that states none. */
  security: SecurityRequirement[];
}

/** An operation of an OpenAPI document. */
export class DocumentApi implements Api {
  readonly status = 'enabled';
  readonly id: string;
  readonly savedName: string;
  readonly method: string;
  readonly path: string;
  readonly tags: string[];
  readonly deprecated: boolean;
  readonly #source: DocumentOperation;
  readonly #access: DocumentAccess;
  #description?: string;
  #signature?: ReturnType<DocumentOperation['signature']>;

  constructor(
    readonly name: string,
    source: DocumentOperation,
    access: DocumentAccess,
  ) {
    this.id = name;
    this.savedName = source.name;
    this.method = source.method;
    this.path = source.path;
    this.tags = source.tags;
    this.deprecated = source.deprecated;
    this.#source = source;
    this.#access = access;
  }

  get baseUrl(): string {
    return this.#access.baseUrl ?? this.#source.server;
  }

  get description(): string {
    const { summary, description } = this.#source;
    this.#description ??= [description.startsWith(summary) ? '' : summary, description]
      .map(plainText)
      .filter(Boolean)
      .join('\n');
    return this.#description;
  }

  get summary(): string {
    return headline(this);
  }

  get #security(): SecurityRequirement[] {
    return this.#source.security ?? this.#access.security;
  }

  /** Without the parameters that are the operator's to give. */
  signature() {
    this.#signature ??= this.#source.signature().then((signature) => ({
      ...signature,
      parameters: signature.parameters.filter(
        (given) => !this.#access.credentials.supplies(given.in, given.name, this.#security),
      ),
    }));
    return this.#signature;
  }

  get filters() {
    return this.#access.filters;
  }

  address() {
    return { baseUrl: this.baseUrl, path: this.path };
  }

  async operation(suppliedHeaders?: string[]): Promise<ApiOperation> {
    const { accept, ...signature } = await this.signature();
    const baseUrl = this.#usableBaseUrl();
    const { headers, auth } = await this.#credentials(suppliedHeaders);
    return { ...signature, baseUrl, headers: [['Accept', accept], ...headers], auth };
  }

  requirements() {
    return [() => this.#usableBaseUrl(), () => this.#credentials()];
  }

  loginNeeds() {
    return this.#access.logins.needs(this.#security, this.baseUrl);
  }

  #usableBaseUrl(): string {
    const { baseUrl } = this;
    if (/^https?:\/\/[^{}]+$/i.test(baseUrl)) return baseUrl;
    const path = baseUrl.startsWith('/') ? baseUrl.replace(/\/$/, '') : '';
    throw new PosternError(
      'missing_base_url',
      `The document names no usable host. The operator can add ‹baseUrl https://HOST${path}›.`,
    );
  }

  async #credentials(suppliedHeaders: string[] = []) {
    const credentials = this.#access.credentials.besides(suppliedHeaders);
    const headers = credentials.headers();
    // The operator's own header beats a login.
    const open = headerValue(headers, 'authorization') ? [] : this.#security;
    const signIns = await this.#access.logins.signIns(open, this.baseUrl);
    const auth = credentials.choose(this.#security, this.baseUrl, signIns);
    const { needsAuthorization } = await this.signature();
    if (!needsAuthorization || auth.length > 0 || credentials.hasHeader('Authorization')) return { headers, auth };
    throw missingCredential(`The operator can add ‹header 'Authorization: Bearer \${ENV_VAR}'›.`);
  }

  response() {
    return this.#source.response();
  }
}

/** Markup and link targets cost tokens, and mislead a search. */
function plainText(text: string): string {
  return text
    .replace(/<\/?(?:a|b|br|code|div|em|h\d|i|li|ol|p|pre|span|strong|ul)\b[^<>]*>/gi, (tag) =>
      /^<\/?(br|div|h|li|p)/i.test(tag) ? ' ' : '',
    )
    .replace(/\[([^[\]]*)\]\([^()\s]*\)/g, '$1')
    .replace(/\s+/g, ' ')
    .trim();
}
