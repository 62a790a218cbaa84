import { HOST_RULE, isHostPattern, LOG_LEVELS, RANGES, type Range } from '@postern/engine/options';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { integer, positive, repeated } from './parsers';

export function addGroup(command: Command, heading: string, options: Option[]): Command {
  for (const option of options) command.addOption(option.helpGroup(heading));
  return command;
}

const limit = (flags: string, what: string, { min, max, byDefault }: Range) =>
  new Option(flags, `${what} (default: ${byDefault})`).argParser(integer(min, max));

const hostPatterns = (flags: string, what: string) =>
  new Option(flags, `${what}; repeatable`).argParser((pattern: string, earlier?: string[]) => {
    if (isHostPattern(pattern)) return repeated(pattern, earlier);
    throw new InvalidArgumentError(`It ${HOST_RULE}.`);
  });

export function addToolOptions(command: Command): Command {
  return addGroup(command, 'Tools:', [
    new Option(
      '-e, --environment <file|name>',
      'add an environment to each workspace, or choose one; repeatable',
    ).argParser(repeated),
    new Option('-g, --globals <file>', 'add globals to each workspace; repeatable').argParser(repeated),
    limit('--max-response-bytes <n>', 'body bytes in one result', RANGES.maxResponseBytes),
    limit('--concurrency <n>', 'runs of saved requests at one time', RANGES.concurrency),
    limit('--max-parallel <n>', 'iterations at one time in a run_collection that asks for it', RANGES.maxParallel),
    new Option('--results <kind>', 'brief keeps only what an agent acts on (default: full)').choices(['full', 'brief']),
    new Option('--downloads <dir>', 'the folder to which a call may save a body'),
    new Option('--no-code', 'leave out run_code'),
    limit('--max-code-calls <n>', 'calls in one run_code', RANGES.maxCodeCalls),
    limit('--timeout-code <ms>', 'one run_code, start to end', RANGES.timeoutCode),
    new Option('--allow-edits', "let a call vary a saved request's body, query, path variables and headers"),
    new Option('--confirm-writes', 'ask the person before a call that could change anything'),
  ]);
}

export function addStreamOptions(command: Command): Command {
  return addGroup(command, 'Streams:', [
    new Option('--stream-events <n>', 'stop a stream after this many messages (default: 100)').argParser(integer(1)),
    new Option('--stream-seconds <s>', 'stop a stream after this time (default: 5)').argParser(positive('seconds')),
    new Option('--stream-until <text>', 'stop a stream at the first message that holds this text'),
  ]);
}

export function addCommonOptions(command: Command): Command {
  addGroup(command, 'Secrets and policy:', [
    new Option('--secrets <file>', 'a dotenv file of secret variables, for every source'),
    new Option(
      '--pass-env <name>',
      'let saved files read this environment variable, such as SHOP_*; repeatable',
    ).argParser(repeated),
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
    new Option('--ssl-client-cert-list <file>', "client certificates for certain servers, in newman's JSON"),
  ]);
  addGroup(command, 'Limits:', [
    limit('--timeout-request <ms>', 'one request, start to last byte; 0 is none', RANGES.timeoutRequest),
    limit('--timeout-script <ms>', "one script's computing time; 0 is none", RANGES.timeoutScript),
    limit('--max-script-memory <MiB>', "scripts' memory", RANGES.maxScriptMemory),
    limit('--max-download-bytes <n>', 'what is read of a response, decompressed', RANGES.maxDownloadBytes),
    limit('--max-redirects <n>', 'redirects of one request', RANGES.maxRedirects),
    new Option('--ignore-redirects', 'follow none, unless a request itself says so'),
    limit('--max-executions <n>', 'requests in one run', RANGES.maxExecutions),
    limit('--max-source-bytes <n>', 'one source file or upload', RANGES.maxSourceBytes),
  ]);
  return addGroup(command, 'General:', [
    new Option('--plugin <file>', 'a module that adds formats of saved requests; repeatable').argParser(repeated),
    new Option('--data-dir <dir>', "EasyPostman's data folder (default: $EASYPOSTMAN_DATA_DIR, else ~/EasyPostman)"),
    new Option('--log-level <level>', 'redacted diagnostics on stderr (default: warn)').choices(LOG_LEVELS),
  ]);
}
