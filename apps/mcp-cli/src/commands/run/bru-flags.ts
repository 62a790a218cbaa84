import { RANGES } from '@postern/engine/options';
import { type Command, Option } from 'commander';
import { addGroup } from '../../cli/options';
import { integer, repeated } from '../../cli/parsers';

/** The flags that `postern run` takes from `bru run`. */
export interface BruFlags {
  env?: string;
  envFile?: string;
  globalEnv?: string;
  workspacePath?: string;
  globalEnvVar?: string[];
  tags?: string[];
  excludeTags?: string[];
  testsOnly?: boolean;
  csvFilePath?: string;
  jsonFilePath?: string;
  delay?: number;
  cacert?: string;
  sandbox?: string;
  output?: string;
  format?: 'json' | 'junit' | 'html';
  reporterJson?: string;
  reporterJunit?: string;
  reporterHtml?: string;
  reporterSkipAllHeaders?: boolean;
  reporterSkipHeaders?: string[];
  reporterSkipRequestBody?: boolean;
  reporterSkipResponseBody?: boolean;
  reporterSkipBody?: boolean;
}

const commaList = (list: string, earlier: string[] = []) => [
  ...earlier,
  ...list.split(',').flatMap((item) => item.trim() || []),
];

export function addBruFlags(command: Command): void {
  addGroup(command, "Bruno's flags:", [
    new Option('--env <name>', 'the same as -e').conflicts('environment'),
    new Option('--env-file <file>', 'an environment in a .bru, YAML or JSON file; --env is laid over it'),
    new Option('--global-env <name>', 'globals from the workspace that the collection is in'),
    new Option('--workspace-path <dir>', 'that workspace (default: the nearest folder with a workspace.yml)'),
    new Option('--global-env-var <key=value>', 'the same as --global-var').argParser(repeated),
    new Option('--tags <a,b>', 'only requests that have one of these tags, or whose folder has').argParser(commaList),
    new Option('--exclude-tags <a,b>', 'no request that has one of these').argParser(commaList),
    new Option('--tests-only', 'only requests that have tests or assertions of their own'),
    new Option('--csv-file-path <file>', 'the same as -d').conflicts(['iterationData', 'jsonFilePath']),
    new Option('--json-file-path <file>', 'the same as -d').conflicts('iterationData'),
    new Option('--delay <ms>', 'the same as --delay-request').argParser(
      integer(RANGES.delayRequest.min, RANGES.delayRequest.max),
    ),
    new Option('--cacert <file>', 'the same as --ssl-extra-ca-certs'),
    new Option('--sandbox <mode>', 'has no effect: scripts always run in the sandbox').choices(['safe', 'developer']),
    new Option('--reporter-json <path>', 'write {"run": …} to this file'),
    new Option('--reporter-junit <path>', 'write a JUnit report'),
    new Option('--reporter-html <path>', 'write an HTML report'),
    new Option('-o, --output <path>', 'write a report in --format'),
    new Option('-f, --format <name>', 'that of --output (default: json)').choices(['json', 'junit', 'html']),
    new Option('--reporter-skip-all-headers', 'leave all headers out of reports'),
    new Option('--reporter-skip-headers <names...>', 'leave out these headers').argParser(commaList),
    new Option('--reporter-skip-request-body', 'leave out what was sent'),
    new Option('--reporter-skip-response-body', 'leave out what was received'),
    new Option('--reporter-skip-body', 'leave out both'),
  ]);
}
