import type { Auth } from './auth';
import type { Header } from './message';

/** A JSON Schema whose references have been followed. Its nodes may be shared, and may form cycles. */
export type ApiSchema = Record<string, unknown>;

/** OpenAPI's styles, and Swagger's tab-separated list. */
export type ParameterStyle =
  | 'simple'
  | 'label'
  | 'matrix'
  | 'form'
  | 'cookie'
  | 'spaceDelimited'
  | 'pipeDelimited'
  | 'tabDelimited'
  | 'deepObject';

/** How a parameter or form field is written. What is left out takes OpenAPI's default for its location. */
export interface Serialization {
  style?: ParameterStyle;
  explode?: boolean;
  allowReserved?: boolean;
  /** The value is written as this media type, rather than in a style. */
  contentType?: string;
}

export interface ApiParameter extends Serialization {
  name: string;
  /** `querystring` is the whole query. `body` is a field of the body. */
  in: 'path' | 'query' | 'querystring' | 'header' | 'cookie' | 'body';
  required?: boolean;
  schema: ApiSchema;
  /** In a path, the value may span several segments. */
  keepsSlashes?: boolean;
  /** Sent when no value is given. A `default` in the schema only says what the server assumes. */
  fallback?: unknown;
}

export interface ApiBody {
  contentType: string;
  required?: boolean;
  schema: ApiSchema;
  /** For a form, the fields that are not written in the default way. */
  fields?: Record<string, Serialization>;
}

/** What an API takes, whichever format defined it. */
export interface ApiSignature {
  method: string;
  /** With a `{name}` for each path parameter. */
  path: string;
  parameters: ApiParameter[];
  /** The kinds of body that it accepts, the preferred one first. */
  bodies: ApiBody[];
}

/** An API that can be called. No text in it is read as a template, path parameters aside. */
export interface ApiOperation extends ApiSignature {
  baseUrl: string;
  headers: Header[];
  auth: Auth[];
}

/** Stands for a whole body, or for a field of a multipart one. */
export interface ApiFile {
  bytes: Uint8Array;
  fileName?: string;
  contentType?: string;
}

/** JSON values, in which an integer beyond 2^53 is a `bigint`. */
export interface ApiArguments {
  /** In the order of the operation's parameters. */
  parameters?: unknown[];
  body?: unknown;
  /** A body that is written already, in place of `body`. */
  bodyText?: string;
  /** Chooses among the operation's bodies. */
  contentType?: string;
  /** These replace any header of the same name. */
  headers?: Header[];
}

export type BodyKind = 'json' | 'form' | 'multipart' | 'text' | 'binary';

/** A media type in lower case, without its parameters. */
export function mediaType(contentType: string): string {
  return contentType.replace(/;.*/s, '').trim().toLowerCase();
}

export function bodyKind(contentType: string): BodyKind {
  const type = mediaType(contentType);
  if (/[/+]json$/.test(type)) return 'json';
  if (type === 'application/x-www-form-urlencoded') return 'form';
  if (type.startsWith('multipart/')) return 'multipart';
  return /^text\/|[/+-](xml|yaml|ndjson|jsonl|json-seq|graphql|sql|jwt|javascript)$/.test(type) ? 'text' : 'binary';
}

/** The body of that type, or else the preferred one. */
export function chooseBody(bodies: readonly ApiBody[], contentType = ''): ApiBody | undefined {
  return bodies.find((body) => mediaType(body.contentType) === mediaType(contentType)) ?? bodies[0];
}

/** The names between braces in a path. */
export function pathPlaceholders(path: string): string[] {
  return path.includes('{') ? (path.match(/(?<=(?<!\$)\{)[^{}/]+(?=\})/g) ?? []) : [];
}

/** A schema, and all that its `allOf`, `anyOf` and `oneOf` lead to. */
export function variantsOf(schema: ApiSchema): ApiSchema[] {
  if (!schema.allOf && !schema.anyOf && !schema.oneOf) return [schema];
  const variants = new Set([schema]);
  for (const { allOf, anyOf, oneOf } of variants) {
    for (const part of [allOf, anyOf, oneOf].flat())
      if (typeof part === 'object' && part) variants.add(part as ApiSchema);
  }
  return [...variants];
}
