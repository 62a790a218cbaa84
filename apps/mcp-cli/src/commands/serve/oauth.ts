import type { OAuthOptions } from '@postern/protocol';
import { PosternError } from '@postern/runner/model';
import { InvalidArgumentError, Option } from 'commander';

export interface OAuthFlags {
  oauthIssuer?: string;
  publicUrl?: string;
  oauthAudience?: string;
}

const BARE_URL = /^https?:\/\/[^\s?#@"\\]+$/i;
const SECURE_URL = /^(https:|http:\/\/(localhost|127(\.\d+){3}|\[::1\])([:/]|$))/i;

function url(example: string, ...patterns: RegExp[]) {
  return (text: string) => {
    if (URL.canParse(text) && patterns.every((pattern) => pattern.test(text))) return text;
    throw new InvalidArgumentError(`It must be a URL such as ${example}.`);
  };
}

export const oauthOptions = () => [
  new Option('--oauth-issuer <url>', 'take access tokens from this OAuth issuer, and tell callers apart').argParser(
    url('https://id.example.com, with HTTPS unless it is on loopback', BARE_URL, SECURE_URL),
  ),
  new Option('--public-url <url>', "with it: the URL that clients are given, which is the tokens' audience").argParser(
    url('https://mcp.example.com/mcp', BARE_URL),
  ),
  new Option('--oauth-audience <name>', "the tokens' audience, where it is not that URL"),
];

/** Half of these flags would leave a server open that was meant to be closed, so that is an error. */
export function oauthOf(flags: OAuthFlags, fetch: OAuthOptions['fetch']): OAuthOptions | undefined {
  const { oauthIssuer: issuer, publicUrl, oauthAudience: audience } = flags;
  if (!issuer && !publicUrl && !audience) return undefined;
  if (!issuer || !publicUrl) {
    throw new PosternError('invalid_option', 'OAuth needs both --oauth-issuer URL and --public-url URL.');
  }
  // An issuer without TLS is on loopback, where a proxy must not stand between.
  return { issuer, publicUrl, audience: audience || undefined, fetch: /^https:/i.test(issuer) ? fetch : undefined };
}
