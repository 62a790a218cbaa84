import { PosternError } from '@postern/runner/model';
import { isRecord } from '../files/values';

// Read by hand rather than with zod, which takes longer over 5,000 entries than all the rest of start-up.

const METHODS = ['GET', 'POST', 'PUT', 'DELETE', 'PATCH', 'HEAD', 'OPTIONS'] as const;
const LOCATIONS = ['path', 'query', 'header', 'body'] as const;
const TYPES = ['string', 'integer', 'number', 'boolean', 'array', 'object'] as const;
const SCHEMES = ['none', 'api_key', 'bearer', 'basic'] as const;
const STATUSES = ['enabled', 'disabled'] as const;

/** Fields that may be left out of a typed file, though mcp-openapi refuses a file without them. */
const NEEDED = ['id', 'description', 'path', 'method', 'in', 'header_name', 'password'];

/** An entry of the file, with its defaults filled in. */
export type StoredApi = ReturnType<typeof toApi>;
export type StoreFields = ReturnType<typeof toFields>;

/** The file as it is written, unknown fields and invalid entries included. */
export type StoreJson = Record<string, unknown>;

class Fault extends Error {}

function fail(field: string, expected: string): never {
  throw new Fault(`"${field}" must be ${expected}`);
}

/** People also type a number or `true` without quotes. */
function text(value: unknown, field: string): string {
  return typeof value === 'object' || value === undefined ? fail(field, 'text') : String(value);
}

function word<Word extends string>(value: unknown, field: string, words: readonly Word[]): Word {
  if (words.includes(value as Word)) return value as Word;
  const typed = typeof value === 'string' && value.trim().toLowerCase();
  return words.find((known) => known.toLowerCase() === typed) ?? fail(field, `one of ${words.join(', ')}`);
}

function flag(value: unknown, field: string): boolean {
  return typeof value === 'boolean' ? value : word(value ?? 'false', field, ['true', 'false']) === 'true';
}

function list(value: unknown, field: string): unknown[] {
  return Array.isArray(value) ? value : value == null ? [] : fail(field, 'a list');
}

function record(value: unknown, field: string): Record<string, unknown> {
  return isRecord(value) ? value : value == null ? {} : fail(field, 'an object');
}

function mapOf<Value>(
  value: unknown,
  field: string,
  read: (item: unknown, field: string) => Value,
): Record<string, Value> {
  const entries = Object.entries(record(value, field)).filter(([, item]) => item != null);
  return entries.length ? Object.fromEntries(entries.map(([key, item]) => [key, read(item, `${field}.${key}`)])) : {};
}

function toParameter(value: unknown) {
  const parameter = record(value, 'parameters[]');
  return {
    name: text(parameter.name || undefined, 'parameters[].name'),
    description: text(parameter.description ?? '', 'parameters[].description'),
    in: word(parameter.in ?? 'query', 'parameters[].in', LOCATIONS),
    required: flag(parameter.required, 'parameters[].required'),
    type: word(parameter.type ?? 'string', 'parameters[].type', TYPES),
    default: (parameter.default ?? undefined) as unknown,
    enum: parameter.enum == null ? undefined : list(parameter.enum, 'parameters[].enum'),
  };
}

function toBody(value: unknown) {
  const body = record(value, 'request_body');
  return {
    content_type: body.content_type == null ? undefined : text(body.content_type, 'request_body.content_type'),
    schema: (body.schema ?? undefined) as unknown,
    required: flag(body.required, 'request_body.required'),
    description: text(body.description ?? '', 'request_body.description'),
  };
}

function toAuthentication(value: unknown) {
  const auth = record(value, 'authentication');
  const field = (name: string, fallback?: string) => text(auth[name] ?? fallback, `authentication.${name}`);
  const type = word(Object.keys(auth).length ? auth.type : 'none', 'authentication.type', SCHEMES);
  switch (type) {
    case 'none':
      return { type };
    case 'api_key':
      return { type, header_name: field('header_name', 'X-API-Key'), api_key: field('api_key') };
    case 'bearer':
      return { type, token: field('token') };
    case 'basic':
      return { type, username: field('username'), password: field('password', '') };
  }
}

function toApi(value: unknown) {
  const entry = record(value, 'apis[]');
  const name = text(entry.name || undefined, 'name');
  return {
    id: text(entry.id ?? name, 'id'),
    name,
    description: text(entry.description ?? '', 'description'),
    base_url: text(entry.base_url, 'base_url'),
    path: text(entry.path ?? '', 'path'),
    method: word(entry.method, 'method', METHODS),
    parameters: list(entry.parameters, 'parameters').map(toParameter),
    request_body: entry.request_body == null ? undefined : toBody(entry.request_body),
    responses: list(entry.responses, 'responses'),
    authentication: toAuthentication(entry.authentication),
    headers: mapOf(entry.headers, 'headers', text),
    status: word(entry.status ?? 'enabled', 'status', STATUSES),
    tags: list(entry.tags, 'tags').map((tag) => text(tag, 'tags[]')),
    created_at: entry.created_at,
    updated_at: entry.updated_at,
  };
}

function toFields(json: unknown) {
  // Any other JSON object would pass as an empty store, and then be written to.
  const isStore =
    isRecord(json) && ('apis' in json || Object.keys(json).every((key) => /^(version|info|variables)$/.test(key)));
  if (!isStore) fail('apis', 'a list in the top-level object');
  const texts = (value: unknown, field: string) => list(value, field).map((item) => text(item, field));
  return {
    apis: list(json.apis, 'apis'),
    variables: mapOf(json.variables, 'variables', text),
    secretOrigins: new Map(Object.entries(mapOf(json.secret_origins, 'secret_origins', texts))),
    unapprovedOrigins: new Map(Object.entries(mapOf(json.unapproved_origins, 'unapproved_origins', texts))),
  };
}

function attempt<Value>(read: (value: unknown) => Value, value: unknown): Value | string {
  try {
    return read(value);
  } catch (error) {
    if (error instanceof Fault) return error.message;
    throw error;
  }
}

export function readStoreFields(json: unknown, path: string): StoreFields {
  const fields = attempt(toFields, json);
  if (typeof fields !== 'string') return fields;
  throw new PosternError('malformed_file', `${path} is not an API store: ${fields}. Correct it, or name another file.`);
}

/** The entry, or what is wrong with it. */
export function readApi(entry: unknown): StoredApi | string {
  return attempt(toApi, entry);
}

/** Adds and respells what mcp-openapi needs to open the file, and touches nothing else. */
export function completeStore(json: StoreJson): void {
  json.version ??= '1.0.0';
  json.info ??= {};
  if (isRecord(json.info)) {
    json.info.title ??= 'API store';
    json.info.version ??= '1.0.0';
  }
  for (const entry of json.apis as unknown[]) {
    const api = readApi(entry);
    if (typeof api !== 'string') respell(entry, api);
  }
}

function respell(written: unknown, read: unknown): void {
  if (written === read || typeof written !== 'object' || !written || typeof read !== 'object' || !read) return;
  const target = written as Record<string, unknown>;
  for (const [key, value] of Object.entries(read)) {
    if (value === undefined) continue;
    if (!(key in target) && !NEEDED.includes(key)) continue;
    if (typeof target[key] === 'object' && target[key]) respell(target[key], value);
    else target[key] = value;
  }
}
