import { printable } from '@postern/engine/reporting';
import { PosternError } from '@postern/runner/model';
import { CommanderError } from 'commander';
import { ExitError } from './exit-error';
import { refuseMistypedCommand } from './mistyped';
import { createProgram } from './program';
import { speller } from './spelling';

/** Runs a command line and ends the process. A command states its outcome in `process.exitCode`. */
export async function main(args: string[]): Promise<void> {
  const program = createProgram(args);
  try {
    refuseMistypedCommand(program, args);
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = report(error, speller(program));
  }
  // Nothing that is still open, such as a connection that is being made, may keep the process alive.
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
  process.exit();
}

function report(error: unknown, spell: (message: string) => string): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const isUsers = error instanceof PosternError;
  const message = isUsers ? spell(error.message) : `an internal fault ended the program (${(error as Error).message}).`;
  process.stderr.write(`postern: ${printable(message)}\n`);
  if (error instanceof ExitError) return error.exitCode;
  return isUsers ? 2 : 1;
}
