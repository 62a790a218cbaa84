// The words that Postman adds to Chai for requests and responses.

import { type Assertion, addShortcut, allowCall, chai, deepEqual, guardMethods } from '../assertions/chai';
import { stringify } from '../bridge';
import { library } from '../libraries/require';
import type { Loose } from './lists';
import { Request } from './request';
import { Response } from './response';

const { Assertion: words } = chai;

const STATUS_CLASSES = { info: [1], success: [2], redirection: [3], clientError: [4], serverError: [5], error: [4, 5] };
const STATUS_CODES = {
  accepted: 202,
  withoutContent: 204,
  badRequest: 400,
  unauthorised: 401,
  unauthorized: 401,
  forbidden: 403,
  notFound: 404,
  notAcceptable: 406,
  rateLimited: 429,
};

/** `claim` is the message with `#{to}` where "to" or "to not" belongs. */
function check(assertion: Assertion, holds: unknown, claim: string, expected?: unknown, actual?: unknown): void {
  if (Boolean(holds) !== Boolean(assertion.__flags.negate)) return;
  const negated = claim.replace('#{to}', 'to not').replace(/ but (got|found) #\{act\}$/, '');
  assertion.assert(holds, claim.replace('#{to}', 'to'), negated, expected, actual);
}

function responseOf(assertion: Assertion): Response {
  const subject = assertion.__flags.object;
  if (subject instanceof Response) return subject;
  throw new chai.AssertionError(`expecting a postman response object but got ${typeof subject}`);
}

function method<Args extends unknown[]>(name: string, assert: (assertion: Assertion, ...args: Args) => void): void {
  words.addMethod(name, function (this: unknown, ...args: unknown[]) {
    assert(this as Assertion, ...(args as Args));
  });
}

function property(name: string, assert: (assertion: Assertion) => void): void {
  words.addProperty(name, function (this: unknown) {
    assert(this as Assertion);
  });
  allowCall(name);
}

function hasCode(assertion: Assertion, expected: unknown): void {
  const { code } = responseOf(assertion);
  const claim = 'expected response #{to} have status code #{exp} but got #{act}';
  check(assertion, code === Number(expected), claim, Number(expected), code);
}

function hasReason(assertion: Assertion, expected: unknown): void {
  const { status } = responseOf(assertion);
  const claim = 'expected response #{to} have status reason #{exp} but got #{act}';
  check(assertion, status === String(expected), claim, expected, status);
}

function hasClass(assertion: Assertion, ...classes: number[]): void {
  const { code } = responseOf(assertion);
  const expected = classes.map((digit) => `${digit}XX`).join(' or ');
  const claim = `expected response code #{to} be ${expected} but found #{act}`;
  check(assertion, classes.includes(Math.floor(code / 100)), claim, expected, code);
}

function hasBody(assertion: Assertion): void {
  check(assertion, responseOf(assertion).text(), 'expected response #{to} have content in body');
}

function readJson(assertion: Assertion): { json?: unknown; problem?: string } {
  const response = responseOf(assertion);
  try {
    return { json: response.json() };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

function isJson(assertion: Assertion): void {
  const { problem } = readJson(assertion);
  const claim = `expected response body #{to} be a valid json${problem ? ` but got error ${problem}` : ''}`;
  check(assertion, !problem, claim);
}

function hasJson(assertion: Assertion, expected: unknown): void {
  const { json } = readJson(assertion);
  const claim = 'expected response body json #{to} equal #{exp} but got #{act}';
  check(assertion, deepEqual(json, expected), claim, expected, json);
}

const KINDS = { postmanRequest: [Request], postmanResponse: [Response], postmanRequestOrResponse: [Request, Response] };
for (const [name, kinds] of Object.entries(KINDS)) {
  property(name, (assertion) => {
    const holds = kinds.some((kind) => assertion._obj instanceof kind);
    check(assertion, holds, `expected #{this} #{to} be a ${name}`);
  });
}
for (const [name, classes] of Object.entries(STATUS_CLASSES)) property(name, (a) => hasClass(a, ...classes));
for (const [name, code] of Object.entries(STATUS_CODES)) property(name, (a) => hasCode(a, code));
property('withBody', hasBody);
property('json', isJson);
property('ok', (assertion) => {
  if (assertion._obj instanceof Response) hasCode(assertion, 200);
  else assertion.assert(assertion._obj, 'expected #{this} to be truthy', 'expected #{this} to be falsy', undefined);
});

method('statusCode', hasCode);
method('statusReason', hasReason);
method('statusCodeClass', hasClass);
method('status', (assertion, expected) => (typeof expected === 'number' ? hasCode : hasReason)(assertion, expected));

method('header', (assertion, name: string, ...value: unknown[]) => {
  const kind = assertion._obj instanceof Request ? 'request' : 'response';
  const { headers } = kind === 'request' ? (assertion._obj as Request) : responseOf(assertion);
  const actual = headers.one(name)?.value;
  if (value.length === 0 || actual === undefined) {
    check(assertion, actual !== undefined, `expected ${kind} #{to} have header with key '${name}'`);
  } else {
    const claim = `expected '${name}' ${kind} header #{to} be #{exp} but got #{act}`;
    check(assertion, actual === value[0], claim, value[0], actual);
  }
});

method('body', (assertion, expected?: unknown) => {
  if (expected === undefined) return hasBody(assertion);
  if (typeof expected === 'object' && !(expected instanceof RegExp)) return hasJson(assertion, expected);
  const text = responseOf(assertion).text();
  const [verb, holds] = expected instanceof RegExp ? ['match', expected.test(text)] : ['equal', text === expected];
  check(assertion, holds, `expected response body #{to} ${verb} #{exp} but got #{act}`, expected, text);
});

method('jsonBody', (assertion, path?: unknown, ...value: unknown[]) => {
  if (path === undefined) return isJson(assertion);
  if (typeof path !== 'string') return hasJson(assertion, path);
  const { json } = readJson(assertion);
  const found = valueAt(json, path);
  check(assertion, found, `expected response body json #{to} contain property '${path}'`);
  if (value.length === 0) return;
  const claim = `expected response body json at "${path}" #{to} contain #{exp} but got #{act}`;
  check(assertion, deepEqual(found?.value, value[0]), claim, value[0], found?.value);
});

/** Follows a path as lodash reads it, through own properties only. lodash is loaded only for an unusual one. */
function valueAt(json: unknown, path: string): { value: unknown } | undefined {
  const isUsual = /^[^.[\]]+(\.[^.[\]]+|\[\d+\])*$/.test(path);
  const isKey = path === '' || Object.hasOwn(Object(json), path);
  let value = json;
  for (const key of isKey ? [path] : isUsual ? path.split(/[.[\]]+/).filter(Boolean) : library('lodash').toPath(path)) {
    if (value === null || value === undefined || !Object.hasOwn(Object(value), key)) return undefined;
    value = (value as Loose)[key];
  }
  return { value };
}

/** Compiling a schema takes many times as long as using it. */
const validators = new Map<string, { ajv: Loose; validate: Loose & ((data: unknown) => boolean) }>();
const MAX_VALIDATORS = 200;

method('jsonSchema', (assertion, schema: unknown, options?: object) => {
  chai.expect(schema, 'the schema').to.be.an('object');
  // Options can hold functions, which JSON would not tell apart.
  const key = options && Object.keys(options).length > 0 ? '' : stringify(schema);
  const { object, negate } = assertion.__flags;
  if (key && !negate && object instanceof Response && Response.surelyFits(object, key)) return;
  let compiled = key ? validators.get(key) : undefined;
  if (!compiled) {
    const ajv = new (library('ajv'))({ allErrors: true, logger: false, ...options });
    compiled = { ajv, validate: ajv.compile(schema) };
    if (key && validators.size < MAX_VALIDATORS) validators.set(key, compiled);
  }
  const { ajv, validate } = compiled;
  const valid = validate(assertion._obj instanceof Response ? assertion._obj.json() : assertion._obj);
  const problems = `expected data to satisfy schema but found following errors: \n${ajv.errorsText(validate.errors)}`;
  assertion.assert(valid, problems, 'expected data to not satisfy schema', undefined);
});

const MEASURES = {
  responseTime: (response: Response) => response.responseTime,
  responseSize: (response: Response) => response.size().total,
};
for (const [name, measure] of Object.entries(MEASURES)) {
  words.addChainableMethod(
    name,
    function (...value) {
      const claim = `expected ${name} #{to} equal #{exp} but got #{act}`;
      if (value.length > 0) check(this as Assertion, this._obj === value[0], claim, value[0], this._obj);
    },
    function (this: Assertion) {
      this._obj = measure(responseOf(this));
    },
  );
}

// EasyPostman's `pm.response.to.be.below(ms)`.
words.overwriteMethod('below', (below) => {
  return function (this: Chai.AssertionStatic, ...args: unknown[]) {
    if (this._obj instanceof Response) this._obj = this._obj.responseTime;
    below.apply(this, args);
  };
});

addShortcut('status', (subject, code) =>
  subject instanceof Response && typeof code === 'number' ? subject.code === code : undefined,
);
guardMethods();
