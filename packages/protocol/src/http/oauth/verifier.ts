import { type CompactJWSHeaderParameters, errors, type JWTPayload, type JWTVerifyOptions, jwtVerify } from 'jose';
import type { OAuthOptions } from '../options';
import { Refusal } from '../refusal';
import { IssuerKeys } from './issuer-keys';

type Claims = JWTPayload & { sub: string; exp: number };

/** A `fault` ends the sentence "The access token…". */
type Verdict = { claims: Claims } | { fault: string };

interface Verified {
  claims: Claims;
  header: CompactJWSHeaderParameters;
  key: unknown;
}

const MAX_REMEMBERED = 2000;

/** How far the issuer's clock may be ahead, in seconds. An expired token gets no such grace. */
const CLOCK_TOLERANCE = 5;

const CLAIM_FAULTS: Record<string, string> = {
  iss: 'is from another issuer',
  aud: 'is meant for another audience',
  nbf: 'is not valid yet',
};

/**
 * Checks access tokens. Each request's token must be unexpired and signed by a key that the issuer still lists. Only
 * the arithmetic of the signature is not repeated for the same token and key.
 */
export class TokenVerifier {
  readonly #keys: IssuerKeys;
  readonly #expected: JWTVerifyOptions;
  /** The oldest comes first. */
  readonly #verified = new Map<string, Verified>();

  constructor(options: OAuthOptions, report: (error: unknown) => void) {
    this.#keys = new IssuerKeys(options, report);
    this.#expected = {
      issuer: options.issuer,
      audience: options.audience ?? spellingsOf(options.publicUrl),
      requiredClaims: ['exp', 'sub'],
      clockTolerance: CLOCK_TOLERANCE,
    };
  }

  /** Throws a `Refusal` if the issuer's keys cannot be had. */
  async verify(token: string): Promise<Verdict> {
    try {
      const known = this.#verified.get(token);
      const { claims } =
        known && known.key === (await this.#keys.find(known.header)) ? known : await this.#check(token);
      if (typeof claims.sub !== 'string' || !claims.sub) return { fault: 'has no valid sub claim' };
      return claims.exp * 1000 > Date.now() ? { claims } : { fault: 'has expired' };
    } catch (error) {
      if (error instanceof Refusal) throw error;
      return { fault: faultOf(error) };
    }
  }

  async #check(token: string): Promise<Verified> {
    const { payload, protectedHeader, key } = await jwtVerify<Claims>(
      token,
      (header) => this.#keys.find(header),
      this.#expected,
    );
    const verified = { claims: Object.freeze(payload), header: protectedHeader, key };
    if (this.#verified.size >= MAX_REMEMBERED) this.#verified.delete(this.#verified.keys().next().value as string);
    this.#verified.set(token, verified);
    return verified;
  }
}

/** Clients and issuers add or drop the last slash, and may name a server that has a host to itself by its endpoint. */
function spellingsOf(publicUrl: string): string[] {
  const { href, pathname } = new URL(publicUrl);
  const bare = href.replace(/\/$/, '');
  return [publicUrl, bare, `${bare}/`, ...(pathname === '/' ? [`${bare}/mcp`] : [])];
}

function faultOf(error: unknown): string {
  if (error instanceof errors.JWTExpired) return 'has expired';
  if (error instanceof errors.JWTClaimValidationFailed) {
    return CLAIM_FAULTS[error.claim] ?? `has no valid ${error.claim} claim`;
  }
  if (error instanceof errors.JWSInvalid || error instanceof errors.JWTInvalid) return 'is not a JWT';
  return "is not signed by one of the issuer's keys";
}
