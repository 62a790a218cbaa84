import type { Command } from 'commander';
import { version } from '../../package.json';
import { addApiOptions } from '../backends/api/options';
import { type DefaultSource, openBackends, type SourceOptions, withConfigFile } from '../backends/open';
import { Services } from '../backends/services';
import { addCommonOptions, addToolOptions } from '../cli/options';
import { addTransportOptions, serveOver, type TransportOptions } from './transport';

type ServeOptions = SourceOptions & TransportOptions;

/** Makes a command serve MCP. `fallback` is what it serves when no source is named. */
export function defineServe(command: Command, fallback: DefaultSource): void {
  command.argument('[SOURCE...]', 'EasyPostman or Postman folders, Postman collections, OpenAPI files or URLs');
  addToolOptions(command);
  addApiOptions(command);
  addTransportOptions(command);
  addCommonOptions(command);
  command.action(async (named: string[]) => {
    if (named[0] === 'help') command.help();
    const sources = await withConfigFile(named, command);
    const options = command.opts<ServeOptions>();
    const services = await Services.open(options);
    const backends = await openBackends(sources, options, services, fallback);
    const onError = (error: unknown) => services.toToolError(error);
    process.exitCode = await serveOver(options, { name: 'postern', version, ...backends, onError });
  });
}
