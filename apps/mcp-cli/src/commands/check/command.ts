import { checkSources } from '@postern/engine';
import { type Command, Option } from 'commander';
import { addApiOptions } from '../../cli/api-options';
import { engineOptions, namesSource, withConfigFile } from '../../cli/engine-options';
import { addCommonOptions, addGroup, addToolOptions } from '../../cli/options';
import { print } from '../../terminal/output';
import { addTransportOptions, TRANSPORT_GROUP } from '../serve/transport';

interface CheckFlags {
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
    const { json, iterationData, ...options } = engineOptions<CheckFlags>(
      await withConfigFile(named, command),
      command,
    );
    if (!namesSource(options)) command.error('error: name a SOURCE to check');
    const report = await checkSources({ ...options, data: iterationData });
    await print(json ? `${JSON.stringify(report)}\n` : (await import('./report')).reportText(report));
    process.exitCode = report.ok ? 0 : 1;
  });
}
