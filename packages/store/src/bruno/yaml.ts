// The OpenCollection YAML layout.
import { type Body, PosternError, type Row } from '@postern/runner/model';
import * as z from 'zod';
import { fieldsOf, flag, keyword, listOf, number, optionalText, readFields, text } from '../files/fields';
import { parseJsonOrYaml } from '../files/json-or-yaml';
import { asText, isRecord } from '../files/values';
import { type AuthFields, additionalParameters, toAuth, whyUnusable } from './auth';
import {
  asCalls,
  asMessages,
  type Definition,
  type Fault,
  type Layout,
  METHOD,
  NO_GRPC,
  RAW_TYPES,
  type SavedEnvironment,
  typedValue,
  UNKNOWN_BODY,
  UNKNOWN_METHOD,
  withContentType,
} from './layout';

/** Stands for the file in messages, since a problem names its file by itself. */
const THE_FILE = 'The file';
const REQUEST_KINDS = ['http', 'graphql', 'websocket', 'grpc'] as const;
const LOOKS_LIKE_REQUEST = /^\W?(?:info|http|graphql|websocket|grpc):/m;

const anything = z.unknown().optional();
const record = (value: unknown) => (isRecord(value) ? value : {});
const docs = z.preprocess((saved) => (isRecord(saved) ? saved.content : saved), optionalText);
const rowFields = { name: text, value: text, disabled: flag };
const toRow = ({ name, value, disabled }: { name: string; value: string; disabled?: boolean }): Row => ({
  key: name,
  value,
  ...(disabled && { disabled }),
});
const rows = listOf(z.object(rowFields).transform(toRow));

/** Without quotes, YAML reads `{{a}}` as a map whose key is a map. */
const isQuoted = (value: unknown) => !Object.hasOwn(record(value), '[object Object]');

const variables = listOf(
  z
    .object({
      name: text,
      value: anything.refine(isQuoted, 'a {{placeholder}} needs quotes'),
      disabled: flag,
      enabled: flag,
      secret: flag,
    })
    .transform(({ name, value, disabled, enabled, secret }) => ({
      key: name,
      value: variableValue(value),
      // An environment that Bruno has exported as JSON says `enabled`.
      ...((disabled || enabled === false) && { disabled: true }),
      ...(secret && { secret }),
    })),
);

/** Text, unless it is `{type, data}`. */
function variableValue(saved: unknown): unknown {
  const asSaved = (value: unknown) =>
    typeof value === 'object' && value ? JSON.stringify(value) : String(value ?? '');
  return isRecord(saved) && 'data' in saved ? typedValue(asSaved(saved.data), asText(saved.type)) : asSaved(saved);
}

/** The `request` of a folder, and the `runtime` of a request. */
const shared = fieldsOf({
  headers: rows,
  auth: anything,
  variables,
  scripts: listOf(z.object({ type: keyword, code: text })),
  actions: listOf(
    z.object({
      type: keyword,
      phase: keyword,
      selector: fieldsOf({ expression: text }),
      variable: fieldsOf({ name: text }),
      disabled: flag,
    }),
  ),
  assertions: listOf(z.object({ expression: text, operator: text, value: text, disabled: flag })),
});

const details = fieldsOf({
  method: keyword,
  url: text,
  headers: rows,
  params: listOf(z.object({ ...rowFields, type: keyword })),
  auth: anything,
  body: anything,
  message: anything,
});

const info = fieldsOf({ name: optionalText, type: keyword, seq: number, tags: listOf(text) });

const folderFile = fieldsOf({ info, request: shared, docs, items: z.array(z.unknown()).nullish() });

const requestFile = z.object({
  info,
  http: details,
  graphql: details,
  websocket: details,
  grpc: details,
  runtime: shared,
  docs,
  settings: fieldsOf({
    encodeUrl: flag,
    timeout: optionalText,
    followRedirects: flag,
    maxRedirects: optionalText,
    omitHeaders: listOf(keyword),
  }),
});

const environmentFile = fieldsOf({ name: optionalText, extends: listOf(text), variables });

const collectionFile = fieldsOf({
  config: fieldsOf({ clientCertificates: listOf(z.unknown()), environments: listOf(environmentFile) }),
  extensions: fieldsOf({
    bruno: fieldsOf({
      ignore: listOf(text),
      scripts: fieldsOf({ flow: keyword }),
      presets: fieldsOf({ defaultEnvironment: optionalText }),
    }),
  }),
});

const placedRows = listOf(z.object({ ...rowFields, placement: keyword }));
const additionalRequests = fieldsOf({
  authorizationRequest: placedRows,
  accessTokenRequest: placedRows,
  refreshTokenRequest: placedRows,
});

const bodies = {
  raw: z.object({ data: text }),
  form: z.object({ data: rows }),
  multipart: z.object({
    data: listOf(z.object({ ...rowFields, value: listOf(text), type: keyword, contentType: optionalText })),
  }),
  file: z.object({ data: listOf(z.object({ filePath: text, contentType: optionalText, selected: flag })) }),
  graphql: fieldsOf({ query: text, variables: text }),
  messages: listOf(z.object({ data: text, selected: flag, message: fieldsOf({ data: optionalText }) })),
};

