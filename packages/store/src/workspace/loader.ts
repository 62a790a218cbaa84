import { PosternError } from '@postern/runner/model';
import type { Given } from '../files/given';
import { type Track, tracked } from '../files/tracked';
import { completer } from './contents';
import { type ContextMaker, contextMaker, locationOf } from './context';
import type { Format, FormatContext, LoadedWorkspace, WorkspaceOptions } from './format';
import { FOLDER_FORMAT, formatsOf } from './formats';
import { type Detected, detect, explain } from './identify';

/** The workspaces below a folder, in the order of the formats. */
export async function findWorkspaces(folder: string, context: FormatContext) {
  const { tree } = await context.tree(folder);
  const found: { path: string; format: Format }[] = [];
  for (const format of await formatsOf(context.options)) {
    for (const path of (await format.find?.(tree, context)) ?? []) found.push({ path, format });
  }
  return found;
}

/** Loads a source in its format. If that is not `known`, it is looked for at each load, since files may be added. */
export function workspaceLoader(source: () => Given, options: WorkspaceOptions, known?: Detected) {
  const complete = completer(options);
  const named = [...(options.environmentFiles ?? []), ...(options.globalsFiles ?? [])];
  let current = source();
  let contextOf = contextMaker(current, options);

  async function build(track: Track): Promise<LoadedWorkspace> {
    if (current.kind === 'other' && !known) {
      // It may be a path that did not exist before.
      current = source();
      contextOf = contextMaker(current, options);
    }
    const { kind, label } = current;
    if (kind !== 'other') await track(label, nothing);
    const { format, root } = known ?? (await formatOf(current, contextOf, track, options));
    const contents = await format.load(locationOf(current), contextOf({ track, root }));
    return complete({ ...contents, files: contents.files ?? (kind === 'file' ? [label] : []) }, track);
  }
  return tracked(build, current.kind === 'other' || named.length > 0);
}

const nothing = async () => undefined;

async function formatOf(source: Given, contextOf: ContextMaker, track: Track, options: WorkspaceOptions) {
  const detected = await detect(source, contextOf, track, options);
  if (typeof detected === 'object') return detected;
  if (detected) {
    throw new PosternError('not_a_workspace', `${source.label} defines APIs, and holds no saved requests. Serve it.`);
  }
  if (source.kind !== 'folder') return explain(source, options);
  const found = await findWorkspaces(source.label, contextOf({ track }));
  return { root: undefined, format: found.find(({ path }) => path === source.label)?.format ?? FOLDER_FORMAT };
}
