import { type CompactJWSHeaderParameters, createRemoteJWKSet, customFetch, errors } from 'jose';
import { ToolError } from '../../backend/call';
import { isRecord } from '../../schema/json';
import type { OAuthOptions } from '../options';
import { Refusal } from '../refusal';
import { isSecureUrl, pathOf } from '../urls';

const TIMEOUT_MS = 5000;

/** The least time between two fetches, so that neither unknown key ids nor an outage make the server flood the issuer. */
const PAUSE_MS = 2000;

/** The issuer's signing keys, found through its metadata. While they cannot be had, requests get 503. */
export class IssuerKeys {
  readonly #issuer: string;
  readonly #fetch: NonNullable<OAuthOptions['fetch']>;
  readonly #report: (error: unknown) => void;
  #keySet?: Promise<ReturnType<typeof createRemoteJWKSet>>;
  #failedAt = 0;

  constructor({ issuer, fetch = globalThis.fetch }: OAuthOptions, report: (error: unknown) => void) {
    this.#issuer = issuer;
    this.#fetch = (url, init) => fetch(url, init);
    this.#report = report;
    // At once, so that the operator hears of a wrong issuer before any client does.
    this.#open().catch((error) => this.#fail(error));
  }

  /** Gives the same object for a key until the keys are fetched again. */
  async find(header: CompactJWSHeaderParameters) {
    try {
      return await (await this.#open())(header);
    } catch (error) {
      const { JWKSNoMatchingKey, JWKSMultipleMatchingKeys, JOSENotSupported } = errors;
      if ([JWKSNoMatchingKey, JWKSMultipleMatchingKeys, JOSENotSupported].some((kind) => error instanceof kind)) {
        throw error;
      }
      this.#fail(error);
      const message = "The access token cannot be checked, because the issuer's keys are out of reach. Try again.";
      throw new Refusal(503, message, { headers: { 'Retry-After': PAUSE_MS / 1000 } });
    }
  }

  #open() {
    this.#keySet ??= this.#discover().then(
      (url) =>
        createRemoteJWKSet(new URL(url), {
          cooldownDuration: PAUSE_MS,
          timeoutDuration: TIMEOUT_MS,
          [customFetch]: (url, init) => this.#get(url, init),
        }),
      (error) => {
        this.#keySet = undefined;
        throw error;
      },
    );
    return this.#keySet;
  }

  /** Gives the URL of the keys. The places and their order are those of MCP's authorization server discovery. */
  async #discover(): Promise<string> {
    const { origin, pathname } = new URL(this.#issuer);
    const path = pathOf(pathname);
    const places = new Set([
      `${origin}/.well-known/oauth-authorization-server${path}`,
      `${origin}/.well-known/openid-configuration${path}`,
      `${origin}${path}/.well-known/openid-configuration`,
    ]);
    let fault = `it has no metadata at ${[...places].join(' or ')}`;
    for (const place of places) {
      const response = await this.#get(place, { signal: AbortSignal.timeout(TIMEOUT_MS), redirect: 'manual' });
      const metadata: unknown = await response.json().catch(() => undefined);
      if (!response.ok || !isRecord(metadata) || typeof metadata.issuer !== 'string') continue;
      if (metadata.issuer !== this.#issuer)
        fault = `its metadata calls it ${JSON.stringify(metadata.issuer)}; give that`;
      else if (isSecureUrl(metadata.jwks_uri)) return metadata.jwks_uri;
      else fault = 'its metadata has no jwks_uri with HTTPS';
    }
    throw new Error(fault);
  }

  get #isPaused() {
    return Date.now() - this.#failedAt < PAUSE_MS;
  }

  async #get(url: string, init: RequestInit) {
    if (this.#isPaused) throw new Error('it has just failed');
    return this.#fetch(url, init);
  }

  #fail(error: unknown) {
    if (this.#isPaused) return;
    this.#failedAt = Date.now();
    const { message, cause } = error as Error;
    const reason = (cause instanceof Error && message === 'fetch failed' ? cause.message : message).replace(/\.$/, '');
    const text = `No token can be checked, because the keys of the OAuth issuer ${this.#issuer} cannot be read: ${reason}.`;
    this.#report(new ToolError('issuer_unavailable', text));
  }
}
