import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Caller } from '../../backend/call';
import { READ_SCOPE, scopesOf, WRITE_SCOPE } from '../../server/caller';
import type { OAuthOptions } from '../options';
import { Refusal } from '../refusal';
import { pathOf } from '../urls';
import type { TokenVerifier } from './verifier';

const WELL_KNOWN = '/.well-known/oauth-protected-resource';
const SCOPES = [READ_SCOPE, WRITE_SCOPE];

/** MCP's authorization: the metadata of RFC 9728, the challenges of RFC 6750, and what a token's scopes allow. */
export class ResourceServer {
  readonly #verifier: Promise<TokenVerifier>;
  readonly #metadata: string;
  readonly #metadataPaths: string[];
  readonly #challenge: string;

  constructor(options: OAuthOptions, report: (error: unknown) => void) {
    const { issuer, publicUrl } = options;
    const { origin, pathname } = new URL(publicUrl);
    const metadataPath = WELL_KNOWN + pathOf(pathname);
    this.#verifier = import('./verifier').then(({ TokenVerifier }) => new TokenVerifier(options, report));
    this.#metadataPaths = [metadataPath, WELL_KNOWN, `${WELL_KNOWN}/mcp`];
    this.#metadata = JSON.stringify({
      resource: publicUrl,
      authorization_servers: [issuer],
      scopes_supported: SCOPES,
      bearer_methods_supported: ['header'],
    });
    // Both scopes are named, because a client asks the issuer for these and no more.
    this.#challenge = `resource_metadata="${origin}${metadataPath}", scope="${SCOPES.join(' ')}"`;
  }

  isMetadataPath(path: string): boolean {
    return this.#metadataPaths.includes(path);
  }

  /** It is public, so any web page may read it. */
  sendMetadata({ method = '' }: IncomingMessage, response: ServerResponse) {
    const cors = { 'Access-Control-Allow-Origin': '*', 'Access-Control-Allow-Headers': '*' };
    if (method === 'OPTIONS') response.writeHead(204, cors).end();
    else if (!['GET', 'HEAD'].includes(method)) response.writeHead(405, { Allow: 'GET, HEAD, OPTIONS' }).end();
    else response.writeHead(200, { 'Content-Type': 'application/json', ...cors }).end(this.#metadata);
  }

  /** Gives the request's `auth`, which leaves the token out so that nothing can pass it on. Or throws a `Refusal`. */
  async authenticate(token: string): Promise<Caller & { scopes: string[]; claims: object }> {
    if (!token) throw this.#refusal(401, 'Sign in, and send the access token as `Authorization: Bearer TOKEN`.');
    const verdict = await (await this.#verifier).verify(token);
    if ('fault' in verdict) throw this.#refusal(401, `The access token ${verdict.fault}.`, 'invalid_token');
    const { claims } = verdict;
    const scopes = scopesOf(claims);
    if (!SCOPES.some((scope) => scopes.includes(scope))) {
      throw this.#refusal(403, `The access token needs the scope ${SCOPES.join(' or ')}.`, 'insufficient_scope');
    }
    return { id: claims.sub, readOnly: !scopes.includes(WRITE_SCOPE), scopes, claims };
  }

  #refusal(status: number, message: string, error?: string) {
    const cause = error ? `error="${error}", error_description="${message}", ` : '';
    return new Refusal(status, message, { headers: { 'WWW-Authenticate': `Bearer ${cause}${this.#challenge}` } });
  }
}
