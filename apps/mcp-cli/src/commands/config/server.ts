import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Settings, sharedSettings } from '@postern/engine/options';
import { PosternError } from '@postern/runner/model';
import { readSecretsFile, sourceLabel } from '@postern/store';
import { Command, type Option } from 'commander';
import { engineOptions, withConfigFile } from '../../cli/engine-options';
import { hasScheme, pathOf } from '../../cli/path-options';
import { defineServe } from '../serve/command';
import { STATE_VARIABLES, TOKEN_VARIABLE, TRANSPORT_GROUP, type TransportOptions } from '../serve/transport';
import type { Server } from './clients';
import { SecretFilter } from './secrets';
import { tryStarting } from './trial';

/** Turns a command line that serves into one that works from any folder and environment, and holds no secret. */
export async function describeServer(line: string[], budget: number): Promise<Server> {
  const command = line[0] === 'mcp' && line[1] === 'serve' ? line.slice(0, 2) : [];
  const { sources, flags, options, hasSource, settings } = await parse(line.slice(command.length));
  if (options.transport === 'http') return remoteServer(options);

  // A client starts the server with few of this shell's variables, if any.
  const { MCP_OPENAPI_STORE: store, EASYPOSTMAN_DATA_DIR: dataDir } = process.env;
  const implied = [
    store && !command.length && !hasSource ? ['--store', resolve(store)] : [],
    dataDir && !options.dataDir ? ['--data-dir', resolve(dataDir)] : [],
    options.maxResponseBytes ? [] : ['--max-response-bytes', String(budget)],
    options.results ? [] : ['--results', 'brief'],
  ];

  const filter = new SecretFilter(options, options.secrets ? await readSecretsFile(options.secrets) : {});
  for (const settings of [sharedSettings(options), ...(options.documents ?? [])]) filter.note(settings);
  const located = sources.map((source) => (hasScheme(source) ? filter.url(source, 'A source') : existing(source)));
  const { notes = [], keyHeaders = [] } = hasSource ? await tryStarting(settings) : {};
  filter.hideHeaders(keyHeaders);
  const args = [
    join(dirname(realpathSync(process.argv[1] ?? '')), 'postern.js'),
    ...command,
    ...located,
    ...flags.flatMap(({ option, value }) => {
      const flag = `--${option.name()}`;
      // `--transport stdio` may be there to beat the configuration file.
      if (option.helpGroupHeading === TRANSPORT_GROUP && !(flag === '--transport' && options.config)) return [];
      if (value === undefined) return [flag];
      return [flag, pathOf(option, value, resolve) ?? filter.flagValue(flag, value)];
    }),
    ...implied.flat(),
  ];
  return {
    // Not the launcher: on Windows it is a .cmd file, and a desktop application's PATH often has no Node.
    command: process.execPath,
    args,
    variables: [...filter.variables, ...(options.state ? Object.values(STATE_VARIABLES) : [])],
    notes,
  };
}

/** Reads the line as serving would. `sources` and `flags` are as they were written, without those of `--config`. */
async function parse(line: string[]) {
  const command = new Command('postern config CLIENT').exitOverride();
  defineServe(command, 'store');
  const flags: { option: Option; value?: string }[] = [];
  for (const option of command.options) command.on(`option:${option.name()}`, (value) => flags.push({ option, value }));
  command.action(() => {}).parse(line, { from: 'user' });
  const allSources = await withConfigFile(command.args, command);
  const options = command.opts<Settings & TransportOptions & { config?: string }>();
  const hasSource = Boolean(allSources.length || options.documents?.length || options.store);
  return { sources: command.args, flags, options, hasSource, settings: engineOptions(allSources, command) };
}

function existing(source: string): string {
  if (existsSync(source)) return resolve(source);
  throw new PosternError('source_not_found', `${resolve(sourceLabel(source))} does not exist. Check the path.`);
}

function remoteServer({ host, port, token, publicUrl, publicHost: [name] = [] }: TransportOptions): Server {
  const address = host.replace(/^(0\.0\.0\.0|::)$/, 'localhost').replace(/.*:.*/, '[$&]');
  // A public name belongs to a proxy, which is what offers TLS.
  const { origin } = new URL(name ? name.replace(/^(?!\w+:\/\/)/, 'https://') : `http://${address}:${port}`);
  return {
    url: publicUrl?.replace(/^(\w+:\/\/[^/]+)\/?$/, '$1/mcp') ?? `${origin}/mcp`,
    // With OAuth the client signs its user in.
    variables: token && !publicUrl ? [TOKEN_VARIABLE] : [],
    notes: ['The client does not start an HTTP server, so start it yourself with the same sources and options.'],
  };
}
