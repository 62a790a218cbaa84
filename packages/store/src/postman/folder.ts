import { basename } from 'node:path';
import { PosternError } from '@postern/runner/model';
import { parseJsonOrYaml } from '../files/json-or-yaml';
import type { Directory } from '../files/tree';
import type { Contents, FormatContext, LoadedWorkspace } from '../workspace/format';
import { isEnvironment, isGlobals, readEnvironment } from './environment';
import { firstFormatAdvice, isCollection, isFirstFormat, readCollection } from './v2';
import { findCollections, RESOURCES, readCollections } from './v3-tree';

const CANDIDATE = /^(?!\.).*(\.json|(environment|globals)\.ya?ml)$/i;
const POSTMAN_NAME = /(^|[._])(collection|environment|globals)\.json$|\.(environment|globals)\.ya?ml$/i;
const POSTMAN_TEXT = /"_postman_\w+"|schema\.(get)?postman\.com/;
const COLLECTION_KEY = /^(info|item|collection|variable|event|auth)$/;
const UNREADABLE = new Set(['file_not_found', 'file_unreadable', 'source_too_large']);

/** Whether a folder holds a Postman collection, at any depth. A broken file that looks like one counts. */
export async function holdsCollections(tree: Directory, context: FormatContext): Promise<boolean> {
  if (findCollections(tree).length > 0) return true;
  for (const file of candidates(tree)) {
    // Most files are told by their start, so that they are not parsed twice.
    const keys = await context.keys(file);
    if (keys.includes('info') && POSTMAN_TEXT.test(await context.head(file))) return true;
    const mayBeOne = POSTMAN_NAME.test(basename(file)) || keys.some((key) => COLLECTION_KEY.test(key));
    if (mayBeOne && (await readCandidate(file, context).catch(() => ({ collections: [] })))?.collections) return true;
  }
  return false;
}

/** Reads every collection and environment below a folder, but for the files that the user has named already. */
export async function readFolder(root: string, context: FormatContext): Promise<Contents> {
  const { tree, skipped } = await context.tree(root);
  const found: Partial<LoadedWorkspace>[] = [];
  for (const file of candidates(tree).filter((file) => !context.named.includes(file))) {
    const content = await readCandidate(file, context);
    if (content) found.push(content, { files: [file] });
  }
  found.push(await readCollections(tree, context));

  const workspace = {
    collections: found.flatMap(({ collections = [] }) => collections),
    environments: found.flatMap(({ environments = [] }) => environments),
    globals: found.flatMap(({ globals = [] }) => globals),
    warnings: [...found.flatMap(({ warnings = [] }) => warnings), ...skipped],
    files: found.flatMap(({ files = [] }) => files),
  };
  if (workspace.collections.length > 0) return workspace;
  throw new PosternError(
    'no_collections',
    workspace.warnings[0] ??
      `${root} holds no collections.json and no other saved requests. Name a folder that does, or an OpenAPI file.`,
  );
}

function candidates({ files, directories }: Directory): string[] {
  const below = directories.filter(({ name }) => name !== RESOURCES).flatMap(candidates);
  return [...files.filter((file) => CANDIDATE.test(basename(file))), ...below];
}

/** A file that cannot be read is an error only if its name says that it is Postman's. */
function readCandidate(file: string, context: FormatContext) {
  return context.read(file, readByContent).catch((error: PosternError) => {
    if (POSTMAN_NAME.test(basename(file)) || !UNREADABLE.has(error.code)) throw error;
    return undefined;
  });
}

/** A file that cannot be parsed is an error only if its name or text says that it is Postman's. */
async function readByContent(text: string, file: string): Promise<Partial<LoadedWorkspace> | undefined> {
  const hasPostmanName = POSTMAN_NAME.test(basename(file));
  let content: unknown;
  try {
    content = await parseJsonOrYaml(text, file);
  } catch (error) {
    if (hasPostmanName || POSTMAN_TEXT.test(text)) throw error;
    return undefined;
  }

  if (isFirstFormat(content)) return { warnings: [firstFormatAdvice(file)] };
  if (isCollection(content, file)) return { collections: [readCollection(content, file)] };
  // Iteration data can look like a bare list of variables, and a report of newman's holds a copy of its environment.
  const isLookalike = Array.isArray(content) ? !hasPostmanName : Object.hasOwn(content ?? {}, 'run');
  if (isLookalike || !isEnvironment(content)) return undefined;
  const environment = readEnvironment(content, file);
  return isGlobals(content, file) ? { globals: environment.variables } : { environments: [environment] };
}
