import { type Command, Option } from 'commander';
import { addGroup } from './options';
import { repeated } from './parsers';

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
