import { printable } from '@postern/engine/reporting';
import { Argument, type Command } from 'commander';
import { CLIENTS, type ClientName } from './clients';

export function defineConfig(program: Command): void {
  program
    .command('config')
    .description('print the configuration for an MCP client')
    .addArgument(new Argument('<CLIENT>', 'the client to configure').choices(Object.keys(CLIENTS)))
    .argument('[ARGS...]', 'what you would type after `postern` to serve: sources and options, or `mcp serve`')
    .passThroughOptions()
    .action(async (name: ClientName, args: string[]) => {
      const { describeServer } = await import('./server');
      const client = CLIENTS[name];
      const server = await describeServer(args, client.budget);
      process.stdout.write(`${client.render(server)}\n`);
      const variables = server.variables.map((variable) => `Give ${variable} its value ${client.variablesGo}.`);
      process.stderr.write(
        `\n${[`Add this to ${client.file}.`, ...variables, ...server.notes.map(printable)].join('\n')}\n`,
      );
    });
}
