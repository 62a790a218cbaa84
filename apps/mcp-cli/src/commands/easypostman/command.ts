import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { addCommonOptions, addGroup, addStreamOptions } from '../../cli/options';
import { integer, repeated } from '../../cli/parsers';
import { speller } from '../../cli/spelling';
import type { EasyPostmanFlags } from './flags';

const EXIT_CODES = '\nExit codes: 0 passed, 1 a request or test failed, 2 wrong usage or unreadable input.';

const COMMANDS = {
  collection: {
    description: 'run the requests of an EasyPostman workspace, in saved order',
    options: () => [
      new Option('-c, --collection <name>', 'every collection of this name or id; repeatable').argParser(repeated),
      new Option('--folder <name>', 'every folder of this name; repeatable').argParser(repeated),
    ],
  },
  functional: {
    description: "run the requests that the workspace's functional_config.json selects",
    options: () => [],
  },
};

/** `collection run` and `functional run`. Without `run`, either word in `args` may still name a source. */
export function defineEasyPostmanRuns(program: Command, args: string[]): void {
  for (const kind of ['collection', 'functional'] as const) {
    if (args[0] === kind && args[1] !== 'run' && existsSync(kind)) continue;
    const { description, options } = COMMANDS[kind];
    const parent = program.command(kind).description(`EasyPostman's command line: \`${kind} run DIR\``);
    const command = parent.command('run').description(description).argument('[DIR]', "the workspace's folder");
    parent
      .argument('[command]')
      .allowExcessArguments()
      .action((name?: string) => {
        if (name === undefined || name === 'help') command.help();
        parent.error(`error: unknown command '${name}'. Write: postern ${kind} run DIR`);
      });
    addGroup(command, 'Running:', [
      new Option('-w, --workspace <dir>', 'the same as DIR').argParser(repeated),
      ...options(),
      new Option('-e, --environment <name>', 'by name or id (default: the active one, else the first)'),
      new Option('-d, --iteration-data <file>', 'a CSV or JSON file; a relative path starts at the workspace'),
      new Option('-n, --iteration-count <n>', 'iterations; after the last row comes the first').argParser(integer(1)),
      new Option('--working-dir <dir>', 'the folder of uploads; a relative path starts at the workspace'),
      new Option('--out <file>', 'write the JSON report'),
      new Option('--bail', 'stop after the first request that fails'),
    ]);
    addStreamOptions(command);
    addCommonOptions(command).addHelpText('after', EXIT_CODES);
    command.action(async (folder: string | undefined, flags: EasyPostmanFlags) => {
      const { runWorkspace } = await import('./run');
      process.exitCode = await runWorkspace(kind, folder, { ...flags, spell: speller(command) });
    });
  }
}
