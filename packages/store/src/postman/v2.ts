import { basename } from 'node:path';
import { type Collection, type Folder, type Item, POSTMAN, PosternError } from '@postern/runner/model';
import * as z from 'zod';
import { fieldsOf, flag, keyword, listOf, readFields, text } from '../files/fields';
import { checkNesting } from '../files/limits';
import { isRecord } from '../files/values';
import { auth } from './auth';
import { body } from './body';
import { pairsOf, row, variables } from './rows';
import { groupScripts } from './scripts';
import { settings } from './settings';
import { url } from './url';

const description = z.transform((saved: unknown) => {
  const content = isRecord(saved) ? saved.content : saved;
  return typeof content === 'string' ? content : '';
});

const script = listOf(text, (saved) => (isRecord(saved) ? saved.exec : saved));

const events = listOf(z.object({ listen: keyword, disabled: flag, script })).transform((list) =>
  groupScripts(
    list
      .filter(({ disabled }) => !disabled)
      .map(({ listen, script }) => ({ phase: listen, source: script.join('\n') })),
  ),
);

/** Headers may also be `Name: value` lines, in one text or in a list. */
const headers = z.preprocess((saved) => {
  const list = typeof saved === 'string' ? saved.split(/\r?\n/).filter((line) => /^\S+:/.test(line)) : saved;
  if (!Array.isArray(list)) return list;
  return list.map((header) => {
    if (typeof header !== 'string') return header;
    const [key = '', ...value] = header.split(':');
    return { key: key.trim(), value: value.join(':').trim() };
  });
}, pairsOf(row));

const itemFields = z.object({
  id: text,
  _postman_id: text,
  name: text,
  description,
  event: events,
  protocolProfileBehavior: settings.optional(),
});

const folderFields = itemFields.extend({
  auth,
  item: listOf(z.custom<Record<string, unknown>>(isRecord, 'expected an object')),
});

const requestFields = itemFields.extend({
  request: fieldsOf(
    { method: keyword, url, header: headers, body: body.optional(), auth: auth.optional(), description },
    (url) => ({ url }),
  ),
});

// Only the collection has variables: newman ignores those of a folder.
const collectionFields = z.object({ variable: variables });

/** Postman's API wraps the export. */
function unwrap(json: unknown): Record<string, unknown> {
  if (!isRecord(json)) return {};
  return isRecord(json.collection) ? json.collection : json;
}

export function isFirstFormat(json: unknown): boolean {
  const { requests, order, item } = unwrap(json);
  return Array.isArray(requests) && Array.isArray(order) && !item;
}

export function firstFormatAdvice(file: string): string {
  return (
    `${file} is a Postman v1 collection. Export it again as v2.1, or convert it: ` +
    'npx postman-collection-transformer convert -i OLD.json -o NEW.json -j 1.0.0 -p 2.1.0'
  );
}

/** Strict enough to tell a collection from the other JSON in a folder, such as a report of newman's. */
export function isCollection(json: unknown, file: string): boolean {
  const { item, info } = unwrap(json);
  if (!item || (isRecord(json) && 'run' in json)) return false;
  return (
    isRecord(info) ||
    /collection/i.test(basename(file)) ||
    [item].flat().some((each) => isRecord(each) && 'request' in each)
  );
}

/** A collection in format 2.0 or 2.1. An id that is not saved is left empty. */
export function readCollection(json: unknown, file: string): Collection {
  if (isFirstFormat(json)) throw new PosternError('unsupported_format', firstFormatAdvice(file));
  const root = unwrap(json);
  if (!root.item) {
    throw new PosternError('invalid_file', `${file} is not a Postman collection: it has no "item". Export it as v2.1.`);
  }

  function readFolder(node: Record<string, unknown>, parents: unknown[]): Folder {
    checkNesting(parents.length, file);
    const names = [...parents, node.name];
    const fields = readFields(folderFields, node, file, names);
    const items = fields.item.map((child) => (child.item ? readFolder(child, names) : readRequest(child, names)));
    return { ...readItem(fields), auth: fields.auth, items };
  }

  function readRequest(node: Record<string, unknown>, parents: unknown[]): Item {
    const fields = readFields(requestFields, node, file, [...parents, node.name]);
    const { request } = fields;
    return {
      method: request.method.toUpperCase() || 'GET',
      ...readItem(fields),
      description: request.description || fields.description,
      ...request.url,
      headers: request.header.filter(({ key }) => key),
      body: request.body,
      auth: request.auth,
    };
  }

  const { id, _postman_id, name, description } = { ...root, ...(isRecord(root.info) && root.info) };
  const stem = basename(file).replace(/(\.postman_collection)?\.json(\.gz)?$/i, '');
  const folder = readFolder({ ...root, id, _postman_id, name: name || stem, description }, []);
  return { ...folder, variables: readFields(collectionFields, root, file).variable, dialect: POSTMAN };
}

function readItem({ id, _postman_id, name, description, event, protocolProfileBehavior }: z.output<typeof itemFields>) {
  return { id: id || _postman_id, name, description, scripts: event, settings: protocolProfileBehavior };
}
