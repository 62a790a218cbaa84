import { type Command, Option } from 'commander';
import { addApiOptions } from '../../backends/api/options';
import { type SourceOptions, withConfigFile } from '../../backends/open';
import { addCommonOptions, addGroup, addToolOptions } from '../../cli/options';
import { addTransportOptions, TRANSPORT_GROUP } from '../transport';

export interface CheckFlags extends SourceOptions {
  iterationData?: string;
  json?: boolean;
}

const EXAMPLES = `
Examples:
  postern check shop.json -e staging.json
  postern check openapi.yaml --auth bearerAuth=SHOP_TOKEN --json

Exit codes: 0 all can work, 1 something cannot, 2 wrong usage or unreadable input.`;

/** `postern check` takes the options of serving, so that it judges what would really be served. */
export function defineCheck(program: Command): void {
  const command = program
    .command('check')
    .description('say what would be served and what is wrong with it, sending nothing');
  command.argument('[SOURCE...]', 'workspaces, collections, OpenAPI documents or an API store');
  addGroup(command, 'Checking:', [
    new Option('--json', 'print the report as JSON'),
    new Option('-d, --iteration-data <file>', "count this CSV or JSON file's columns as defined variables"),
  ]);
  addToolOptions(command);
  addApiOptions(command);
  // These change nothing here, but the command line and the configuration file of a server must do as they are.
  for (const option of addTransportOptions(command).options)
    option.hideHelp(option.helpGroupHeading === TRANSPORT_GROUP);
  addCommonOptions(command).addHelpText('after', EXAMPLES);
  command.action(async (named: string[]) => {
    const sources = await withConfigFile(named, command);
    const flags = command.opts<CheckFlags>();
    if (sources.length === 0 && !flags.store && !flags.documents?.length)
      command.error('error: name a SOURCE to check');
    process.exitCode = await (await import('./check')).check(sources, flags);
  });
}
