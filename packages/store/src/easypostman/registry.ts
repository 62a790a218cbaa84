import { existsSync } from 'node:fs';
import { join, resolve, win32 } from 'node:path';
import * as z from 'zod';
import { listOf, text } from '../files/fields';
import { jsonOrYamlReader } from '../files/json-or-yaml';
import type { WorkspaceEntry } from '../workspace/entry';

const DEFAULT_WORKSPACE = {
  id: 'default-workspace',
  name: 'Default Workspace',
  description: 'System default workspace, cannot be deleted or renamed',
  type: 'LOCAL',
  path: '',
};
const DATA_ROOT_TOKEN = '$EASY_POSTMAN_DATA$';
const FORMER_DATA_ROOT = /\/easypostman\/(?:(?:app\/)?data\/)?workspaces\//i;

// The entries hold Git credentials too, which this schema leaves behind.
const trimmed = text.transform((value) => value.trim());
const entry = z.object({ id: trimmed, name: trimmed, description: text, type: text, path: trimmed });

/** As in EasyPostman, a missing or broken registry leaves the default workspace. */
export async function readRegistry(dataRoot: string): Promise<WorkspaceEntry[]> {
  const read = <T>(name: string, schema: z.ZodType<T>) =>
    jsonOrYamlReader((json) => schema.parse(json))(join(dataRoot, name)).catch(() => undefined);
  const listed = (await read('workspaces.json', listOf(entry.optional().catch(undefined)))) ?? [];
  const settings = await read('workspace_settings.json', z.object({ currentWorkspaceId: trimmed }));

  const entries = listed.filter((each) => each !== undefined);
  if (!entries.some(({ id }) => id === DEFAULT_WORKSPACE.id)) entries.unshift(DEFAULT_WORKSPACE);
  return entries.flatMap(({ path, ...rest }) => {
    const stored = rest.id === DEFAULT_WORKSPACE.id ? 'workspaces/default' : path;
    if (!stored || stored.includes('\0')) return [];
    const current = rest.id !== '' && rest.id === settings?.currentWorkspaceId;
    return [{ ...rest, current, location: locate(stored, dataRoot) }];
  });
}

/** A registry travels between machines, so a path may be in another system's spelling, or under an old data root. */
function locate(stored: string, dataRoot: string): string {
  const path = stored.replaceAll('\\', '/');
  const underRoot = (rest: string) => resolve(join(dataRoot, rest));
  if (path.startsWith(DATA_ROOT_TOKEN)) return underRoot(path.slice(DATA_ROOT_TOKEN.length));
  if (!win32.isAbsolute(path)) return underRoot(path);
  const moved = underRoot(path.slice(path.toLowerCase().lastIndexOf('/workspaces/')));
  return FORMER_DATA_ROOT.test(path) && existsSync(moved) ? moved : resolve(stored);
}
