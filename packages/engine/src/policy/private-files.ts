import { basename } from 'node:path';
import { openWorkspace, type WorkspaceOptions } from '@postern/store';

/** Files and folders in which programs keep credentials. A copy such as `.netrc.bak` counts too. */
const CREDENTIAL_NAME = new RegExp(
  `^(${[
    String.raw`\.env(rc|[-_].*)?|.*\.env|\.flaskenv|\.dev\.vars|\.direnv|\.secrets?`,
    String.raw`[._]netrc|\.(git|git-credentials|gitconfig|hg|svn|ssh|gnupg|pgpass|pg_service|my|mylogin|htpasswd|authinfo)`,
    String.raw`\.(npmrc|yarnrc|pypirc|gem|m2|curlrc|wgetrc|bashrc|zshrc|profile|bash_profile|\w*_history)`,
    String.raw`\.(aws|azure|boto|s3cfg|kube|docker|dockercfg|config|terraformrc|terraform|vault-token|databrickscfg|postman)`,
    String.raw`\.(mcp|cursor|claude|vscode|idea)|id_(rsa|dsa|ecdsa|ed25519)(_sk)?(?!\.pub)|kubeconfig|.*\.(tfstate|tfvars|kdbx)`,
  ].join(
    '|',
  )})(\\.(bak|old|orig|backup|save|swp|copy)|~)?$|^\\.(env|netrc|yarnrc|my|mylogin|pg_service|mcp|claude|secrets|authinfo)\\.|\\.env\\.json$`,
  'i',
);

/** Whether no run may read a file, going by the parts of its path. */
export const hasCredentialName = (parts: string[]) => parts.some((part) => CREDENTIAL_NAME.test(part));

const KEY_STORE = /\.(p12|pfx|jks|keystore|ppk)$|^(credentials|secrets?)(\.\w+)?$/i;
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY/;
/** Environments and globals, which are no source by themselves: Postman's, EasyPostman's and Bruno's. */
const ENVIRONMENT = [
  /"_postman_variable_scope"|"variableList"\s*:|^vars(:secret)? [[{]/m,
  /"values"\s*:\s*\[\s*\{(?=[^{}]*"key"\s*:)(?=[^{}]*"value"\s*:)/,
  /"variables"\s*:\s*\[\s*\{(?=[^{}]*"(secret|enabled)"\s*:)(?=[^{}]*"value"\s*:)/,
  /^(values|variables):\s*\n\s*- (key|name):/m,
];
/** Files of saved requests that do not load by themselves: a folder's settings, or a file with a mistake in it. */
const SAVED_NAME = /\.(bru|http|rest|har|postman_(collection|environment|globals))([.~]|$)/i;
const SAVED_YAML =
  /^(\$kind|opencollection):|^info: *\r?\n( .*\r?\n){0,4}? +type: (folder|http|graphql|websocket|grpc)\b/m;
/** The file of `postern login`, copied or someone else's. */
const LOGINS = /"logins"\s*:\s*\[\s*\{(?=[^{}]*"origins"\s*:)/;
const SNIFFED_BYTES = 64 * 1024;
const MAY_BE_SOURCE = /\.(json|ya?ml)([.~]|$)/i;

/**
 * Whether a file holds saved requests, an environment or a private key, whichever workspace it belongs to. The secrets
 * in it are unknown to this one, so they could be neither hidden nor kept in place.
 */
export async function holdsSavedSecrets(path: string, bytes: Uint8Array, options: WorkspaceOptions): Promise<boolean> {
  // Without its zero bytes and its byte order mark, UTF-16 reads well enough.
  const head = new TextDecoder().decode(bytes.subarray(0, SNIFFED_BYTES)).replace(/^\uFFFD+|\0/g, '');
  if (KEY_STORE.test(basename(path)) || PRIVATE_KEY.test(head) || LOGINS.test(head)) return true;
  if (SAVED_NAME.test(basename(path)) || [SAVED_YAML, ...ENVIRONMENT].some((pattern) => pattern.test(head)))
    return true;
  if (/^\s*\{[\s\S]*"apis"\s*:\s*\[[\s\S]*"base_url"/.test(head)) return true;
  if (!MAY_BE_SOURCE.test(basename(path)) && !/^\s*\{/.test(head)) return false;
  try {
    const { collections, environments } = await (await openWorkspace(path, options)).load();
    return environments.length > 0 || collections.some(({ items }) => items.length > 0);
  } catch {
    return false;
  }
}
