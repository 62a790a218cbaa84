import { PosternError } from '@postern/runner/model';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { addGroup } from '../../cli/options';
import { repeated } from '../../cli/parsers';
import type { CredentialSettings } from './credentials';
import type { Filters } from './filters';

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

function httpUrl(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('It must be a URL that starts with http:// or https://.');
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
    new Option('--base-url <url>', "replaces an OpenAPI document's servers").argParser(httpUrl),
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

/** What the options say for every document. Checked here, because commander would print a faulty value: a secret, maybe. */
export function sharedSettings({ baseUrl, auth = [], header = [] }: Partial<ApiOptions>) {
  const pairs = (given: string[], form: RegExp, usage: string): Record<string, string> =>
    Object.fromEntries(
      given.map((text) => {
        const [, name, value = ''] = form.exec(text.trim()) ?? [];
        if (name === undefined) throw new PosternError('invalid_option', `Write ${usage}.`);
        return [name, value];
      }),
    );
  return {
    baseUrl,
    auth: pairs(
      auth,
      /^([^=]+)=\$?(\w+(?::\w+)?)$/,
      '--auth SCHEME=ENV_VAR, with the name of the variable that holds the credential',
    ),
    headers: pairs(header, /^([\w!#$%&'*+.^`|~-]+)\s*[:=]\s*(.*)$/, '--header "Name: value"'),
  };
}
