import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where mcp-openapi keeps its file. */
export function defaultApiStorePath(): string {
  return join(configurationFolder(), 'mcp-openapi', 'apis.json');
}

function configurationFolder(): string {
  const { platform, env } = process;
  if (platform === 'win32') return env.APPDATA || join(homedir(), 'AppData', 'Roaming');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return env.XDG_CONFIG_HOME || join(homedir(), '.config');
}
