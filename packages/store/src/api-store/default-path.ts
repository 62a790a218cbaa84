import { join } from 'node:path';
import { configurationFolder } from '../files/configuration-folder';

/** Where mcp-openapi keeps its file. */
export function defaultApiStorePath(): string {
  return join(configurationFolder(), 'mcp-openapi', 'apis.json');
}