/** Makes the fault at the first line that has a key. */
type Locate = (key: string, message: string) => Fault;

function locator(source: string): Locate {
  return (key, message) => {
    const offset = Math.max(0, source.search(new RegExp(`^[ \\t]{0,8}${key}:`, 'm')));
    return { message, line: source.slice(0, offset).split('\n').length };
  };
}

function readAuth(saved: unknown) {
  if (!isRecord(saved)) return toAuth(readFields(keyword, saved, THE_FILE, ['auth']), {});
  const { credentials, resourceOwner, tokenConfig, privateKey, flow } = saved;
  const placement = record(record(tokenConfig).placement);
  const extras = readFields(additionalRequests, saved.additionalParameters, THE_FILE, ['auth']);
  const keyIsFile = record(privateKey).type === 'file';
  const flat = {
    ...saved,
    ...record(resourceOwner),
    ...record(credentials),
    grantType: flow === 'resource_owner_password_credentials' ? 'password' : flow,
    credentialsPlacement: record(credentials).placement,
    tokenPlacement: 'query' in placement ? 'url' : 'header',
    tokenQueryKey: placement.query,
    tokenHeaderPrefix: placement.header,
    tokenSecret: saved.accessTokenSecret,
    privateKey: keyIsFile ? '@file()' : (record(privateKey).value ?? privateKey),
  };
  // A .bru file spells most of the same names in snake case.
  const fields: AuthFields = additionalParameters((request, place) =>
    ({ auth: extras.authorizationRequest, token: extras.accessTokenRequest, refresh: extras.refreshTokenRequest })[
      request
    ]
      .filter((row) => (row.placement || 'body') === place)
      .map(toRow),
  );
  for (const [name, value] of Object.entries(flat)) {
    const written = typeof value === 'boolean' ? String(value) : asText(value);
    fields[name] = written;
    fields[name.replace(/[A-Z]/g, '_$&').toLowerCase()] = written;
  }
  return toAuth(readFields(keyword, saved.type, THE_FILE, ['auth']), fields);
}

function readCommon(
  file: Pick<z.output<typeof folderFile>, 'info' | 'docs'>,
  { headers, auth: savedAuth, variables, scripts, actions, assertions }: z.output<typeof shared>,
  locate: Locate,
): Definition {
  const auth = readAuth(savedAuth);
  const unusable = whyUnusable(auth);
  const code = (wanted: string) => scripts.filter(({ type }) => type === wanted).map((script) => script.code);
  const captures = actions
    .filter(({ type, phase }) => type === 'set-variable' && phase === 'after-response')
    .map(({ variable, selector, disabled }) => ({ key: variable.name, value: selector.expression, disabled }));
  const checks = assertions.map(({ expression, operator, value, disabled }) => ({
    key: expression,
    value: `${operator} ${value}`.trim(),
    disabled,
  }));
  return {
    name: file.info.name,
    seq: file.info.seq,
    tags: file.info.tags,
    description: file.docs,
    url: '',
    headers,
    auth,
    variables,
    scripts: {
      prerequest: code('before-request'),
      capture: asCalls('capture', captures),
      postResponse: code('after-response'),
      assertions: asCalls('assert', checks),
      test: code('tests'),
    },
    authFault: unusable ? locate('auth', unusable) : undefined,
    mayPrompt: true,
  };
}

function toFolder(content: unknown, locate: Locate): Definition {
  const file = readFields(folderFile, content, THE_FILE);
  const items = file.items?.flatMap((item) => toItem(item) ?? []);
  return { ...readCommon(file, file.request, locate), items };
}

/** A folder or request inside a bundled collection, where no line is known. */
function toItem(content: unknown): Definition | undefined {
  const locate: Locate = (_key, message) => ({ message });
  try {
    if (record(record(content).info).type !== 'folder') return toRequest(content, locate);
    const folder = toFolder(content, locate);
    return { ...folder, items: folder.items ?? [] };
  } catch (error) {
    return { ...named(content), fault: faultOf(error, locate) };
  }
}

