import type { JsonSchema } from '../backend/api';
import type { CheckOptions } from './check';

export type { CheckOptions } from './check';
export { clientSchema } from './client-schema';
export { argumentKeys, toolNames } from './names';
export { schemaPart } from './part';

let checking: Promise<typeof import('./check')> | undefined;

/**
 * Validates an API's arguments against its full schema, the one that `clientSchema` was given. Returns them with the
 * top-level defaults filled in, and with text parsed wherever a number, an object or an array is wanted. A supplied
 * field is never dropped. Throws a `ToolError` that names each faulty argument and what it takes.
 */
export async function checkArguments(
  schema: JsonSchema,
  given: Record<string, unknown>,
  options: CheckOptions = {},
): Promise<Record<string, unknown>> {
  checking ??= import('./check');
  return (await checking).checkAgainst(schema, given, options);
}
