import { DEFAULT_LIMITS, MAX_SOURCE_BYTES } from '@postern/runner/model';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { isHostPattern } from '../policy/hosts';
import { LOG_LEVELS, type LogLevel } from './log';
import { integer, repeated } from './parsers';

export const MIB = 1024 * 1024;
export const DEFAULT_RESPONSE_BYTES = 65_536;

/** What applies wherever requests are sent: serving and running alike. */
export interface CommonOptions {
  dataDir?: string;
  secrets?: string;
  redact?: string[];
  reveal?: string[];
  readOnly?: boolean;
  allowHost?: string[];
  trustHost?: string[];
  auditLog?: string;
  insecure?: boolean;
  sslExtraCaCerts?: string;
  sslClientCert?: string;
  sslClientKey?: string;
  sslClientPassphrase?: string;
  timeoutRequest?: number;
  timeoutScript?: number;
  maxScriptMemory?: number;
  maxDownloadBytes?: number;
  maxRedirects?: number;
  maxExecutions?: number;
  maxSourceBytes?: number;
  logLevel?: LogLevel;
}

/** What shapes the tools. */
export interface ToolOptions {
  environment?: string[];
  globals?: string[];
  maxResponseBytes?: number;
  concurrency?: number;
  allowEdits?: boolean;
  confirmWrites?: boolean;
}

export function addGroup(command: Command, heading: string, options: Option[]): Command {
  for (const option of options) command.addOption(option.helpGroup(heading));
  return command;
}

const limit = (flags: string, what: string, byDefault: number, min: number, max?: number) =>
  new Option(flags, `${what} (default: ${byDefault})`).argParser(integer(min, max));

const hostPatterns = (flags: string, what: string) =>
  new Option(flags, `${what}; repeatable`).argParser((pattern: string, earlier?: string[]) => {
    if (isHostPattern(pattern)) return repeated(pattern, earlier);
    throw new InvalidArgumentError('It must be a host, such as api.example.com, *.example.com or localhost:8080.');
  });

export function addToolOptions(command: Command): Command {
  return addGroup(command, 'Tools:', [
    new Option('-e, --environment <file>', 'add an environment to each workspace; repeatable').argParser(repeated),
    new Option('-g, --globals <file>', 'add globals to each workspace; repeatable').argParser(repeated),
    limit('--max-response-bytes <n>', 'body bytes in one result', DEFAULT_RESPONSE_BYTES, 1024, 10 * MIB),
    limit('--concurrency <n>', 'runs of saved requests at one time', 1, 1, 256),
    new Option('--allow-edits', "let a call vary a saved request's body, query and path variables"),
    new Option('--confirm-writes', 'ask the person before a call that could change anything'),
  ]);
}

export function addCommonOptions(command: Command): Command {
  const { requestTimeoutMs, scriptTimeoutMs, scriptMemoryBytes, downloadBytes, redirects, executions } = DEFAULT_LIMITS;
  addGroup(command, 'Secrets and policy:', [
    new Option('--secrets <file>', 'a dotenv file of secret variables, for every source'),
    new Option('--redact <key>', 'hide the values of this name too; repeatable').argParser(repeated),
    new Option('--reveal <key>', 'show the values of this name; repeatable').argParser(repeated),
    new Option('--read-only', 'send only GET, HEAD and OPTIONS'),
    hostPatterns('--allow-host <pattern>', 'contact no other host'),
    hostPatterns('--trust-host <pattern>', 'let a call send saved secrets to this host'),
    new Option('--audit-log <file>', 'append a redacted JSON line for each request sent or refused'),
  ]);
  addGroup(command, 'TLS:', [
    new Option('-k, --insecure', 'do not verify certificates'),
    new Option('--ssl-extra-ca-certs <file>', 'more CAs to trust (PEM)'),
    new Option('--ssl-client-cert <file>', 'a client certificate (PEM, or .pfx or .p12)'),
    new Option('--ssl-client-key <file>', 'its private key (PEM)'),
    new Option('--ssl-client-passphrase <text>', 'the passphrase of that key'),
  ]);
  addGroup(command, 'Limits:', [
    limit('--timeout-request <ms>', 'one request, start to last byte; 0 is none', requestTimeoutMs, 0),
    limit('--timeout-script <ms>', "one script's computing time; 0 is none", scriptTimeoutMs, 0),
    limit('--max-script-memory <MiB>', "scripts' memory", scriptMemoryBytes / MIB, 32, 2048),
    limit('--max-download-bytes <n>', 'what is read of a response, decompressed', downloadBytes, 1024, 500 * MIB),
    limit('--max-redirects <n>', 'redirects of one request', redirects, 0, 1000),
    limit('--max-executions <n>', 'requests in one run', executions, 1),
    limit('--max-source-bytes <n>', 'one source file or upload', MAX_SOURCE_BYTES, 1024, 500 * MIB),
  ]);
  return addGroup(command, 'General:', [
    new Option('--data-dir <dir>', "EasyPostman's data folder (default: $EASYPOSTMAN_DATA_DIR, else ~/EasyPostman)"),
    new Option('--log-level <level>', 'redacted diagnostics on stderr (default: warn)').choices(LOG_LEVELS),
  ]);
}
