import { Command, Option } from 'commander';
import { description, version } from '../../package.json';
import { defineCheck } from '../commands/check/command';
import { defineConfig } from '../commands/config';
import { defineEasyPostmanRuns } from '../commands/easypostman/command';
import { defineLogin } from '../commands/login/command';
import { defineRun } from '../commands/run/command';
import { defineServe } from '../commands/serve/command';

const EXAMPLES = `
Examples:
  postern ./my-repo                       serve the saved requests in a folder
  postern shop.json -e staging.json       serve a Postman collection with an environment
  postern openapi.yaml --read-only        serve an API, for reading only
  postern -s apis.json -t http -p 3000    serve an API store over HTTP
  postern mcp serve                       serve the workspaces registered in EasyPostman
  postern run shop.json -r cli,junit      run a collection in a terminal or CI`;

export function createProgram(args: string[] = []): Command {
  const program = new Command('postern')
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError('Run with --help for the usage.')
    .exitOverride()
    .addHelpText('after', EXAMPLES);
  // newman's spelling.
  program
    .addOption(new Option('-v, --show-version').hideHelp())
    .on('option:show-version', () => program.parse(['--version'], { from: 'user' }));
  defineServe(program, 'store');
  defineRun(program);
  defineCheck(program);
  defineLogin(program);

  const mcp = program.command('mcp').description("EasyPostman's command line: `mcp serve [SOURCE...]`");
  mcp.argument('[command]').action((name?: string) => {
    if (name === undefined || name === 'help') mcp.help();
    mcp.error(`error: Unknown MCP command: ${name}`);
  });
  const serve = mcp.command('serve').description('serve MCP; with no source, the workspaces registered in EasyPostman');
  defineServe(serve.version(version).addHelpText('after', EXAMPLES), 'registry');
  defineEasyPostmanRuns(program, args);
  defineConfig(program);
  return program;
}
