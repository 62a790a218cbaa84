import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where the user's programs keep their settings. */
export function configurationFolder(): string {
  const { platform, env } = process;
  if (platform === 'win32') return env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return env.XDG_CONFIG_HOME || join(homedir(), '.config');
}
