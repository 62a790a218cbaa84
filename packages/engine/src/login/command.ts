import { resolve } from 'node:path';
import { isUrl, sourceLabel } from '@postern/store';

/** The source and the options with which `postern login` finds the same API as the call did. None is a secret. */
export interface LoginCommand {
  source: string;
  options: [name: string, value: string][];
}

export const locationOf = (source: string) => (isUrl(source) ? sourceLabel(source) : resolve(source));

/** For a POSIX shell, or on Windows for its two. */
function quoted(word: string): string {
  if (process.platform === 'win32') return /^[\w:./\\=-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
  return /^[\w@%+:,./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function commandText({ source, options }: LoginCommand, needsClientId = false): string {
  const all = needsClientId ? [...options, ['clientId', 'CLIENT_ID'] as const] : options;
  return `\`${['postern login', quoted(source), ...all.map(([name, value]) => (value ? `‹${name} ${quoted(value)}›` : `‹${name}›`))].join(' ')}\``;
}
