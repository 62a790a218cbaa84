import { PosternError } from '@postern/runner/model';
import { CommanderError } from 'commander';
import { printable } from '../reporters/escape';
import { createProgram } from './program';

/** Runs a command line and ends the process. A command states its outcome in `process.exitCode`. */
export async function main(args: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = report(error);
  }
  // Nothing that is still open, such as a connection that is being made, may keep the process alive.
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
  process.exit();
}

function report(error: unknown): number {
  // Commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const isUsers = error instanceof PosternError;
  const message = isUsers ? error.message : `an internal fault ended the program (${(error as Error).message}).`;
  process.stderr.write(`postern: ${printable(message)}\n`);
  return isUsers ? 2 : 1;
}
