import { basename } from 'node:path';
import { PosternError } from '@postern/runner/model';
import { parseJsonOrYaml } from '../files/json-or-yaml';
import type { ReadOptions } from '../files/limits';
import { readText } from '../files/read';
import type { Track } from '../files/tracked';
import { type Directory, readTree } from '../files/tree';
import type { LoadedWorkspace } from '../workspace/source';
import { isEnvironment, isGlobals, readEnvironment } from './environment';
import { firstFormatAdvice, isCollection, isFirstFormat, readCollection } from './v2';
import { RESOURCES, treeReader } from './v3-tree';

const CANDIDATE = /^(?!\.).*(\.json|(environment|globals)\.ya?ml)$/i;
const POSTMAN_NAME = /(^|[._])(collection|environment|globals)\.json$|\.(environment|globals)\.ya?ml$/i;
const POSTMAN_TEXT = /"_postman_\w+"|schema\.(get)?postman\.com/;

/** Reads every collection and environment below a folder, but for the files that the user has `named` already. */
export function folderReader(options: ReadOptions) {
  const readVersion3 = treeReader(options);
  const anyFile = (file: string) => readByContent(file, options);

  return async (root: string, track: Track, named: string[]): Promise<LoadedWorkspace> => {
    const { tree, skipped } = await readTree(
      root,
      track,
      (name) => name === RESOURCES || !/^\.|^node_modules$/.test(name),
    );
    const found: Partial<LoadedWorkspace>[] = [];
    for (const file of candidates(tree).filter((file) => !named.includes(file))) {
      const content = await track(file, anyFile);
      if (content) found.push(content, { files: [file] });
    }
    found.push(await readVersion3(tree, track));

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
        `${root} holds no collections.json and no Postman collection. Name a folder that does, or an OpenAPI file.`,
    );
  };
}

function candidates({ files, directories }: Directory): string[] {
  const below = directories.filter(({ name }) => name !== RESOURCES).flatMap(candidates);
  return [...files.filter((file) => CANDIDATE.test(basename(file))), ...below];
}

/** A file that cannot be parsed is an error only if its name or text says that it is Postman's. */
async function readByContent(file: string, options: ReadOptions): Promise<Partial<LoadedWorkspace> | undefined> {
  const hasPostmanName = POSTMAN_NAME.test(basename(file));
  let text = '';
  let content: unknown;
  try {
    text = await readText(file, options);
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
