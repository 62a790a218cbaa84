import type { DataRow } from '@postern/runner/model';
import type { AppSettings } from './easypostman/settings';
import type { ReadOptions } from './files/read';

export { resolveDataRoot } from './easypostman/data-root';
export { identifySource, type SourceKind } from './workspace/identify';
export {
  type LoadedWorkspace,
  openWorkspace,
  registeredWorkspaces,
  type WorkspaceOptions,
  type WorkspaceSource,
} from './workspace/source';
export type { AppSettings };

/** The network settings that EasyPostman's own files state. Its defaults are left out. */
export async function readAppSettings(dataRoot: string): Promise<AppSettings> {
  return (await import('./easypostman/settings')).readSettings(dataRoot);
}

/** The rows of a CSV or JSON file, one for each iteration. */
export async function readDataFile(path: string, options?: ReadOptions): Promise<DataRow[]> {
  return (await import('./data/rows')).readRows(path, options);
}

/** The variables of a dotenv file. */
export async function readSecretsFile(path: string): Promise<Record<string, string>> {
  return (await import('./data/secrets')).readSecrets(path);
}
