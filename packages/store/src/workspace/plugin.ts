import { resolve } from 'node:path';
import {
  type Collection,
  type Dialect,
  type Folder,
  POSTMAN,
  PosternError,
  type SavedRequest,
} from '@postern/runner/model';
import * as z from 'zod';
import { type $ZodIssue, toDotPath } from 'zod/v4/core';
import { checkNesting } from '../files/limits';
import { sourceLabel } from '../files/url';
import { isRecord } from '../files/values';
import type { Contents, Format } from './format';

type Draft<T> = Omit<T, 'id' | 'name' | 'items' | 'dialect'> & { id?: string; name?: string };
type FolderDraft = Draft<Folder> & { items: (FolderDraft | Draft<SavedRequest>)[] };
type CollectionDraft = FolderDraft & { dialect?: Partial<Dialect> };

/** A format as a plugin writes it. Ids and names may be left out, and a dialect lists only where it is not Postman's. */
export type PluginFormat = Format<Omit<Contents, 'collections'> & { collections: CollectionDraft[] }>;

const text = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string());
const optional = <T extends z.ZodType>(schema: T) => schema.nullish().transform((value) => value ?? undefined);
const list = <T extends z.ZodType>(element: T) => optional(z.array(element));
const flag = optional(z.boolean());

const row = z.looseObject({ key: text, value: text.default(''), disabled: flag });
const variable = z.looseObject({ key: text, value: z.unknown().default(''), disabled: flag, secret: flag });
const sources = optional(z.preprocess((value) => [value].flat(), z.array(z.string())));

/** The kinds that are listed have their fields checked. The runner knows the others, and reports one that it does not. */
function kinds(key: string, shapes: Record<string, z.ZodRawShape>) {
  const schemas = new Map(Object.entries(shapes).map(([kind, shape]) => [kind, z.looseObject(shape)]));
  return z.looseObject({ [key]: z.string() }).transform((value, context) => {
    const result = schemas.get(String(value[key]))?.safeParse(value);
    for (const issue of result?.error?.issues ?? []) context.addIssue({ ...issue });
    return result?.data ?? value;
  });
}

const credentials = { username: text, password: text.default('') };
const parameters = { parameters: z.record(z.string(), text.optional()) };
const auth = kinds('type', {
  bearer: { token: text },
  basic: credentials,
  digest: credentials,
  apikey: { key: text, value: text, in: z.enum(['header', 'query', 'cookie']).default('header') },
  ...Object.fromEntries(['oauth1', 'oauth2', 'hawk', 'awsv4', 'jwt'].map((type) => [type, parameters])),
});
const body = kinds('mode', {
  raw: { text: z.string() },
  urlencoded: { fields: z.array(row) },
  formdata: { parts: z.array(row) },
  file: { path: z.string() },
  graphql: { query: z.string(), variables: optional(z.string()) },
});

const item = z.looseObject({
  id: text.default(''),
  name: text.default(''),
  description: optional(z.string()),
  tags: list(z.string()),
  scripts: optional(z.looseObject({ prerequest: sources, test: sources })),
  headers: list(row),
  variables: list(variable),
  auth: optional(auth),
  settings: optional(z.looseObject({})),
});
const request = item.extend({
  method: optional(z.string()),
  url: z.string(),
  disabledQuery: list(row),
  pathVariables: list(row),
  body: optional(body),
});
const folder = item.extend({ items: z.array(z.unknown()) });
const workspace = z.object({
  collections: z.array(z.looseObject({ items: z.array(z.unknown()), dialect: optional(z.looseObject({})) })).min(1),
  environments: list(z.looseObject({ id: optional(text), name: text, active: flag, variables: z.array(variable) })),
  globals: list(variable),
  warnings: list(z.string()),
  files: list(z.string()),
  selected: z.unknown().optional(),
});

const nothing = async () => undefined;

/** Makes a plugin's format behave as a built-in one: it gives the whole model, or an error that names it. */
export function checkedFormat(format: Format<unknown>, index: number): Format {
  const isNamed = isRecord(format) && typeof format.name === 'string' && format.name !== '';
  if (!isNamed || typeof format.detect !== 'function' || typeof format.load !== 'function') {
    const which = isNamed ? `The format "${format.name}"` : `Format ${index + 1}`;
    throw new PosternError('invalid_plugin', `${which} needs a name, and the functions detect and load. Correct it.`);
  }
  const { name, plugin } = format;
  const subject = `The format "${name}"${plugin ? ` of the plugin ${plugin}` : ''}`;

  async function guarded<T>(step: string, source: string, call: () => T | Promise<T>): Promise<T> {
    try {
      return await call();
    } catch (error) {
      if (error instanceof PosternError) throw error;
      const reason = (error instanceof Error ? error.message : String(error)).replaceAll(source, sourceLabel(source));
      const message = `${subject} failed to ${step} ${sourceLabel(source)}: ${reason}`;
      throw new PosternError('plugin_failed', message, { cause: error });
    }
  }

  return {
    name,
    async detect(source, context) {
      const claim: unknown = await guarded('detect', source, () => format.detect(source, context));
      if (!isRecord(claim)) return Boolean(claim);
      const { root, name } = claim;
      return { ...(typeof root === 'string' && { root: resolve(root) }), ...(typeof name === 'string' && { name }) };
    },
    find: (tree, context) =>
      guarded('search', tree.path, async () =>
        ((await format.find?.(tree, context)) ?? []).map((path) => resolve(tree.path, path)),
      ),
    async load(source, context) {
      const contents = checkContents(await guarded('load', source, () => format.load(source, context)), subject);
      if (!contents.files) return contents;
      const files = contents.files.map((file) => resolve(context.root, file));
      for (const file of files) await context.track(file, nothing);
      return { ...contents, files: context.kind === 'file' ? [...new Set([source, ...files])] : files };
    },
  };
}

function checkContents(loaded: unknown, subject: string): Contents {
  function check<T extends z.ZodType>(schema: T, value: unknown, place: PropertyKey[]): z.output<T> {
    const result = schema.safeParse(value);
    if (result.success) return result.data;
    const [{ path, message }] = result.error.issues as [$ZodIssue];
    const at = toDotPath([...place, ...path]) || 'the result of load';
    const problem = message.replace('Invalid input: ', '');
    throw new PosternError('invalid_plugin', `${subject} gave a wrong value as ${at}: ${problem}. Correct it.`);
  }

  const { collections, selected, ...rest } = check(workspace, loaded, []);
  let checkedSelected: unknown;

  function checkItem(value: unknown, place: PropertyKey[]): object {
    checkNesting(place.length / 2 - 1, subject);
    const checked = isRecord(value) && 'items' in value ? checkFolder(value, place) : check(request, value, place);
    if (value === selected) checkedSelected = checked;
    return checked;
  }

  function checkFolder(value: unknown, place: PropertyKey[]) {
    const { items, ...fields } = check(folder, value, place);
    return { ...fields, items: items.map((child, index) => checkItem(child, [...place, 'items', index])) };
  }

  const checked = collections.map(({ dialect, ...collection }, index) => ({
    ...checkItem(collection, ['collections', index]),
    dialect: { ...POSTMAN, ...dialect, scripts: { ...POSTMAN.scripts, ...(dialect?.scripts as object) } },
  }));
  return { ...rest, collections: checked as Collection[], selected: checkedSelected } as Contents;
}
