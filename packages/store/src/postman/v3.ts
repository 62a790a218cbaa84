import type { Folder, SavedMessage, SavedRequest } from '@postern/runner/model';
import * as z from 'zod';
import { fieldsOf, flag, keyword, listOf, mapAsRows, number, readFields, text } from '../files/fields';
import { auth } from './auth';
import { body, LANGUAGE_TYPES } from './body';
import { anyText, pairsOf, row, variables } from './rows';
import { groupScripts } from './scripts';
import { settings } from './settings';
import { joinQuery, queryParameters, withQuery } from './url';

/** An item with the number that places it among its siblings. */
export interface Ordered<T> {
  order?: number;
  item: T;
}

/** Gives the text of a script that is saved in a file of its own. */
export type ReadScript = (path: string) => Promise<string>;

/** Gives the messages that are saved in a folder. */
export type ReadMessages = (folder: string) => Promise<SavedMessage[]>;

const PHASES = new Map([
  ['beforerequest', 'prerequest'],
  ['beforequery', 'prerequest'],
  ['afterresponse', 'test'],
]);

const PROTOCOLS = new Map([
  ['grpc', 'gRPC'],
  ['socket.io', 'Socket.IO'],
]);

/** In v3 a map is always a map, also when it has the keys `key` and `value`. */
const pairs = <T extends z.ZodType>(list: T) => z.preprocess(mapAsRows, list);

const common = {
  id: text,
  name: text,
  description: text.catch(''),
  order: number,
  auth: auth.optional(),
  scripts: listOf(z.object({ type: keyword, code: text, src: text })),
};

const definitionFields = fieldsOf({ ...common, variables: pairs(variables), settings });

// The early dialect has `type` for `$kind`.
const kindFields = z.object({ $kind: keyword, type: keyword }, 'expected the fields of a request');
const otherRequestFields = z.object({ ...common, url: text.catch('') });
const httpFields = otherRequestFields.extend({
  url: text,
  method: keyword,
  headers: pairs(pairsOf(row)),
  queryParams: pairs(queryParameters),
  pathVariables: pairs(pairsOf(row)),
  body: z.preprocess(asVersion2Body, body).optional(),
  settings: settings.optional(),
});

const webSocketFields = httpFields.pick({ url: true, headers: true, queryParams: true }).extend({
  ...common,
  messages: text.catch(''),
  settings: fieldsOf({ handshakeTimeout: number, strictSSL: flag }),
});

const messageFields = z.object(
  { name: text, order: number, content: anyText, contentType: keyword },
  'expected the fields of a message',
);

const typedBody = z.object({ type: keyword, content: z.unknown().optional() });

function asVersion2Body(saved: unknown): unknown {
  const typed = typedBody.safeParse(saved).data;
  if (!typed?.type) return saved;
  const { type, content } = typed;
  if (LANGUAGE_TYPES.has(type)) return { mode: 'raw', raw: content, options: { raw: { language: type } } };
  return { mode: type, [type]: type === 'urlencoded' ? mapAsRows(content) : content };
}

type CommonFields = Omit<z.output<typeof otherRequestFields>, 'url'>;

async function readCommon(
  { id, name, description, auth, scripts }: CommonFields,
  stem: string,
  readScript: ReadScript,
) {
  // A definition's scripts name the protocol that they are for.
  const saved = scripts.map(async ({ type, code, src }) => ({
    phase: PHASES.get(type.replace(/^http:/, '')),
    source: code || (src && (await readScript(src))),
  }));
  return { id, name: name || stem, description, auth, scripts: groupScripts(await Promise.all(saved)) };
}

/** The `definition.yaml` of a collection or folder, whose name defaults to `stem`. */
export async function readDefinition(
  yaml: unknown,
  file: string,
  stem: string,
  readScript: ReadScript,
): Promise<Ordered<Omit<Folder, 'items'>>> {
  const { order, variables, settings, ...fields } = readFields(definitionFields, yaml, file);
  return { order, item: { ...(await readCommon({ ...fields, order }, stem, readScript)), variables, settings } };
}

/** A `*.request.yaml`, whose name defaults to `stem`. */
export async function readRequest(
  yaml: unknown,
  file: string,
  stem: string,
  readScript: ReadScript,
  readMessages: ReadMessages,
): Promise<Ordered<SavedRequest>> {
  const { $kind, type } = readFields(kindFields, yaml, file);
  const kind = ($kind || type || 'http').replace(/-request$/, '');
  if (kind === 'websocket') {
    const { url, queryParams, headers, messages, settings, ...fields } = readFields(webSocketFields, yaml, file);
    const { query, disabledQuery } = joinQuery(queryParams);
    const item = {
      ...(await readCommon(fields, stem, readScript)),
      protocol: 'WebSocket',
      url: withQuery(url, query),
      disabledQuery,
      headers: headers.filter(({ key }) => key),
      messages: messages ? await readMessages(messages) : [],
      settings: { timeoutMs: settings.handshakeTimeout, verifyTls: settings.strictSSL },
    };
    return { order: fields.order, item };
  }
  if (kind !== 'http' && kind !== 'graphql') {
    const fields = readFields(otherRequestFields, yaml, file);
    const protocol = PROTOCOLS.get(kind) ?? kind.toUpperCase();
    return {
      order: fields.order,
      item: { ...(await readCommon(fields, stem, readScript)), url: fields.url, protocol },
    };
  }

  const http =
    kind === 'http' ? yaml : { ...(yaml as object), method: 'POST', body: { mode: 'graphql', graphql: yaml } };
  const fields = readFields(httpFields, http, file);
  const { query, disabledQuery } = joinQuery(fields.queryParams);
  const { body, pathVariables } = fields;
  const item = {
    method: fields.method.toUpperCase() || 'GET',
    ...(await readCommon(fields, stem, readScript)),
    url: withQuery(fields.url, query),
    disabledQuery,
    pathVariables,
    headers: fields.headers.filter(({ key }) => key),
    body,
    // v3 has no switch for pruning: a body that is saved is meant to be sent.
    settings: { ...(body && { alwaysSendBody: true }), ...fields.settings },
  };
  return { order: fields.order, item };
}

/** A `*.message.yaml`, whose name defaults to `stem`. */
export function readMessage(yaml: unknown, file: string, stem: string): Ordered<SavedMessage & { name: string }> {
  const { name, order, content, contentType } = readFields(messageFields, yaml, file);
  const encoding = contentType === 'hex' || contentType === 'base64' ? contentType : undefined;
  return { order, item: { name: name || stem, data: content, encoding } };
}
