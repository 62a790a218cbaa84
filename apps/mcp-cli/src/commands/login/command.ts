import { type Command, Option } from 'commander';
import { addApiOptions } from '../../cli/api-options';
import { addCommonOptions, addGroup, addToolOptions } from '../../cli/options';
import { integer, repeated } from '../../cli/parsers';
import { addTransportOptions } from '../serve/transport';

/** Of a server's options, those that can change what is signed in to, or how the server is reached. */
const SHOWN = /^--(environment|globals|base-url|config|secrets|read-only|insecure|ssl-|plugin)/;

const EXAMPLES = `
Examples:
  postern login openapi.yaml --client-id postern
  postern login shop.json -e staging.json --redirect-port 8400
  postern login openapi.yaml --client-id postern --device

Exit codes: 0 signed in, 1 refused or timed out, 2 wrong usage or unreadable input.`;

/** The command line and the configuration file of a server must do as they are. */
function addServerOptions(command: Command): Command {
  const own = command.options.length;
  for (const add of [addToolOptions, addApiOptions, addTransportOptions, addCommonOptions]) add(command);
  for (const option of command.options.slice(own)) {
    option.hideHelp(!SHOWN.test(option.long ?? ''));
    if (option.long === '--environment') option.description = "the name of the source's environment, or a file";
  }
  return command;
}

export function defineLogin(program: Command): void {
  const login = program.command('login').description('sign in to an API in the browser, once');
  login.argument('[SOURCE...]', 'an OpenAPI document, or saved requests with OAuth 2 settings');
  addGroup(login, 'Signing in:', [
    new Option('--client-id <id>', "the OAuth client (default: the source's own, or the last one used)"),
    new Option('--client-secret <secret>', 'its secret, if it has one').env('POSTERN_CLIENT_SECRET'),
    new Option('--scope <scope>', 'ask for this, not for what the requests need; repeatable').argParser(repeated),
    new Option('--redirect-port <number>', 'the port of the redirect (default: a free one)').argParser(
      integer(0, 65_535),
    ),
    new Option('--redirect-uri <url>', 'the whole redirect (default: http://127.0.0.1:PORT/callback)'),
    new Option('--device', 'use the device flow, for a machine with no browser'),
    new Option('--no-browser', 'print the URL, and do not open it'),
    new Option('--scheme <name>', 'the OpenAPI security scheme, where there are several'),
    new Option('--origin <url>', 'let the token go to this origin too; repeatable').argParser(repeated),
    new Option('--token-url <url>', "replaces the source's token endpoint"),
    new Option('--device-url <url>', 'the device authorization endpoint, if the server does not name it'),
    new Option('--env-var <KEY=VALUE>', 'set an environment variable; repeatable').argParser(repeated),
    new Option('--timeout <seconds>', 'how long to wait for the person (default: 300)').argParser(integer(1, 86_400)),
  ]);
  addServerOptions(login).addHelpText('after', EXAMPLES);
  login.action(async (named: string[]) => (await import('./actions')).signIn(named, login));

  const logout = program.command('logout').description('forget the logins of a source, or with no source all logins');
  addServerOptions(logout.argument('[SOURCE...]', 'what was signed in to'));
  logout.action(async (named: string[]) => (await import('./actions')).signOut(named, logout));
}
