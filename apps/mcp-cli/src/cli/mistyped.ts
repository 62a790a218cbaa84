import { existsSync } from 'node:fs';
import { Command } from 'commander';

/** A first word that is no command is taken for a source, so commander itself would not suggest a command. */
export function refuseMistypedCommand(program: Command, [word = '']: string[]): void {
  const names = program.commands.map((command) => command.name());
  if (!/^[a-z]+$/i.test(word) || word === 'help' || names.includes(word) || existsSync(word)) return;
  const advice = word === 'serve' ? 'To serve, leave the word out.' : suggestion(word.toLowerCase(), names);
  if (advice) program.error(`error: no command, file or folder is called '${word}'. ${advice}`);
}

function suggestion(word: string, names: string[]): string | undefined {
  if (names.includes(word)) return `Did you mean ${word}?`;
  const trial = new Command()
    .helpCommand(false)
    .exitOverride()
    .configureOutput({ writeErr() {} });
  for (const name of names) trial.command(name);
  try {
    trial.parse([word], { from: 'user' });
  } catch (error) {
    return /Did you mean.*\?/.exec((error as Error).message)?.[0];
  }
  return undefined;
}
