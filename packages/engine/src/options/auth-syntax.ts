import { replaceVariables } from '@postern/store';

export const AUTH_USAGE = 'SCHEME=ENV_VAR, with the name of the variable that holds the credential';

/** `SCHEME=NAME`, or `SCHEME=NAME:NAME` for a pair. */
export function parseAuth(text: string): [scheme: string, variables: string[]] | undefined {
  const [, scheme, written = ''] = /^([^=]+?)\s*=(.*)$/.exec(text.trim()) ?? [];
  const variables = parseAuthVariables(written);
  return scheme === undefined || !variables ? undefined : [scheme, variables];
}

/** The names that a dotenv file allows, bare or written as a shell would want them. */
export function parseAuthVariables(text: string): string[] | undefined {
  const names = replaceVariables(text, (name) => name)
    .split(':')
    .map((name) => name.trim().replace(/^\$/, ''));
  return names.length <= 2 && names.every((name) => /^[\w.-]+$/.test(name)) ? names : undefined;
}

/** Someone may have written the secret itself where its variable belongs, so no other name that is not set is shown. */
export function looksLikeVariable(name: string): boolean {
  return /^[A-Z][A-Z_\d]{0,19}$|^[A-Z][A-Z_]+$|^[A-Z][A-Z\d]{0,11}(_[A-Z\d]{1,12})+$/.test(name);
}
