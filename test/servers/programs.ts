import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeEach } from 'vitest';

const FOLDERS = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];

/** The path of the first of these programs that is installed. Without one, the file's tests are skipped and say why. */
export function needsProgram(...names) {
  const path = names.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync);
  const note = `${names.join(' or ')} is not installed. .ci/install provides it.`;
  // In CI a missing program is a broken set-up, which must not pass for green.
  if (!path && process.env.CI) throw new Error(note);
  if (!path) process.stderr.write(`Skipped: ${note}\n`);
  beforeEach(({ skip }) => skip(!path, note));
  return path;
}
