import { PosternError } from '@postern/runner/model';
import { isUrl } from '@postern/store';
import { type Command, Option } from 'commander';
import { addGroup } from '../../cli/options';
import { repeated } from '../../cli/parsers';
import { AUTH_USAGE, parseAuth } from './auth-syntax';
import type { CredentialSettings } from './credentials';
import type { Filters } from './filters';
import { parseHeader } from './header-syntax';

/** How one OpenAPI document is served. */
export interface DocumentSettings extends CredentialSettings, Filters {
  /** A path or a URL. */
  source: string;
  baseUrl?: string;
  /** Put before the name of each operation. */
  prefix?: string;
  serverVariables?: Record<string, string>;
}

export interface ApiOptions extends Filters {
  store?: string;
  nomg?: boolean;
  tools?: 'auto' | 'direct' | 'search';
  baseUrl?: string;
  auth?: string[];
  header?: string[];
  files?: string;
  config?: string;
  /** From the configuration file. */
  documents?: DocumentSettings[];
}

export function addApiOptions(command: Command): Command {
  return addGroup(command, 'APIs:', [
    new Option('-s, --store <file>', 'the API store, which tools can change (env: MCP_OPENAPI_STORE)'),
    new Option('-n, --nomg', 'leave out the tools that change the API store'),
    new Option('--tools <mode>', 'a tool for each operation, or a search; auto searches past 40')
      .choices(['auto', 'direct', 'search'])
      .default('auto'),
    new Option(
      '--include <pattern>',
      'serve only what matches: tag:pets, method:GET, name:list*, path:/v1/*; repeatable',
    ).argParser(repeated),
    new Option('--exclude <pattern>', 'leave out what matches; repeatable').argParser(repeated),
    new Option('--base-url <url>', "replaces an OpenAPI document's servers"),
    new Option(
      '--auth <SCHEME=ENV_VAR>',
      'the variable that holds the credential for a security scheme; repeatable',
    ).argParser(repeated),
    new Option('--header <header>', `"Name: value" for a document's calls, with any \${ENV_VAR}; repeatable`).argParser(
      repeated,
    ),
    new Option('--files <dir>', 'the folder whose files API calls may upload'),
    new Option('--config <file>', 'options, and settings for each OpenAPI document, in JSON or YAML'),
  ]);
}

export function isValidUrl(text: string): boolean {
  return isUrl(text) && URL.canParse(text);
}

/** What the options say for every document. Checked here, because commander would print a faulty value: a secret, maybe. */
export function sharedSettings({ baseUrl, auth = [], header = [] }: Partial<ApiOptions>) {
  if (baseUrl !== undefined && !isValidUrl(baseUrl)) refuse('--base-url as a URL that starts with http:// or https://');
  return {
    baseUrl,
    auth: Object.fromEntries(auth.map((text) => parseAuth(text) ?? refuse(`--auth ${AUTH_USAGE}`))),
    headers: Object.fromEntries(header.map((text) => parseHeader(text) ?? refuse('--header "Name: value"'))),
  };
}

function refuse(usage: string): never {
  throw new PosternError('invalid_option', `Write ${usage}.`);
}
