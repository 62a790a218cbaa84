import { type ApiBody, type ApiOperation, bodyKind, headerValue } from '@postern/runner/model';
import { type Arguments, fieldsIn, keysOf, withListedKeys } from './input';

/**
 * A call of the store's API, read as mcp-openapi reads it: `body` is the whole body even where none is declared, and
 * holds the parameters that are `in: body`; one argument fills every required parameter of its name.
 */
export function asStoredCall(operation: ApiOperation, written: Arguments): [ApiOperation, Arguments] {
  const accepting = takesUndeclaredBody(operation, written.body)
    ? { ...operation, bodies: [undeclaredBody(operation)] }
    : operation;
  const given = withListedKeys(accepting, written);
  const keys = keysOf(accepting);
  const fields = accepting.bodies.length > 0 ? fieldsIn(given.body) : {};
  for (const [index, { name, in: location, required }] of operation.parameters.entries()) {
    const key = keys[index] as string;
    if (!required || given[key] != null) continue;
    const namesakes = keys.filter((_key, at) => operation.parameters[at]?.name === name);
    const inBody = location === 'body' && Object.hasOwn(fields, name) ? fields[name] : undefined;
    const value = inBody ?? namesakes.map((other) => given[other]).find((found) => found != null);
    if (value !== undefined) given[key] = value;
  }
  return [accepting, given];
}

function takesUndeclaredBody({ method, parameters, bodies }: ApiOperation, body: unknown): boolean {
  if (body == null || bodies.length > 0 || method === 'GET' || method === 'HEAD') return false;
  const namesake = parameters.find(({ name }) => name === 'body');
  return !namesake || (namesake.in === 'body' && typeof body === 'object');
}

const undeclared = new WeakMap<ApiOperation, ApiBody>();

/** The same object each time, so that its schema is compiled once. */
function undeclaredBody(operation: ApiOperation): ApiBody {
  const contentType = headerValue(operation.headers, 'content-type') ?? 'application/json';
  const schema = bodyKind(contentType) === 'json' ? { type: ['object', 'array'] } : {};
  if (!undeclared.has(operation)) undeclared.set(operation, { contentType, schema });
  return undeclared.get(operation) as ApiBody;
}
