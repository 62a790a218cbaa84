import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { PosternError } from '@postern/runner/model';
import { readSecretsFile } from '@postern/store';
import { Command, type Option } from 'commander';
import { defineServe } from '../serve';
import { TOKEN_VARIABLE, TRANSPORT_GROUP, type TransportOptions } from '../transport';
import type { Server } from './clients';
import { SecretFilter } from './secrets';

/** Turns a command line that serves into one that works from any folder and environment, and holds no secret. */
export async function describeServer(line: string[], budget: number): Promise<Server> {
  const command = line[0] === 'mcp' && line[1] === 'serve' ? line.slice(0, 2) : [];
  const { sources, flags, options } = parse(line.slice(command.length));
  if (options.transport === 'http') return remoteServer(options);

  // A client starts the server with few of this shell's variables, if any.
  const { MCP_OPENAPI_STORE: store, EASYPOSTMAN_DATA_DIR: dataDir } = process.env;
  const implied = [
    store && !command.length && !sources.length && !options.store && !options.config ? ['--store', resolve(store)] : [],
    dataDir && !options.dataDir ? ['--data-dir', resolve(dataDir)] : [],
    options.maxResponseBytes || options.config ? [] : ['--max-response-bytes', String(budget)],
  ];

  const filter = new SecretFilter(options);
  const args = [
    join(dirname(realpathSync(process.argv[1] ?? '')), 'postern.js'),
    ...command,
    ...sources.map((source) => (/^https?:\/\//i.test(source) ? filter.url(source, 'A source') : existing(source))),
    ...flags.flatMap(({ option, value }) => {
      const flag = `--${option.name()}`;
      if (option.helpGroupHeading === TRANSPORT_GROUP) return [];
      if (value === undefined) return [flag];
      return [flag, /<(file|dir)>/.test(option.flags) ? resolve(value) : filter.flagValue(flag, value)];
    }),
    ...implied.flat(),
  ];
  const inFile = options.secrets ? await readSecretsFile(options.secrets) : {};
  return {
    // Not the launcher: on Windows it is a .cmd file, and a desktop application's PATH often has no Node.
    command: process.execPath,
    args,
    variables: [...filter.variables].filter((variable) => !Object.hasOwn(inFile, variable)),
    notes: options.config ? [`Pass on any environment variable that ${options.config} names.`] : [],
  };
}

interface Options extends TransportOptions {
  store?: string;
  config?: string;
  dataDir?: string;
  secrets?: string;
  redact?: string[];
  reveal?: string[];
  maxResponseBytes?: number;
}

/** Reads the line with the serve command's own definition, and keeps each flag as it was written. */
function parse(line: string[]) {
  const command = new Command('postern config CLIENT').exitOverride();
  defineServe(command, 'store');
  const flags: { option: Option; value?: string }[] = [];
  for (const option of command.options) command.on(`option:${option.name()}`, (value) => flags.push({ option, value }));
  command.action(() => {}).parse(line, { from: 'user' });
  return { sources: command.args, flags, options: command.opts<Options>() };
}

function existing(source: string): string {
  if (existsSync(source)) return resolve(source);
  throw new PosternError('source_not_found', `${resolve(source)} does not exist. Check the path.`);
}

function remoteServer({ host, port, token, publicHost: [name] = [] }: TransportOptions): Server {
  const address = host.replace(/^(0\.0\.0\.0|::)$/, 'localhost').replace(/.*:.*/, '[$&]');
  // A public name belongs to a proxy, which is what offers TLS.
  const { origin } = new URL(name ? name.replace(/^(?!\w+:\/\/)/, 'https://') : `http://${address}:${port}`);
  return {
    url: `${origin}/mcp`,
    variables: token ? [TOKEN_VARIABLE] : [],
    notes: ['The client does not start an HTTP server, so start it yourself with the same sources and options.'],
  };
}
