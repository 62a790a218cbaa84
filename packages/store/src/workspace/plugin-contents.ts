import {
  type Auth,
  type Body,
  type Collection,
  type Folder,
  POSTMAN,
  PosternError,
  type SavedRequest,
  type Scripts,
} from '@postern/runner/model';
import * as z from 'zod';
import { type $ZodIssue, toDotPath } from 'zod/v4/core';
import { checkNesting } from '../files/limits';
import { isRecord } from '../files/values';
import type { Contents } from './format';

/** Every field of a type, so that none can be added to the model and forgotten here. */
type Shape<T> = Record<keyof T, z.ZodType>;

const text = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string());
const optional = <T extends z.ZodType>(schema: T) => schema.nullish().transform((value) => value ?? undefined);
const list = <T extends z.ZodType>(element: T) => optional(z.array(element));
const flag = optional(z.boolean());

const row = z.looseObject({ key: text, value: text.default(''), disabled: flag });
const variable = z.looseObject({ key: text, value: z.unknown().default(''), disabled: flag, secret: flag });
const sources = optional(z.preprocess((value) => [value].flat(), z.array(z.string())));

const unchecked = z.unknown().optional();

function kinds(key: string, shapes: Record<string, z.ZodRawShape>) {
  const schemas = new Map(Object.entries(shapes).map(([kind, shape]) => [kind, z.looseObject(shape)]));
  return z.looseObject({ [key]: z.enum(Object.keys(shapes)) }).transform((value, context) => {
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
  oauth1: parameters,
  oauth2: parameters,
  hawk: parameters,
  awsv4: parameters,
  jwt: parameters,
  none: {},
  unsupported: { name: text },
} satisfies Record<Auth['type'], z.ZodRawShape>);
const body = kinds('mode', {
  raw: { text: z.string() },
  urlencoded: { fields: z.array(row) },
  formdata: { parts: z.array(row) },
  file: { path: z.string() },
  graphql: { query: z.string(), variables: optional(z.string()) },
} satisfies Record<Body['mode'], z.ZodRawShape>);

const scripts = z.looseObject({
  prerequest: sources,
  capture: sources,
  postResponse: sources,
  assertions: sources,
  test: sources,
} satisfies Shape<Scripts>);

const item = {
  id: text.default(''),
  name: text.default(''),
  description: optional(z.string()),
  tags: list(z.string()),
  scripts: optional(scripts),
  headers: list(row),
  variables: list(variable),
  auth: optional(auth),
  settings: optional(z.looseObject({})),
};
const request = z.looseObject({
  ...item,
  protocol: optional(z.string()),
  method: optional(z.string()),
  url: z.string(),
  disabledQuery: list(row),
  encodedQuery: list(z.string()),
  pathVariables: list(row),
  body: optional(body),
  messages: list(z.looseObject({ data: z.string() })),
  disabled: flag,
  problem: unchecked,
  captures: unchecked,
  prompts: list(z.string()),
  needs: list(z.string()),
} satisfies Shape<SavedRequest>);
const folder = z.looseObject({ ...item, items: z.array(z.unknown()) } satisfies Shape<Folder>);
const collection = folder.extend({
  dialect: optional(z.looseObject({})),
  dotenv: optional(z.record(z.string(), text)),
  embeddedValues: list(variable),
  cookies: unchecked,
  network: unchecked,
  imported: unchecked,
} satisfies Shape<Omit<Collection, keyof Folder>>);
const workspace = z.object({
  collections: z.array(z.unknown()).min(1),
  environments: list(z.looseObject({ id: optional(text), name: text, active: flag, variables: z.array(variable) })),
  globals: list(variable),
  warnings: list(z.string()),
  files: list(z.string()),
  selected: unchecked,
});

/** What a plugin's `load` gave, as the whole model. `subject` names the plugin. */
export function checkContents(loaded: unknown, subject: string): Contents {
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
  /** By field, with its first place. */
  const unknownFields = new Map<string, string>();

  function noteUnknown(value: object | undefined, { shape }: Pick<z.ZodObject, 'shape'>, place: PropertyKey[]) {
    for (const key of Object.keys(value ?? {})) {
      if (!Object.hasOwn(shape, key) && !unknownFields.has(key)) unknownFields.set(key, toDotPath([...place, key]));
    }
  }

  function checkItem<T extends { scripts?: object }>(
    schema: z.ZodType<T> & Pick<z.ZodObject, 'shape'>,
    value: unknown,
    place: PropertyKey[],
  ) {
    checkNesting(place.length / 2 - 1, subject);
    const checked = check<z.ZodType<T>>(schema, value, place);
    noteUnknown(checked, schema, place);
    noteUnknown(checked.scripts, scripts, [...place, 'scripts']);
    if (value === selected) checkedSelected = checked;
    return checked;
  }

  function checkChildren(items: unknown[], place: PropertyKey[]): object[] {
    return items.map((child, index) => {
      const at = [...place, 'items', index];
      if (!(isRecord(child) && 'items' in child)) return checkItem(request, child, at);
      const checked = checkItem(folder, child, at);
      return Object.assign(checked, { items: checkChildren(checked.items, at) });
    });
  }

  const checked = collections.map((value, index) => {
    const place = ['collections', index];
    const { dialect, items, ...fields } = checkItem(collection, value, place);
    return {
      ...fields,
      items: checkChildren(items, place),
      dialect: { ...POSTMAN, ...dialect, scripts: { ...POSTMAN.scripts, ...(dialect?.scripts as object) } },
    };
  });
  const warnings = [
    ...(rest.warnings ?? []),
    ...[...unknownFields.values()].map((at) => `${subject} gave ${at}, which is no field of the model and is ignored.`),
  ];
  return { ...rest, warnings, collections: checked as Collection[], selected: checkedSelected } as Contents;
}
