import {
  type ApiBody,
  type ApiOperation,
  type ApiParameter,
  type ApiSchema,
  type ApiSignature,
  type Auth,
  bodyKind,
  type Header,
  headerValue,
  pathPlaceholders,
} from '@postern/runner/model';
import { asText, isRecord } from '../files/values';
import type { StoredApi } from './format';
import type { IsSensitive } from './secrets';
import { expand, type Variables } from './variables';

const TYPE_NAME = /^(string|integer|number|boolean|array|object)$/;

export function signatureOf(stored: StoredApi, isSensitive: IsSensitive): ApiSignature {
  const api = withWholeBody(stored);
  const parameters = api.parameters.map((parameter): ApiParameter => {
    const { name, type, description, default: fallback } = parameter;
    const schema: ApiSchema = { type };
    if (description) schema.description = description;
    if (parameter.enum?.length) schema.enum = parameter.enum;
    if (fallback != null && !isSensitive(name)) schema.default = fallback;
    const required = fallback == null && (parameter.required || parameter.in === 'path');
    return { name, in: parameter.in, required, schema, fallback: fallback ?? undefined };
  });
  for (const name of pathPlaceholders(api.base_url).concat(pathPlaceholders(api.path))) {
    if (parameters.some((parameter) => parameter.in === 'path' && parameter.name === name)) continue;
    parameters.push({ name, in: 'path', required: true, schema: { type: 'string' } });
  }
  return { method: api.method, path: api.path, parameters, bodies: bodiesOf(api) };
}

/** mcp-openapi sends the argument `body` as the whole body, so a structure of that name is no field. */
function withWholeBody(api: StoredApi): StoredApi {
  const whole = api.parameters.find(
    ({ name, in: location, type }) => name === 'body' && location === 'body' && (type === 'object' || type === 'array'),
  );
  if (!whole) return api;
  // Beside a declared body it is listed as `body_body`, which mcp-openapi's callers do not give.
  if (api.request_body) {
    return { ...api, parameters: api.parameters.map((one) => (one === whole ? { ...one, required: false } : one)) };
  }
  const { type, description, required, default: fallback } = whole;
  const schema = { type, ...(fallback != null && { default: fallback }) };
  return {
    ...api,
    parameters: api.parameters.filter((parameter) => parameter !== whole),
    request_body: { content_type: '', schema, description, required: required || fallback != null },
  };
}

/** Fails when a `${NAME}` has no value. */
export function operationOf(api: StoredApi, signature: ApiSignature, variables: Variables): ApiOperation {
  const resolve = (template: string) => expand(template, variables);
  const [body] = signature.bodies;
  const headers = Object.entries(api.headers)
    .filter(([name]) => !body || name.toLowerCase() !== 'content-type')
    .map(([name, value]): Header => [name, resolve(value)]);
  return {
    ...signature,
    baseUrl: resolve(api.base_url).trim(),
    headers: [['Accept', '*/*'], ...headers],
    auth: authOf(api.authentication, resolve),
  };
}

function authOf(auth: StoredApi['authentication'], resolve: (template: string) => string): Auth[] {
  switch (auth.type) {
    case 'none':
      return [];
    case 'api_key':
      return [{ type: 'apikey', in: 'header', key: auth.header_name, value: resolve(auth.api_key) }];
    case 'bearer':
      return [{ type: 'bearer', token: resolve(auth.token) }];
    case 'basic':
      return [{ type: 'basic', username: resolve(auth.username), password: resolve(auth.password) }];
  }
}

function bodiesOf({ request_body: body, parameters, headers }: StoredApi): ApiBody[] {
  if (!body) return [];
  const hasFields = parameters.some((parameter) => parameter.in === 'body');
  const header = headerValue(Object.entries(headers), 'content-type');
  const declared = body.content_type || header || 'application/json';
  // The header may be more exact, with a charset or a vendor's type, but it cannot name another encoding.
  const contentType = header && bodyKind(header) === bodyKind(declared) ? header : declared;
  const schema = bodySchema(body.schema, contentType);
  if (body.description) schema.description ??= body.description;
  if (hasFields && Array.isArray(schema.required)) {
    schema.required = schema.required.filter(
      (name) => !parameters.some((field) => field.in === 'body' && field.name === name),
    );
  }
  return [{ contentType, schema, required: body.required && !hasFields }];
}

function bodySchema(schema: unknown, contentType: string): ApiSchema {
  const kind = bodyKind(contentType);
  if (kind === 'text' || (kind === 'binary' && !isRecord(schema))) return { type: 'string' };
  if (!isRecord(schema)) return kind === 'json' ? { type: ['object', 'array'], items: {} } : { type: 'object' };
  if (!isPropertyMap(schema)) return { ...schema };
  const properties = Object.entries(schema).map(([name, field]) => [name, isRecord(field) ? field : { type: field }]);
  return { type: 'object', properties: Object.fromEntries(properties) };
}

/** Whether it lists fields, as in `{"title": {"type": "string"}}`. A field may be called `type` or `properties`. */
function isPropertyMap(schema: ApiSchema): boolean {
  const { type, properties, additionalProperties } = schema;
  if (typeof type === 'string' || additionalProperties) return false;
  if (isRecord(properties) && Object.values(properties).every(isRecord)) return false;
  return Object.values(schema).every((field) => isRecord(field) || TYPE_NAME.test(asText(field) ?? ''));
}
