// Random tool calls, made from the schemas that the server lists and the values of arguments.ts.
import fc from 'fast-check';
import { ARGUMENTS, of, SCHEMA, TOOLS } from './arguments';
import { Code } from './ids';

const OFTEN = new Set(['environmentOverrides', 'name', 'session', 'arguments']);
/** Arguments that only narrow a call, and so mostly make it fail. */
const SELDOM = new Set([
  'workspaceId',
  'environmentId',
  'folder',
  'id',
  'part',
  'new_name',
  'offset',
  'pathVariables',
  'body',
  'data',
  'parameters',
  'request_body',
  'send',
  'tail',
  'dryRun',
]);

function fromSchema(schema, tool) {
  if (schema.enum) return of(schema.enum);
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map((branch) => fromSchema(branch, tool)));
  if (schema.properties) return objectOf(schema, tool);
  if (schema.items) return fc.array(fromSchema(schema.items, tool), { maxLength: 2 });
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.type === 'integer')
    return fc.integer({ min: schema.minimum ?? 0, max: Math.min(schema.maximum ?? 40, 40) });
  throw new Error(`An argument of ${tool.name} needs values of its own in ARGUMENTS: ${JSON.stringify(schema)}`);
}

function valuesOf(name, schema, tool) {
  if (name === 'code') {
    const steps = anyCall(tool.others.filter((other) => /^[a-z]+_/.test(other.name)));
    return fc.array(steps, { minLength: 1, maxLength: 3 }).map((calls) => new Code(calls));
  }
  const listed = ARGUMENTS[`${tool.name}.${name}`] ?? ARGUMENTS[name];
  if (!listed) throw new Error(`Add values for the argument "${name}" of ${tool.name} to ARGUMENTS.`);
  return listed === SCHEMA ? fromSchema(schema, tool) : listed;
}

function objectOf({ properties = {}, required = [] }, tool) {
  const entries = Object.entries(properties).map(([name, schema]) => {
    const values = valuesOf(name, schema, tool);
    if (required.includes(name)) return [name, values];
    const [present, absent] = OFTEN.has(name) ? [4, 1] : [1, SELDOM.has(name) ? 8 : 3];
    return [
      name,
      fc.oneof({ weight: present, arbitrary: values }, { weight: absent, arbitrary: fc.constant(undefined) }),
    ];
  });
  return fc.record(Object.fromEntries(entries));
}

/** Leaves out the arguments that exclude each other. */
function consistent(input) {
  if (input.url) return { ...input, name: undefined, arguments: undefined };
  if (input.id) return { ...input, name: undefined };
  return input;
}

/** Calls of one of the `tools`. With `only`, they have that argument, and what is needed beside it. */
export function callOf({ name, inputSchema }, tools, only) {
  if (!TOOLS[name]) throw new Error(`Add the tool ${name} to TOOLS.`);
  let schema = inputSchema;
  if (only) {
    const required = [...(inputSchema.required ?? []), 'name', only];
    const properties = Object.entries(inputSchema.properties).filter(([key]) => required.includes(key));
    schema = { required, properties: Object.fromEntries(properties) };
  }
  const input = objectOf(schema, { name, others: tools.filter((other) => other.name !== name) });
  return fc.record({ tool: fc.constant(name), input: input.map(consistent) });
}

export const anyCall = (tools) =>
  fc.oneof(...tools.map((tool) => ({ arbitrary: callOf(tool, tools), weight: TOOLS[tool.name] })));
