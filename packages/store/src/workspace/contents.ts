import { existsSync, statSync } from 'node:fs';
import { type Environment, PosternError } from '@postern/runner/model';
import { checkEncoding, type Given, given, givenText, type Source } from '../files/given';
import type { Track } from '../files/tracked';
import { isRecord } from '../files/values';
import type { Contents, LoadedWorkspace, WorkspaceOptions } from './format';
import { formatsOf } from './formats';
import { identifyCollections, identifyEnvironments } from './ids';

/** Makes the function that completes what a format has read: with ids, and with the variables that the user named. */
export function completer(options: WorkspaceOptions) {
  const environmentName = options.environmentFiles?.find(isName);
  const environmentFiles = (options.environmentFiles ?? [])
    .filter((file) => file !== environmentName)
    .map((file) => given(file, options, 'environment'));
  const globalsFiles = (options.globalsFiles ?? []).map((file) => given(file, options, 'globals'));
  const named = [...environmentFiles, ...globalsFiles].filter(({ kind }) => kind === 'file').map(({ label }) => label);

  function readerOf(files: Given[]) {
    const readers = files.map((file) => {
      const read = async () => {
        const environments = await readEnvironments(await givenText(file, options), file.label);
        await checkEncoding(file, JSON.stringify(environments.map(({ variables }) => variables)));
        return environments;
      };
      return (track: Track) => (file.kind === 'other' ? read() : track(file.label, read));
    });
    return async (track: Track) => (await Promise.all(readers.map((read) => read(track)))).flat();
  }
  const [namedEnvironments, namedGlobals] = [readerOf(environmentFiles), readerOf(globalsFiles)];

  const choose = chooser(environmentName, options);

  return async (contents: Contents, track: Track): Promise<LoadedWorkspace> => {
    const { collections, selected, environments: own = [], globals = [], warnings = [], files = [] } = contents;
    const added = await namedEnvironments(track);
    const all = [...added, ...own];
    const { environment, warning } = choose(all);
    const chosen = environment ?? added.find(({ active }) => active) ?? added[0];
    const environments = chosen ? all.map((each) => ({ ...each, active: each === chosen })) : own;
    return {
      ...identifyCollections(collections, selected),
      environments: identifyEnvironments(environments),
      globals: [
        ...globals,
        ...(await namedGlobals(track)).flatMap(({ optional, variables }) => (optional ? [] : variables)),
      ],
      warnings: warning ? [...warnings, warning] : warnings,
      files: [...files, ...named],
    };
  };
}

/** Whether it stands for one of the workspace's own environments, rather than for a file. */
function isName(source: Source): source is string {
  if (typeof source !== 'string' || /^[./\\]|:[/\\]|\.(json|ya?ml|bru|gz)$/i.test(source)) return false;
  return !existsSync(source) || statSync(source).isDirectory();
}

/** Makes the function that finds the named environment at each load. */
function chooser(wanted: string | undefined, { mayLackEnvironment }: WorkspaceOptions) {
  let wasFound = false;
  return (environments: Environment[]): { environment?: Environment; warning?: string } => {
    if (wanted === undefined) return {};
    const environment = environments.find(({ id, name }) => name === wanted || id === wanted);
    wasFound ||= environment !== undefined;
    if (environment) return { environment };
    if (environments.length === 0) {
      return { warning: `There is no file "${wanted}", and the workspace has no environments, so none is used.` };
    }
    const names = environments
      .slice(0, 20)
      .map(({ name }) => name)
      .join(', ');
    // After a renaming, requests must not start to go to the default, which could be production.
    if (mayLackEnvironment && !wasFound) {
      return { warning: `This workspace has no environment "${wanted}", so it keeps its default. It has: ${names}.` };
    }
    throw new PosternError(
      'environment_not_found',
      `There is no environment or file "${wanted}". Choose one of: ${names}.`,
    );
  };
}

/** A file that was named as an environment or as globals, in any format's shape. */
async function readEnvironments(text: string, file: string): Promise<Environment[]> {
  for (const format of await formatsOf({})) {
    const environment = await format.readEnvironment?.(text, file);
    if (environment) return [environment].flat();
  }
  const content = await (await import('../files/json-or-yaml')).parseJsonOrYaml(text, file);
  const postman = await import('../postman/environment');
  if (postman.isEnvironment(content)) return [postman.readEnvironment(content, file)];
  const easyPostman = await import('../easypostman/environments');
  if (easyPostman.isEnvironments(content)) return easyPostman.readEnvironments(content, file);
  // Pipelines start from `{}` and export over it. Any other key could be a variable that would go unread.
  if (isRecord(content) && Object.keys(content).every((key) => /^(id|name|_.*)$/.test(key))) {
    return [postman.readEnvironment({ ...content, values: [] }, file)];
  }
  throw new PosternError(
    'invalid_file',
    `${file} is neither an environment nor globals: it has no list of "values". Export it again from Postman.`,
  );
}
