import { PosternError } from '@postern/runner/model';
import * as z from 'zod';
import { isRecord } from '../files/values';

const METHODS = ['GET', 'POST', 'PUT', 'DELETE', 'PATCH', 'HEAD', 'OPTIONS'] as const;
const TYPES = ['string', 'integer', 'number', 'boolean', 'array', 'object'] as const;

/** Fields that may be left out of a typed file, though mcp-openapi refuses a file without them. */
const NEEDED = ['id', 'description', 'path', 'method', 'in', 'header_name', 'password'];

function buildSchemas() {
  const text = z.union([z.string(), z.number().transform(String), z.boolean().transform(String)], 'expected text');
  const word = <const Words extends readonly string[]>(words: Words) =>
    z.preprocess(
      (value) => words.find((known) => known.toLowerCase() === String(value).toLowerCase()) ?? value,
      z.enum(words),
    );
  const parameter = z.object({
    name: z.string().min(1),
    description: z.string().optional(),
    in: word(['path', 'query', 'header', 'body']).default('query'),
    required: z.boolean().default(false),
    type: word(TYPES).default('string'),
    default: z.unknown().optional(),
    enum: z.array(z.unknown()).optional(),
  });
  const authentication = z.preprocess(
    (value) => (isRecord(value) ? { ...value, type: String(value.type ?? 'none').toLowerCase() } : value),
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('none') }),
      z.object({ type: z.literal('api_key'), header_name: z.string().default('X-API-Key'), api_key: text }),
      z.object({ type: z.literal('bearer'), token: text }),
      z.object({ type: z.literal('basic'), username: text, password: text.default('') }),
    ]),
  );
  const api = z.object({
    id: text.optional(),
    name: z.string().min(1),
    description: z.string().default(''),
    base_url: z.string(),
    path: z.string().default(''),
    method: word(METHODS),
    parameters: z.array(parameter).default([]),
    request_body: z
      .object({
        content_type: z.string().optional(),
        schema: z.unknown().optional(),
        required: z.boolean().default(false),
        description: z.string().optional(),
      })
      .optional(),
    responses: z.array(z.unknown()).default([]),
    authentication: authentication.default({ type: 'none' }),
    headers: z.record(z.string(), text).default({}),
    status: word(['enabled', 'disabled']).default('enabled'),
    tags: z.array(z.string()).default([]),
    created_at: z.string().optional(),
    updated_at: z.string().optional(),
  });
  const origins = z.record(z.string(), z.array(z.string())).nullish();
  const file = z.object({
    apis: z.array(z.unknown()).nullish(),
    variables: z.record(z.string(), text.nullable()).nullish(),
    secret_origins: origins,
    unapproved_origins: origins,
  });
  return { api, file };
}

type Schemas = ReturnType<typeof buildSchemas>;
let built: Schemas | undefined;
function schemas(): Schemas {
  built ??= buildSchemas();
  return built;
}

/** An entry of the file, with its defaults filled in. */
export type StoredApi = z.output<Schemas['api']> & { id: string };
export type StoreFields = z.output<Schemas['file']>;

/** The file as it is written, unknown fields and invalid entries included. */
export type StoreJson = Record<string, unknown>;

function describe({ issues: [issue] }: z.ZodError): string {
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
}

export function readFields(json: unknown, path: string): StoreFields {
  const result = schemas().file.safeParse(json);
  // Any other JSON object would pass as an empty store, and then be written to.
  const isOther =
    isRecord(json) && !('apis' in json) && Object.keys(json).some((key) => !/^(version|info|variables)$/.test(key));
  if (result.success && !isOther) return result.data;
  const reason = result.error ? describe(result.error) : 'it has no "apis" list';
  throw new PosternError(
    'malformed_file',
    `${path} is not an API store (${reason}). Correct it, or name another file.`,
  );
}

/** The entry, or what is wrong with it. */
export function readApi(entry: unknown): StoredApi | string {
  const { api } = schemas();
  let result = api.safeParse(entry);
  if (!result.success) result = api.safeParse(withoutNulls(entry, 3));
  if (!result.success) return describe(result.error);
  return Object.assign(result.data, { id: result.data.id ?? result.data.name });
}

/** People and programs write `null` for a field that they leave out. */
function withoutNulls(value: unknown, depth: number): unknown {
  if (depth === 0) return value;
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, depth - 1));
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).filter(([, item]) => item !== null);
  return Object.fromEntries(
    entries.map(([key, item]) => [key, key === 'schema' ? item : withoutNulls(item, depth - 1)]),
  );
}

/** Adds and respells what mcp-openapi needs to open the file, and touches nothing else. */
export function completeStore(json: StoreJson): void {
  json.version ??= '1.0.0';
  json.info ??= {};
  if (isRecord(json.info)) {
    json.info.title ??= 'API store';
    json.info.version ??= '1.0.0';
  }
  json.apis ??= [];
  for (const entry of json.apis as unknown[]) {
    const api = readApi(entry);
    if (typeof api !== 'string') respell(entry, api, NEEDED);
  }
}

function respell(written: unknown, read: unknown, needed: string[]): void {
  if (written === read || typeof written !== 'object' || !written || typeof read !== 'object' || !read) return;
  const target = written as Record<string, unknown>;
  for (const [key, value] of Object.entries(read)) {
    if (!(key in target) && !needed.includes(key)) continue;
    if (typeof target[key] === 'object' && target[key]) respell(target[key], value, needed);
    else target[key] = value;
  }
}