function toRequest(content: unknown, locate: Locate): Definition | undefined {
  const saved = record(content);
  const type = asText(record(saved.info).type)?.toLowerCase();
  // A type that is misspelt must not make a request disappear.
  const kind =
    REQUEST_KINDS.find((each) => each === type) ?? REQUEST_KINDS.find((each) => record(saved[each]).url !== undefined);
  if (!kind) return undefined;

  const file = readFields(requestFile, content, THE_FILE);
  const { method, url, headers, params, auth, body, message } = file[kind];
  const { encodeUrl, followRedirects, omitHeaders, timeout, maxRedirects: limit } = file.settings;
  const maxRedirects = /^\d+$/.test(limit ?? '') ? Number(limit) : undefined;
  const request: Definition = {
    // The first version of the layout kept auth in `runtime`.
    ...readCommon(file, { ...file.runtime, headers, auth: auth ?? file.runtime.auth }, locate),
    url,
    pathVariables: params.filter((param) => param.type === 'path').map(toRow),
    disabledQuery: params.filter((param) => param.type !== 'path' && param.disabled).map(toRow),
    settings: {
      encodeUrl: (encodeUrl ?? Boolean(saved.settings)) || undefined,
      followRedirects: maxRedirects === 0 ? false : followRedirects,
      maxRedirects,
      timeoutMs: Number(timeout) > 0 ? Number(timeout) : undefined,
      omitHeaders,
    },
  };
  if (kind !== 'grpc' && method && !METHOD.test(method.toUpperCase())) request.fault = locate('method', UNKNOWN_METHOD);
  switch (kind) {
    case 'grpc':
      return { ...request, protocol: 'gRPC', fault: locate(kind, NO_GRPC) };
    case 'websocket': {
      const drafts = readFields(bodies.messages, message, THE_FILE, ['message']);
      const messages = asMessages(drafts.map((each) => ({ ...each, data: each.message.data ?? each.data })));
      return { ...request, protocol: 'WebSocket', messages };
    }
    case 'graphql': {
      const { query, variables } = readFields(bodies.graphql, body, THE_FILE, ['body']);
      const sent: Body = { mode: 'graphql', query, variables: variables.trim() || '{}' };
      return { ...request, method: (method || 'POST').toUpperCase(), body: sent };
    }
    default:
      return { ...request, method: (method || 'GET').toUpperCase(), ...readBody(body, headers, locate) };
  }
}

function readBody(saved: unknown, headers: Row[], locate: Locate): Partial<Definition> {
  const read = <T extends z.ZodType>(schema: T) => readFields(schema, saved, THE_FILE, ['body']);
  const { type } = read(fieldsOf({ type: keyword }, (written) => ({ type: written })));
  const contentType = RAW_TYPES.get(type);
  if (contentType) return { body: { mode: 'raw', text: read(bodies.raw).data, contentType } };
  switch (type) {
    case '':
    case 'none':
      return {};
    case 'form-urlencoded':
      return { body: { mode: 'urlencoded', fields: read(bodies.form).data } };
    case 'multipart-form': {
      const parts = read(bodies.multipart).data.flatMap(({ value, type, contentType, ...row }) =>
        type === 'file'
          ? value.filter(Boolean).map((path) => ({ ...toRow({ ...row, value: path }), contentType, file: true }))
          : { ...toRow({ ...row, value: value.join(',') }), contentType },
      );
      return { body: { mode: 'formdata', parts } };
    }
    case 'file': {
      const file = read(bodies.file).data.find(({ selected }) => selected);
      return {
        body: file && { mode: 'file', path: file.filePath },
        headers: withContentType(headers, file?.contentType),
      };
    }
    default:
      return { fault: locate('body', UNKNOWN_BODY) };
  }
}

/** What can still be listed of something that cannot be read. */
function named(content: unknown): Definition {
  const { name, seq } = record(record(content).info);
  return { name: asText(name), seq: Number(asText(seq)) || undefined, url: '' };
}

function faultOf(error: unknown, locate: Locate): Fault {
  if (!(error instanceof PosternError)) throw error;
  const { message } = error;
  const [, line] = / at line (\d+)/.exec(message) ?? [];
  const [, owner, path] = /^The file(?:, in "(\w+)")?(?:, at (?:\w+\.)?(\w+))?/.exec(message) ?? [];
  return line ? { message, line: Number(line) } : locate(owner ?? path ?? 'info', message);
}

async function parse(source: string, file = THE_FILE): Promise<unknown> {
  return parseJsonOrYaml(source, file);
}

async function readDefinition<T>(source: string, convert: (content: unknown, locate: Locate) => T) {
  const locate = locator(source);
  let content: unknown;
  try {
    content = await parse(source);
    return convert(content, locate);
  } catch (error) {
    return { ...named(content), fault: faultOf(error, locate) };
  }
}

function toEnvironment({ name, extends: bases, variables }: z.output<typeof environmentFile>): SavedEnvironment {
  return { name, bases, variables };
}

export const YAML_LAYOUT: Layout = {
  extension: /\.ya?ml$/i,
  async readRequest(source) {
    if (!source.trim())
      return { url: '', fault: { message: 'The file is empty. Save it again, or remove it.', line: 1 } };
    return LOOKS_LIKE_REQUEST.test(source) ? readDefinition(source, toRequest) : undefined;
  },
  readFolder: (source) => readDefinition(source, toFolder),
  async readEnvironment(source) {
    try {
      return toEnvironment(readFields(environmentFile, await parse(source), THE_FILE));
    } catch (error) {
      return { bases: [], variables: [], fault: faultOf(error, locator(source)) };
    }
  },
  async readConfiguration(source, file) {
    const content = await parse(source, file);
    const { config, extensions } = readFields(collectionFile, content, file);
    const { ignore, scripts, presets } = extensions.bruno;
    const definition = await readDefinition(source, toFolder);
    return {
      name: definition.name,
      ignore,
      flow: scripts.flow,
      defaultEnvironment: presets.defaultEnvironment,
      hasCertificates: config.clientCertificates.length > 0,
      definition,
      environments: config.environments.map(toEnvironment),
    };
  },
};
