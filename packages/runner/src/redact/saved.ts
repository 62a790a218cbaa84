import { credentialsOf } from '../auth/credentials';
import type { Collection, Item, Workspace } from '../model/collection';
import { isFolder } from '../model/tree';
import { variableText } from '../variables/template';

type IsSensitive = (name: string) => boolean;

/** A text that is one variable, perhaps after a scheme such as `Bearer`. */
const ONE_VARIABLE = /^\s*(?:\S+ )?\{\{([^{}]+)\}\}\s*$/;

const itemsOf = (item: Item): Item[] => (isFolder(item) ? [item, ...item.items.flatMap(itemsOf)] : [item]);

const authFieldsOf = ({ auth }: Item) => (auth ? credentialsOf(auth) : []);

/** The variables that fill a credential of auth or a sensitive header, and so are secrets whatever they are called. */
export function credentialVariables(collection: Collection, isSensitive: IsSensitive): Set<string> {
  const fields = itemsOf(collection).flatMap((item) => [
    ...authFieldsOf(item),
    ...(item.headers ?? []).flatMap(({ key, value }) => (isSensitive(key) ? value : [])),
  ]);
  return new Set(fields.flatMap((field) => ONE_VARIABLE.exec(field)?.[1] ?? []));
}

/** Of every environment, folder and collection, since a server may echo any of them. */
export function savedSecrets({ collections, environments, globals }: Workspace, isSensitive: IsSensitive): Set<string> {
  const items = collections.flatMap(itemsOf);
  const credentials = new Set(collections.flatMap((collection) => [...credentialVariables(collection, isSensitive)]));
  const variables = [globals, ...[...environments, ...items.filter(isFolder)].map((owner) => owner.variables ?? [])];
  variables.push(...collections.map(({ embeddedValues = [] }) => embeddedValues));
  const values = variables
    .flat()
    .filter(({ key, secret }) => secret || credentials.has(key) || isSensitive(key))
    .map(({ value }) => variableText(value));
  return new Set([...values, ...items.flatMap(authFieldsOf).filter((field) => !field.includes('{{'))]);
}
