import { dirname } from 'node:path';
import { type Collection, PosternError, problemText, type Variable } from '@postern/runner/model';
import type { Contents, FormatContext } from '../workspace/format';
import { toCollection } from './collection';
import { type Document, readDocument } from './document';
import { NO_SETTINGS, type Settings, SettingsFinder } from './environments';

/** Reads `.http` files, each as a collection. In a folder, one that cannot be read is left out with a warning. */
export async function readWorkspace(files: string[], context: FormatContext): Promise<Contents> {
  const documents = new Map<string, Document | undefined>();
  const finder = new SettingsFinder(context);
  const warnings: string[] = [];

  async function documentOf(file: string): Promise<Document | undefined> {
    if (documents.has(file)) return documents.get(file);
    const document = await readDocument(file, context).catch((error) => {
      if (!(error instanceof PosternError) || (context.kind !== 'folder' && file === files[0])) throw error;
      warnings.push(error.message);
      return undefined;
    });
    for (const fault of document?.ignored ?? []) warnings.push(problemText({ file: document?.label ?? '', ...fault }));
    documents.set(file, document);
    return document;
  }

  /** The file's own document, and then all that it imports. */
  async function withImports(file: string): Promise<Document[]> {
    const paths = new Set([file]);
    for (const path of paths) for (const other of (await documentOf(path))?.imports ?? []) paths.add(other);
    return [...paths].flatMap((path) => documents.get(path) ?? []);
  }

  const collections: Collection[] = [];
  const users = new Map<Settings, string[]>();
  for (const file of files) {
    const [own, ...imports] = await withImports(file);
    if (!own || (own.entries.length === 0 && context.kind === 'folder')) continue;
    const settings = context.kind === 'other' ? NO_SETTINGS : await finder.of(dirname(file));
    const collection = toCollection(own, imports, settings);
    collections.push(collection);
    const ids = users.get(settings) ?? [];
    users.set(settings, ids);
    ids.push(collection.id);
  }
  return {
    collections,
    ...variablesOf(users),
    warnings: [...warnings, ...finder.warnings],
    files: context.kind === 'other' ? [] : [...documents.keys(), ...finder.files],
  };
}

/** Environments of one name are one. Where they come from several files, each variable keeps to its own requests. */
function variablesOf(users: Map<Settings, string[]>): Pick<Contents, 'environments' | 'globals'> {
  const environments = new Map<string, Variable[][]>();
  const globals: Variable[][] = [];
  for (const [settings, collections] of users) {
    const confined = (variables: Variable[]) =>
      users.size > 1 ? variables.map((each) => ({ collections, ...each })) : variables;
    globals.push(confined(settings.shared));
    for (const [name, variables] of settings.environments) {
      environments.set(name, [...(environments.get(name) ?? []), confined(variables)]);
    }
  }
  return {
    environments: [...environments].map(([name, lists]) => ({ name, variables: lists.flat() })),
    globals: globals.flat(),
  };
}
