// The .bru layout: from the blocks of a file to what they mean.
import type { Body, FormPart, RequestSettings, Row, Scripts, Variable } from '@postern/runner/model';
import { parseJson } from '../files/json';
import { asText, asWord, isRecord } from '../files/values';
import { type AuthFields, additionalParameters, toAuth, whyUnusable } from './auth';
import {
  asCalls,
  asMessages,
  type Definition,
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
import { type Block, type BruFile, type Pair, parseBru } from './syntax';

const REQUEST_BLOCKS = new Set('get post put delete patch options head connect trace http ws grpc'.split(' '));
const SCRIPT_BLOCKS = new Map<string, keyof Scripts>([
  ['script:pre-request', 'prerequest'],
  ['script:post-response', 'postResponse'],
  ['tests', 'test'],
]);
const NONE: Pair[] = [];

/** The blocks of a file by name. Rows of repeated blocks add up; of repeated texts the last counts. */
class Blocks {
  private readonly byName = new Map<string, Block>();

  constructor(readonly file: BruFile) {
    for (const block of file.blocks) {
      const first = block.pairs.length > 0 && block.name !== 'body:ws' && this.byName.get(block.name);
      if (!first) this.byName.set(block.name, block);
      else for (const pair of block.pairs) first.pairs.push(pair);
    }
  }

  pairs(name: string): Pair[] {
    return this.byName.get(name)?.pairs ?? NONE;
  }

  rows(name: string): Row[] | undefined {
    return this.byName.get(name)?.pairs.map(toRow);
  }

  text(name: string): string | undefined {
    return this.byName.get(name)?.text;
  }

  fault(name: string, message: string) {
    return { message, line: this.file.lineAt(this.byName.get(name)?.offset ?? 0) };
  }
}

const toRow = ({ key, value, disabled }: Pair): Row => (disabled ? { key, value, disabled } : { key, value });

function pairNamed(pairs: Pair[], name: string): Pair | undefined {
  let found: Pair | undefined;
  for (const pair of pairs) if (pair.key === name && !pair.disabled) found = pair;
  return found;
}

const field = (pairs: Pair[], name: string) => pairNamed(pairs, name)?.value;

function fieldsOf(pairs: Pair[]): AuthFields {
  return Object.fromEntries(pairs.filter(({ disabled }) => !disabled).map(({ key, value }) => [key, value]));
}

/** One item a line or, as people write it by hand, `[a, b]`. */
function listOf(pairs: Pair[], name: string): string[] | undefined {
  const pair = pairNamed(pairs, name);
  if (!pair) return undefined;
  return (pair.items ?? [pair.value])
    .flatMap((item) => item.split(/[[\],]/))
    .map((item) => item.trim())
    .filter(Boolean);
}

function toVariable({ key, value, type, disabled }: Pair): Variable {
  return { key, value: typedValue(value, type), ...(disabled && { disabled }) };
}

/** What requests, folders and the collection share. */
function readCommon(blocks: Blocks, text: string, authMode: string, modeBlock: string): Definition {
  const meta = blocks.pairs('meta');
  const hasFields = authMode !== 'none' && authMode !== 'inherit';
  const auth = toAuth(authMode, hasFields ? authFields(blocks, `auth:${authMode}`) : {});
  const unusable = whyUnusable(auth);
  const variables = blocks.pairs('vars:pre-request');
  return {
    name: field(meta, 'name'),
    seq: Number(field(meta, 'seq')) || undefined,
    tags: listOf(meta, 'tags'),
    description: blocks.text('docs')?.trimEnd(),
    url: '',
    headers: blocks.rows('headers'),
    auth,
    variables: variables.length > 0 ? variables.map(toVariable) : undefined,
    scripts: readScripts(blocks),
    fault: blocks.file.error,
    authFault: unusable ? blocks.fault(modeBlock, unusable) : undefined,
    mayPrompt: text.includes('{{?'),
    // A request fills these in. Declaring them here keeps thousands of objects in one compact shape.
    method: undefined,
    disabledQuery: undefined,
    pathVariables: undefined,
    body: undefined,
    settings: undefined,
  };
}

function readScripts(blocks: Blocks): Scripts {
  const scripts: Scripts = {};
  for (const { name, text } of blocks.file.blocks) {
    const stage = text && SCRIPT_BLOCKS.get(name);
    if (stage) scripts[stage] = [text];
  }
  const captures = blocks.pairs('vars:post-response');
  const assertions = blocks.pairs('assert');
  if (captures.length > 0) scripts.capture = asCalls('capture', captures);
  if (assertions.length > 0) scripts.assertions = asCalls('assert', assertions);
  return scripts;
}

function authFields(blocks: Blocks, name: string): AuthFields {
  const fields = fieldsOf(blocks.pairs(name));
  if (name !== 'auth:oauth2') return fields;
  const names = {
    auth: 'auth_req',
    token: 'access_token_req',
    refresh: 'refresh_token_req',
    header: 'headers',
    query: 'queryparams',
    body: 'body',
  };
  const extras = additionalParameters((request, place) =>
    blocks.pairs(`${name}:additional_params:${names[request]}:${names[place]}`),
  );
  return { ...fields, ...extras };
}

function readFolder(text: string): Definition {
  const blocks = new Blocks(parseBru(text));
  return readCommon(blocks, text, asWord(field(blocks.pairs('auth'), 'mode')), 'auth');
}

function readRequest(text: string): Definition {
  const blocks = new Blocks(parseBru(text));
  const kind = blocks.file.blocks.findLast(({ name }) => REQUEST_BLOCKS.has(name))?.name ?? '';
  const main = blocks.pairs(kind);
  const request = readCommon(blocks, text, asWord(field(main, 'auth')), kind);
  request.url = field(main, 'url') ?? '';
  request.pathVariables = blocks.rows('params:path');
  request.settings = readSettings(blocks.pairs('settings'));
  const query = blocks.rows('params:query') ?? blocks.rows('query');
  if (query) request.disabledQuery = query.filter(({ disabled }) => disabled);

  if (kind === 'ws') {
    request.protocol = 'WebSocket';
    request.messages = asMessages(
      blocks.file.blocks
        .filter(({ name }) => name === 'body:ws')
        .map(({ pairs }) => ({ data: field(pairs, 'content') ?? '', selected: flag(pairs, 'selected') })),
    );
  } else if (kind === 'grpc') {
    request.protocol = 'gRPC';
    request.fault ??= blocks.fault(kind, NO_GRPC);
  } else if (kind) {
    request.method = (kind === 'http' ? field(main, 'method') || 'get' : kind).toUpperCase();
    if (!METHOD.test(request.method)) request.fault ??= blocks.fault(kind, UNKNOWN_METHOD);
    // The earliest files name no mode, and have one block, `body`, for JSON.
    addBody(request, blocks, asWord(field(main, 'body')) || (blocks.text('body') ? 'json' : ''), kind);
  } else request.fault ??= blocks.fault('meta', 'The file has no request. Add a block such as "get" with a "url".');
  return request;
}

function flag(pairs: Pair[], name: string): boolean | undefined {
  return field(pairs, name) === undefined ? undefined : asWord(field(pairs, name)) === 'true';
}

function count(pairs: Pair[], name: string): number | undefined {
  const value = Number.parseInt(field(pairs, name) ?? '', 10);
  return value >= 0 ? value : undefined;
}

function readSettings(pairs: Pair[]): RequestSettings | undefined {
  if (pairs.length === 0) return undefined;
  const maxRedirects = count(pairs, 'maxRedirects');
  return {
    encodeUrl: flag(pairs, 'encodeUrl') || undefined,
    followRedirects: maxRedirects === 0 ? false : flag(pairs, 'followRedirects'),
    maxRedirects,
    timeoutMs: count(pairs, 'timeout') || undefined,
    omitHeaders: listOf(pairs, 'omitHeaders')?.map((name) => name.toLowerCase()),
  };
}

/** Only the block that the mode names counts. */
function addBody(request: Definition, blocks: Blocks, mode: string, modeBlock: string): void {
  if (mode === 'file') {
    const [part] = blocks
      .pairs('body:file')
      .filter(({ disabled }) => !disabled)
      .flatMap(toParts);
    request.body = part && { mode, path: part.value };
    request.headers = withContentType(request.headers, part?.contentType);
  } else if (mode !== '' && mode !== 'none') {
    request.body = readBody(blocks, mode);
    if (!request.body) request.fault ??= blocks.fault(modeBlock, UNKNOWN_BODY);
  }
}

function readBody(blocks: Blocks, mode: string): Body | undefined {
  const contentType = RAW_TYPES.get(mode);
  if (contentType) return { mode: 'raw', text: blocks.text(`body:${mode}`) ?? blocks.text('body') ?? '', contentType };
  switch (mode.replaceAll('-', '')) {
    case 'formurlencoded':
      return { mode: 'urlencoded', fields: blocks.rows('body:form-urlencoded') ?? [] };
    case 'multipartform':
      return { mode: 'formdata', parts: blocks.pairs('body:multipart-form').flatMap(toParts) };
    case 'graphql': {
      const variables = blocks.text('body:graphql:vars')?.trim() || '{}';
      return { mode: 'graphql', query: blocks.text('body:graphql') ?? '', variables };
    }
    default:
      return undefined;
  }
}

/** `text`, or `@file(a|b)`, perhaps with `@contentType(type)` after it. */
function toParts(pair: Pair): FormPart[] {
  const mark = pair.value.endsWith(')') ? pair.value.lastIndexOf('@contentType(') : -1;
  const value = mark < 0 ? pair.value : pair.value.slice(0, mark).trimEnd();
  const contentType = mark < 0 ? '' : pair.value.slice(mark + '@contentType('.length, -1).trim();
  const part = { ...toRow(pair), value, ...(contentType && { contentType }) };
  if (!value.startsWith('@file(') || !value.endsWith(')')) return [part];
  const paths = value.slice('@file('.length, -1).split('|').filter(Boolean);
  return paths.map((path) => ({ ...part, value: path, file: true }));
}

function readEnvironment(text: string): SavedEnvironment {
  const blocks = new Blocks(parseBru(text));
  const secrets = blocks.pairs('vars:secret').map((pair) => ({ ...toVariable(pair), secret: true }));
  return {
    bases: [blocks.text('extends') ?? '', ...blocks.pairs('extends').map(({ key }) => key)].filter(Boolean),
    variables: [...secrets, ...blocks.pairs('vars').map(toVariable)],
    fault: blocks.file.error,
  };
}

export const BRU_LAYOUT: Layout = {
  extension: /\.bru$/i,
  readRequest,
  readFolder,
  readEnvironment,
  async readConfiguration(text, file) {
    const record = (value: unknown) => (isRecord(value) ? value : {});
    const { name, ignore, scripts, presets, clientCertificates } = record(await parseJson(text, file));
    const { certs } = record(clientCertificates);
    return {
      name: asText(name),
      ignore: [ignore].flat().flatMap((path) => asText(path) ?? []),
      flow: asWord(record(scripts).flow),
      defaultEnvironment: asText(record(presets).defaultEnvironment),
      hasCertificates: Array.isArray(certs) && certs.length > 0,
    };
  },
};
