import { PosternError } from '@postern/runner/model';
import { AUTH_USAGE, parseAuth } from './auth-syntax';
import { parseHeader } from './header-syntax';
import type { Settings } from './options';
import { isValidUrl } from './values';

/** What the options say for every OpenAPI document. An error does not quote the value, which may be a secret. */
export function sharedSettings({ baseUrl, auth = [], header = [] }: Settings) {
  if (baseUrl !== undefined && !isValidUrl(baseUrl)) refuse('‹baseUrl› as a URL that starts with http:// or https://');
  return {
    baseUrl,
    auth: Object.fromEntries(auth.map((text) => parseAuth(text) ?? refuse(`‹auth› ${AUTH_USAGE}`))),
    headers: Object.fromEntries(header.map((text) => parseHeader(text) ?? refuse('‹header› "Name: value"'))),
  };
}

function refuse(usage: string): never {
  throw new PosternError('invalid_option', `Write ${usage}.`);
}
