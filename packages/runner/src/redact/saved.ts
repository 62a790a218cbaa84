import { credentialsOf } from '../auth/credentials';
import type { Collection, Item, Variable, Workspace } from '../model/collection';
import type { Row } from '../model/request';
import { isFolder } from '../model/tree';
import { variableText } from '../variables/template';

type IsSensitive = (name: string) => boolean;

/** A text that is one variable, perhaps after a scheme such as `Bearer`. */
const ONE_VARIABLE = /^\s*(?:\S+ )?\{\{([^{}]+)\}\}\s*$/;

const itemsOf = (item: Item): Item[] => (isFolder(item) ? [item, ...item.items.flatMap(itemsOf)] : [item]);

const authFieldsOf = ({ auth }: Item) => (auth ? credentialsOf(auth) : []);

/** `name={{variable}}` in a URL or a form, and the same in JSON or XML. */
const NAMED_VARIABLE = /(?<![\w.-])([\w.-]{1,80})["']? {0,8}[=:>] {0,8}["']?\{\{([^{}]{1,200})\}\}(?=["'&<\s,}]|$)/g;

/** The variables that fill a credential of auth or a sensitive field, and so are secrets whatever they are called. */
export function credentialVariables(collection: Collection, isSensitive: IsSensitive): Set<string> {
  const names = new Set<string>();
  for (const item of itemsOf(collection)) {
    const rows = rowsOf(item).flatMap(({ key, value }) => (isSensitive(key) ? value : []));
    for (const field of [...authFieldsOf(item), ...rows]) names.add(ONE_VARIABLE.exec(field)?.[1] ?? '');
    for (const text of textsOf(item).filter((each) => each.includes('{{'))) {
      for (const [, key = '', name = ''] of text.matchAll(NAMED_VARIABLE)) if (isSensitive(key)) names.add(name);
    }
  }
  names.delete('');
  return names;
}

/** The password in a header's `Basic` credentials, or the user name if that stands for a key. */
export function basicPassword(value: string): string | undefined {
  const [, encoded] = /^\s*Basic +([\w+/-]+={0,2})\s*$/i.exec(value) ?? [];
  const [, user, password] = /^([^:]*):(.*)$/.exec(Buffer.from(encoded ?? '', 'base64').toString()) ?? [];
  return password || user;
}

/** What a workspace has saved that is, or may hold, a secret. */
export interface Saved {
  secrets: Set<string>;
  /** Headers, parameters and form fields with sensitive names. */
  fields: Row[];
  /** URLs, bodies and other values. */
  texts: Set<string>;
  scripts: Set<string>;
}

function rowsOf(item: Item): Row[] {
  if (isFolder(item)) return item.headers ?? [];
  const { headers = [], pathVariables = [], disabledQuery = [], body } = item;
  const fields = body?.mode === 'urlencoded' ? body.fields : [];
  const parts = body?.mode === 'formdata' ? body.parts.filter(({ file }) => !file) : [];
  return [...headers, ...pathVariables, ...disabledQuery, ...fields, ...parts];
}

function textsOf(item: Item): string[] {
  if (isFolder(item)) return [];
  const { url, body, messages = [] } = item;
  const inBody =
    body?.mode === 'raw' ? [body.text] : body?.mode === 'graphql' ? [body.query, body.variables ?? ''] : [];
  return [url, ...inBody, ...messages.map(({ data }) => data)];
}

/** Of every environment, folder and request, since a server may echo any of them. */
export function savedIn({ collections, environments, globals }: Workspace, isSensitive: IsSensitive): Saved {
  const items = collections.flatMap((collection) => [...itemsOf(collection), ...(collection.imported ?? [])]);
  const credentials = new Set(collections.flatMap((collection) => [...credentialVariables(collection, isSensitive)]));
  const saved: Saved = { secrets: new Set(), fields: [], texts: new Set(items.flatMap(textsOf)), scripts: new Set() };
  const owners = [...environments, ...items] as { variables?: Variable[] }[];
  const embedded = collections.map(({ embeddedValues = [] }) => embeddedValues);
  for (const { key, value, secret } of [
    globals,
    ...embedded,
    ...owners.map(({ variables = [] }) => variables),
  ].flat()) {
    (secret || credentials.has(key) || isSensitive(key) ? saved.secrets : saved.texts).add(variableText(value));
  }
  for (const item of items) {
    for (const field of authFieldsOf(item)) if (!field.includes('{{')) saved.secrets.add(field);
    for (const source of Object.values(item.scripts ?? {}).flat()) saved.scripts.add(source);
    for (const row of rowsOf(item)) {
      if (isSensitive(row.key)) saved.fields.push(row);
      else saved.texts.add(row.value);
    }
  }
  return saved;
}
