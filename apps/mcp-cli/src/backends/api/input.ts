import { argumentKeys, checkArguments } from '@postern/protocol';
import {
  type ApiArguments,
  type ApiBody,
  type ApiSchema,
  type ApiSignature,
  bodyKind,
  chooseBody,
  mediaType,
  PosternError,
  variantsOf,
} from '@postern/runner/model';
import { bodySchema, loadFiles, type ReadUpload } from './files';

/** The argument key of each parameter. Of namesakes, the one in the path keeps the name. */
export function keysOf({ parameters, bodies }: ApiSignature): string[] {
  const reserved = bodies.length ? ['body'] : [];
  const taken = new Set([
    ...reserved,
    ...parameters.filter((parameter) => parameter.in === 'path').map(({ name }) => name),
  ]);
  const wanted = parameters.map(({ name, in: location }) => {
    const isTaken = location !== 'path' && taken.has(name);
    taken.add(name);
    return isTaken ? `${name}_${location}` : name;
  });
  return argumentKeys([...reserved, ...wanted]).slice(reserved.length);
}

/** The whole schema of a call's arguments. It may be vast, and contain itself. */
export function inputSchema(signature: ApiSignature, takesPaths: boolean, body = signature.bodies[0]): ApiSchema {
  const properties: Record<string, ApiSchema> = {};
  const required: string[] = [];
  const keys = keysOf(signature);
  for (const [index, { name, in: location, schema, required: isRequired }] of signature.parameters.entries()) {
    const key = keys[index] as string;
    const about = key !== name && (variantsOf(schema).find((variant) => variant.description)?.description ?? '');
    properties[key] =
      about === false ? schema : { description: `The ${location} parameter ${name}. ${about}`, allOf: [schema] };
    if (isRequired) required.push(key);
  }
  if (body) properties.body = bodySchema(body, takesPaths);
  if (body?.required) required.push('body');
  return { type: 'object', properties, required };
}

/** Checks a call's arguments, and maps them back to the operation's parameters. */
export async function bindArguments(
  signature: ApiSignature,
  given: Record<string, unknown>,
  contentType: string | undefined,
  read?: ReadUpload,
): Promise<ApiArguments> {
  const body = bodyFor(signature, given.body, contentType);
  // An argument that the API does not take would be dropped without a word.
  const checked = await checkArguments(
    { ...inputSchema(signature, Boolean(read), body), additionalProperties: false },
    given,
  );
  const parameters = keysOf(signature).map((key, index) => {
    const isLeftOut = !Object.hasOwn(given, key) || (given[key] === null && checked[key] !== null);
    return isLeftOut && !signature.parameters[index]?.required ? undefined : checked[key];
  });
  if (!body || checked.body === undefined || (given.body === undefined && !body.required)) return { parameters };
  const hasFields = signature.parameters.some((parameter) => parameter.in === 'body');
  const text = !hasFields && writtenJson(body, given.body, checked.body);
  const content = text ? { bodyText: text } : { body: await loadFiles(body, checked.body, read) };
  return { parameters, ...content, contentType: body.contentType };
}

function bodyFor({ bodies }: ApiSignature, value: unknown, contentType?: string): ApiBody | undefined {
  // Where several kinds of patch are offered, only a JSON Patch is a list.
  const body = chooseBody(bodies, contentType ?? (Array.isArray(value) ? 'application/json-patch+json' : undefined));
  const types = bodies.map((offered) => mediaType(offered.contentType));
  if (!contentType || !body || types.some((type) => type === mediaType(contentType) || type.includes('*'))) return body;
  if (bodyKind(contentType) === bodyKind(body.contentType)) return body;
  throw new PosternError('invalid_arguments', `This API takes no such Content-Type. It takes ${types.join(', ')}.`);
}

/** A JSON body that came as text goes out as it was written, which keeps every digit of a large number. */
function writtenJson({ contentType, schema }: ApiBody, given: unknown, checked: unknown): string | undefined {
  if (typeof given !== 'string' || bodyKind(contentType) !== 'json' || !/^\s*[[{]/.test(given)) return undefined;
  if (typeof checked !== 'string') return /\d{16}/.test(given) ? given : undefined;
  return variantsOf(schema).some(({ type }) => type) ? undefined : given;
}
