import { RANGES } from '@postern/engine/options';
import { type Command, Option } from 'commander';
import { addCommonOptions, addGroup, addStreamOptions } from '../../cli/options';
import { integer, positive, repeated } from '../../cli/parsers';
import { speller } from '../../cli/spelling';
import { addBruFlags, type BruFlags } from './bru-flags';
import { REPORTERS, type RunFlags } from './flags';
import { tidyArguments } from './newman-arguments';
import { addNewmanFlags } from './newman-flags';

const EXAMPLES = `
Examples:
  postern run shop.json -e staging.json
  postern run ./workspace -c Shop --folder Orders -e Staging
  postern run ./bruno/orders --env Staging --tags smoke
  postern run shop.json -d orders.csv --parallel 16 --rate 50
  postern run shop.json -d orders.csv -r cli,junit --reporter-junit-export results.xml

Exit codes: 0 passed, 1 a request or test failed, 2 wrong usage or unreadable input, 130 interrupted.`;

const many = (flags: string, what: string) => new Option(flags, `${what}; repeatable`).argParser(repeated);

const reporterNames = (list: string, earlier: string[] = []) => [
  ...earlier,
  ...list.split(',').flatMap((name) => name.trim().toLowerCase() || []),
];

/** `postern run`, whose flags are newman's wherever newman has one. */
export function defineRun(program: Command): void {
  const command = program.command('run').description('run collections in a terminal or CI');
  command.argument('[SOURCE...]', 'a file, folder or URL of saved requests');
  addGroup(command, 'What to run:', [
    many('-c, --collection <name>', 'this collection, by name or id (default: all)'),
    many('--folder <name>', 'this folder, by name, path or id'),
    many('--request <name>', 'this request, by name, path or id'),
    new Option('-n, --iteration-count <n>', 'iterations (default: one for each row of data, else 1)').argParser(
      integer(1),
    ),
    new Option('--bail', 'stop after the first request that fails'),
    new Option('--delay-request <ms>', 'a pause between requests').argParser(
      integer(RANGES.delayRequest.min, RANGES.delayRequest.max),
    ),
  ]);
  addGroup(command, 'Parallel runs:', [
    new Option('--parallel <n>', 'run this many iterations at a time').argParser(
      integer(RANGES.parallel.min, RANGES.parallel.max),
    ),
    new Option('--parallel-by <unit>', 'folder: collections or top-level folders instead').choices([
      'iteration',
      'folder',
    ]),
    new Option('--rate <n>', 'send at most this many requests a second').argParser(positive('requests a second')),
  ]);
  addStreamOptions(command);
  addGroup(command, 'Variables and files:', [
    new Option(
      '-e, --environment <file|name>',
      "a file, or one of the source's (default: the active one, else the first)",
    ),
    many('-g, --globals <file>', 'add globals'),
    new Option('-d, --iteration-data <file>', 'a CSV or JSON file with a row for each iteration'),
    many('--env-var <key=value>', 'set an environment variable'),
    many('--global-var <key=value>', 'set a global variable'),
    new Option('--working-dir <dir>', "the folder of uploads and required files (default: the source's)"),
  ]);
  addGroup(command, 'Reports:', [
    // A bare -r is Bruno's "recursive", which a run always is.
    new Option('-r, --reporters [names]', `any of ${REPORTERS} (default: cli)`).preset('cli').argParser(reporterNames),
    new Option(
      '--reporter-junit-export <path>',
      'where the JUnit report goes (default: postern-report.xml and newman/)',
    ),
    new Option(
      '--reporter-html-export <path>',
      'where the HTML report goes (default: postern-report.html and newman/)',
    ),
    new Option('--json', 'print only {"run": …}, in place of the cli reporter'),
    new Option('--verbose', 'show the headers and bodies of every request'),
  ]);
  addNewmanFlags(command);
  addBruFlags(command);
  addCommonOptions(command).addHelpText('after', EXAMPLES);
  const parse = command.parseOptions.bind(command);
  command.parseOptions = (args) => parse(tidyArguments(args, command.options));
  command.action(async (paths: string[], flags: RunFlags & BruFlags) => {
    const [{ run }, { withBruHabits }] = await Promise.all([import('./run'), import('./bru-options')]);
    const { exitCode } = await run({ ...withBruHabits(paths, flags), spell: speller(command) });
    process.exitCode = exitCode === 1 && flags.suppressExitCode ? 0 : exitCode;
  });
}
