import { type HandlerOptions, serveHttp, serveStdio, ToolError } from '@postern/protocol';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { addGroup } from '../../cli/options';
import { integer, repeated } from '../../cli/parsers';
import { stopSignal } from '../../cli/signals';
import { type OAuthFlags, oauthOptions } from './oauth';

export interface TransportOptions extends OAuthFlags {
  transport: 'stdio' | 'http';
  host: string;
  port: number;
  token?: string;
  publicHost?: string[];
  maxSessions?: number;
  sessionIdle?: number;
  state?: string;
  stateKey?: string;
}

export const TRANSPORT_GROUP = 'Transport:';
export const TOKEN_VARIABLE = 'MCP_OPENAPI_TOKEN';
export const STATE_VARIABLES = { url: 'POSTERN_STATE_URL', key: 'POSTERN_STATE_KEY' };

function hostNames(name: string, earlier?: string[]) {
  if (URL.canParse(name.includes('://') ? name : `http://${name}`)) return repeated(name, earlier);
  throw new InvalidArgumentError('It must be a host name, such as mcp.example.com.');
}

export function addTransportOptions(command: Command): Command {
  return addGroup(command, TRANSPORT_GROUP, [
    new Option('-t, --transport <kind>', 'how clients connect').choices(['stdio', 'http']).default('stdio'),
    new Option('--host <address>', 'the address to listen on').env('POSTERN_HOST').default('127.0.0.1'),
    new Option('-p, --port <number>', 'the port to listen on').argParser(integer(0, 65_535)).default(3000),
    new Option('--token <token>', 'the bearer token that HTTP clients must send').env(TOKEN_VARIABLE),
    ...oauthOptions(),
    new Option('--public-host <name>', 'a name by which HTTP clients reach this server; repeatable').argParser(
      hostNames,
    ),
    new Option(
      '--max-sessions <count>',
      'HTTP sessions of clients older than MCP 2026-07-28 (default: 1000)',
    ).argParser(integer(1, 1_000_000)),
    new Option('--session-idle <seconds>', 'how long such a session lasts unused (default: 1800)').argParser(
      integer(1, 1_000_000),
    ),
    // The engine checks these two, because Commander's error would quote the password.
    new Option('--state <url>', 'the Valkey or Redis in which replicas share sessions, responses and runs').env(
      STATE_VARIABLES.url,
    ),
    new Option('--state-key <key>', 'with it: 32 characters or more that encrypt them').env(STATE_VARIABLES.key),
  ]);
}

/** A client that starts such a server gets an answer, but a person who waits at the port gets none. */
export function warnOfUnusedPort(command: Command): void {
  if (command.getOptionValueSource('transport') !== 'default' || command.getOptionValueSource('port') === 'default')
    return;
  say('--port is for HTTP, and this serves on stdio. Add --transport http.');
}

/** Serves until the input ends or a signal arrives, and gives the exit code. */
export async function serveOver(options: TransportOptions, server: HandlerOptions): Promise<number> {
  const stopped = stopSignal();
  try {
    if (options.transport === 'http') await serveHttpUntil(stopped, options, server);
    else await serveStdio({ ...server, signal: stopped });
    return options.transport === 'stdio' && stopped.reason === 'SIGINT' ? 130 : 0;
  } catch (error) {
    const reason = error instanceof ToolError ? error.message : listenFault(error as NodeJS.ErrnoException, options);
    if (!reason) throw error;
    say(reason);
    return 1;
  }
}

async function serveHttpUntil(stopped: AbortSignal, options: TransportOptions, server: HandlerOptions) {
  const { host, port, token, publicHost, maxSessions, sessionIdle } = options;
  const sessionIdleMs = sessionIdle && sessionIdle * 1000;
  const http = await serveHttp({ ...server, host, port, token, publicHosts: publicHost, maxSessions, sessionIdleMs });
  say(`listening on ${http.url}`);
  if (http.exposed && !token && !server.oauth) {
    say(
      `WARNING: ${host} is open to other machines and there is no token, so anyone who reaches port ${port} can call your APIs with your credentials. Set --token or ${TOKEN_VARIABLE}.`,
    );
  } else if (token === '' && !server.oauth) {
    say(`WARNING: the token is empty, so clients need none. Check --token and ${TOKEN_VARIABLE}.`);
  }
  if (!stopped.aborted) await new Promise((resolve) => stopped.addEventListener('abort', resolve));
  say('finishing the calls that are running');
  await http.close();
}

function listenFault({ code, syscall }: NodeJS.ErrnoException, { host, port }: TransportOptions) {
  if (code === 'EADDRINUSE') return `port ${port} on ${host} is already in use. Choose another with --port.`;
  if (syscall !== 'listen' && syscall !== 'getaddrinfo') return undefined;
  return `cannot listen on port ${port} of ${host} (${code}). Check --host and --port.`;
}

const say = (line: string) => process.stderr.write(`postern: ${line}\n`);
