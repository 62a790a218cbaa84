import { argumentKeys, checkArguments } from '@postern/protocol';
import {
  type ApiArguments,
  type ApiBody,
  type ApiParameter,
  type ApiSchema,
  type ApiSignature,
  bodyKind,
  chooseBody,
  mediaType,
  PosternError,
  variantsOf,
} from '@postern/runner/model';
import { bodySchema, descriptionOf, loadFiles, type ReadUpload } from './files';

export type Arguments = Record<string, unknown>;

export interface BindOptions {
  /** Chooses among the bodies. */
  contentType?: string;
  read?: ReadUpload;
  /** Hears of what is sent although it is probably not meant. */
  warn(message: string): void;
}

/** The argument key of each parameter. Of namesakes, the one in the path keeps the name. */
export function keysOf({ parameters, bodies }: ApiSignature): string[] {
  const wanted = parameters.map((parameter, index) => {
    const comesFirst = (other: ApiParameter, at: number) =>
      other.name === parameter.name && (other.in === 'path' || at < index);
    const isTaken = parameter.in !== 'path' && parameters.some(comesFirst);
    return isTaken || (parameter.name === 'body' && bodies.length > 0)
      ? `${parameter.name}_${parameter.in}`
      : parameter.name;
  });
  return bodies.length > 0 ? argumentKeys(['body', ...wanted]).slice(1) : argumentKeys(wanted);
}

/** The whole schema of a call's arguments. It may be vast, and contain itself. */
export function inputSchema(signature: ApiSignature, takesPaths: boolean, body = signature.bodies[0]): ApiSchema {
  const properties: Record<string, ApiSchema> = {};
  const required: string[] = [];
  keysOf(signature).forEach((key, index) => {
    const parameter = signature.parameters[index] as ApiParameter;
    properties[key] = key === parameter.name ? parameter.schema : renamedSchema(parameter);
    if (parameter.required) required.push(key);
  });
  if (body) properties.body = bodyArgument(body, takesPaths);
  if (body?.required) required.push('body');
  return { type: 'object', properties, required };
}

/** The schema of the `body` argument. */
export function bodyArgument(body: ApiBody, takesPaths: boolean): ApiSchema {
  const schema = bodySchema(body, takesPaths);
  return mediaType(body.contentType).endsWith('merge-patch+json') ? { 'x-merge-patch': true, allOf: [schema] } : schema;
}

function renamedSchema({ name, in: location, schema }: ApiParameter): ApiSchema {
  return { description: `The ${location} parameter ${name}. ${descriptionOf(schema)}`, allOf: [schema] };
}

/** A copy in which an argument that is given under its parameter's own name, such as `$top`, has its listed key. */
export function withListedKeys(signature: ApiSignature, given: Arguments): Arguments {
  const keys = keysOf(signature);
  const listed = (name: string) => {
    if (keys.includes(name) || name === 'body') return name;
    const key = keys[signature.parameters.findIndex((parameter) => parameter.name === name)];
    return key === undefined || Object.hasOwn(given, key) ? name : key;
  };
  return Object.fromEntries(Object.entries(given).map(([name, value]) => [listed(name), value]));
}

/** The fields of a `body` argument, if it has any. */
export const fieldsIn = (body: unknown) => (typeof body === 'object' && body ? body : {}) as Arguments;

/** Checks a call's arguments, and maps them back to the operation's parameters. */
export async function bindArguments(
  signature: ApiSignature,
  written: Arguments,
  { contentType, read, warn }: BindOptions,
): Promise<ApiArguments> {
  const given = withListedKeys(signature, written);
  const body = bodyFor(signature, given.body, contentType);
  const checked = await checkArguments(closedSchema(signature, Boolean(read), body), given, { bigint: true, warn });
  const fields = body ? fieldsIn(checked.body) : {};
  const parameters = keysOf(signature).map((key, index) => {
    const isLeftOut = !Object.hasOwn(given, key) || (given[key] === null && checked[key] !== null);
    const { name, in: location, required } = signature.parameters[index] as ApiParameter;
    if (!isLeftOut || required) return checked[key];
    // What the body holds must not give way to the parameter's default.
    return location === 'body' && Object.hasOwn(fields, name) ? fields[name] : undefined;
  });
  if (!body || checked.body === undefined || (given.body === undefined && !body.required)) return { parameters };
  const hasFields = signature.parameters.some((parameter) => parameter.in === 'body');
  const text = !hasFields && writtenJson(body, given.body, checked.body);
  const content = text ? { bodyText: text } : { body: await loadFiles(body, checked.body, read) };
  return { parameters, ...content, contentType: body.contentType };
}

/** By parameter list and body. A schema that stays the same object is compiled only once. */
const closedSchemas = new WeakMap<ApiParameter[], Map<ApiBody | undefined, ApiSchema>>();

/** Closed, because an argument that the API does not take would be dropped without a word. */
function closedSchema(signature: ApiSignature, takesPaths: boolean, body?: ApiBody): ApiSchema {
  const byBody = closedSchemas.get(signature.parameters) ?? new Map<ApiBody | undefined, ApiSchema>();
  const schema = byBody.get(body) ?? { ...inputSchema(signature, takesPaths, body), additionalProperties: false };
  closedSchemas.set(signature.parameters, byBody.set(body, schema));
  return schema;
}

function bodyFor({ bodies }: ApiSignature, value: unknown, contentType?: string): ApiBody | undefined {
  // Where several kinds of patch are offered, only a JSON Patch is a list.
  const body = chooseBody(bodies, contentType ?? (Array.isArray(value) ? 'application/json-patch+json' : undefined));
  const types = bodies.map((offered) => mediaType(offered.contentType));
  if (!contentType || !body || types.some((type) => type === mediaType(contentType) || type.includes('*'))) return body;
  if (bodyKind(contentType) === bodyKind(body.contentType)) return body;
  throw new PosternError('invalid_arguments', `This API takes no such Content-Type. It takes ${types.join(', ')}.`);
}

const LONG_DECIMAL = /[:,[]\s*-?(?=[\d.]{17})\d{1,400}\.\d/;

/** A JSON body that came as text goes out as it was written, where that keeps the digits of a long decimal. */
function writtenJson({ contentType, schema }: ApiBody, given: unknown, checked: unknown): string | undefined {
  if (typeof given !== 'string' || bodyKind(contentType) !== 'json' || !/^\s*[[{]/.test(given)) return undefined;
  if (typeof checked !== 'string') return LONG_DECIMAL.test(given) ? given : undefined;
  return variantsOf(schema).some(({ type }) => type) ? undefined : given;
}
