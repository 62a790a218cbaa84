// Bruno's additions to Chai.
import { chai, deepEqual, guardMethods } from '../../assertions/chai';
import { stringify } from '../../bridge';
import { library } from '../../libraries/require';

type Subject = Chai.AssertionStatic;

const PATH_STEP = /\[(["'])((?:\\.|(?!\1).)*)\1\]|([^.[\]]+)/g;
const MAX_VALIDATORS = 200;
const validators = new Map<string, ((data: unknown) => boolean) & { errors?: unknown }>();

const isObject = (value: unknown) => typeof value === 'object' && value !== null;

function check(subject: Subject, holds: boolean, claim: string, expected?: unknown): void {
  subject.assert(holds, `expected #{this} to ${claim}`, `expected #{this} not to ${claim}`, expected);
}

/** The value at `a.b[0]["c.d"]`, in a list of one, if there is any. */
function valueAt(body: unknown, path: string): [unknown] | undefined {
  let value = body;
  for (const [, , quoted, plain] of path.matchAll(PATH_STEP)) {
    const key = quoted?.replace(/\\(["'])/g, '$1') ?? plain ?? '';
    if (value === undefined || value === null || !Object.hasOwn(Object(value), key)) return undefined;
    value = Object(value)[key];
  }
  return [value];
}

function validatorOf(schema: unknown, options?: object) {
  const key = options ? '' : stringify(schema);
  const known = validators.get(key);
  if (known) return known;
  const { Ajv, addFormats } = library('ajv8');
  const validate = addFormats(new Ajv({ allErrors: true, logger: false, ...options })).compile(schema);
  if (key && validators.size < MAX_VALIDATORS) validators.set(key, validate);
  return validate;
}

chai.Assertion.addProperty('json', function (this: Subject) {
  check(this, isObject(this._obj), 'be JSON');
});

chai.Assertion.addMethod('jsonBody', function (this: Subject, ...args: unknown[]) {
  const [first, expected] = args;
  if (args.length === 0) check(this, isObject(this._obj), 'be a JSON body');
  else if (isObject(first)) check(this, deepEqual(this._obj, first), 'deeply equal #{exp}', first);
  else {
    const found = valueAt(this._obj, String(first));
    if (args.length === 1) check(this, Boolean(found), `have '${first}'`);
    else check(this, Boolean(found && deepEqual(found[0], expected)), `have '${first}' equal to #{exp}`, expected);
  }
});

chai.Assertion.addMethod('jsonSchema', function (this: Subject, schema: unknown, options?: object) {
  const validate = validatorOf(schema, options);
  const isValid = validate(this._obj);
  check(this, isValid, `match the JSON schema${isValid ? '' : `: ${stringify(validate.errors)}`}`);
});

for (const [name, method, claim] of [
  ['startWith', 'startsWith', 'start with'],
  ['endWith', 'endsWith', 'end with'],
] as const) {
  chai.Assertion.addMethod(name, function (this: Subject, part: unknown) {
    check(this, typeof this._obj === 'string' && this._obj[method](String(part)), `${claim} #{exp}`, part);
  });
}

guardMethods();

export const { expect, assert } = chai;
