import { clientSchema } from '@postern/protocol';
import { type ApiSchema, type ApiSignature, variantsOf } from '@postern/runner/model';
import type { Input } from '../search/profile';
import { descriptionOf, propertiesOf } from './files';
import { bodyArgument, keysOf } from './input';

// What search reads of a signature, and what it shows of one.

const MAX_INPUTS = 200;
const MAX_VALUES = 50;
const MAX_REQUIRED = 15;
/** Enough for the list of required fields, which is written first. */
const SCHEMA_BYTES = 1000;

/** Such as `owner` and `body.title`. */
export function requiredArguments(signature: ApiSignature): string[] {
  const keys = keysOf(signature).filter((_key, index) => signature.parameters[index]?.required);
  const [body] = signature.bodies;
  const { required } = body ? clientSchema(bodyArgument(body, false), SCHEMA_BYTES) : {};
  const fields = Array.isArray(required) ? required.map((name) => `body.${name}`) : [];
  return [...keys, ...(fields.length === 0 && body?.required ? ['body'] : fields)].slice(0, MAX_REQUIRED);
}

/** The parameters of the query, and the fields of the body. */
export function inputsOf({ parameters, bodies: [body] }: ApiSignature): Input[] {
  const own = parameters.filter((parameter) => parameter.in === 'query' || parameter.in === 'body');
  const fields = body ? fieldsOf(body.schema) : [];
  // A single field, such as `data`, is an envelope.
  const inner = fields.length === 1 ? fields.flatMap(([, field]) => fieldsOf(field)) : [];
  const all = [...own.map(({ name, schema }) => [name, schema] as const), ...fields, ...inner];
  return all.slice(0, MAX_INPUTS).flatMap(([name, schema]) => {
    if (variantsOf(schema).some(({ readOnly }) => readOnly)) return [];
    const values = withItems(schema).flatMap((variant) => variant.enum ?? variant.const ?? []);
    const words = values.filter((value) => typeof value === 'string').slice(0, MAX_VALUES);
    return { name, description: String(descriptionOf(schema)), values: words };
  });
}

const fieldsOf = (schema: ApiSchema) => withItems(schema).flatMap(propertiesOf);

const withItems = (schema: ApiSchema) =>
  variantsOf(schema).flatMap((variant) => [variant, ...(variant.items ? variantsOf(variant.items as ApiSchema) : [])]);
