import { createEngine } from '@postern/engine';
import { defaultApiStorePath } from '@postern/store';
import type { Command } from 'commander';
import { version } from '../../../package.json';
import { addApiOptions } from '../../cli/api-options';
import { engineOptions, namesSource, withConfigFile } from '../../cli/engine-options';
import { addCommonOptions, addToolOptions } from '../../cli/options';
import { oauthOf } from './oauth';
import { addTransportOptions, serveOver, type TransportOptions, warnOfUnusedPort } from './transport';

/** What is served when no source is named: the API store, or the workspaces that EasyPostman has registered. */
const DEFAULT_SOURCES = {
  store: () => ({ store: process.env.MCP_OPENAPI_STORE || defaultApiStorePath() }),
  registry: () => ({ registry: true }),
};

/** Makes a command serve MCP. */
export function defineServe(command: Command, fallback: keyof typeof DEFAULT_SOURCES): void {
  command.argument(
    '[SOURCE...]',
    'files, folders or URLs of Postman, EasyPostman, Bruno, .http, Insomnia, HAR or OpenAPI',
  );
  addToolOptions(command);
  addApiOptions(command);
  addTransportOptions(command);
  addCommonOptions(command);
  command.action(async (named: string[]) => {
    if (named[0] === 'help') command.help();
    const options = engineOptions(await withConfigFile(named, command), command);
    const transport = command.opts<TransportOptions>();
    const oauth = oauthOf(transport, (url, init) => engine.fetch(url, init));
    if (oauth && command.getOptionValueSource('transport') === 'default') {
      command.error('error: --oauth-issuer is for HTTP. Add --transport http');
    }
    warnOfUnusedPort(command);
    const { state, stateKey } = transport;
    const implied = namesSource(options) ? {} : DEFAULT_SOURCES[fallback]();
    const engine = await createEngine({ ...options, ...implied, state, stateKey });
    process.on('uncaughtException', engine.onUncaught).on('unhandledRejection', engine.onUncaught);
    const server = { name: 'postern', version, spell: options.spell, oauth, ...engine.backends };
    process.exitCode = await serveOver(transport, server);
    // A token that is being renewed is saved, and other replicas learn that the runs of this one were cancelled.
    await engine.close();
  });
}
