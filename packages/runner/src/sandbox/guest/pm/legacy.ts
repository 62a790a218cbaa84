// Postman's first script API. Each script gets its own values.
import { chai } from '../assertions/chai';
import { call } from '../bridge';
import { library } from '../libraries/require';
import { current, taskInfo } from '../state';
import { recordTest } from '../tests';
import { conventions } from './conventions';
import { currentCookies, currentRequest, currentResponse } from './current';
import { type Loose, PropertyList } from './lists';
import { execution, pm } from './pm';
import { environment, globals, iterationData, type VariableScope } from './variables';

function scopeFunctions(scope: VariableScope, word: string, mirror: string) {
  // A script that has read the `environment` or `globals` object sees these changes in it.
  const mirrored = (): Loose =>
    current.script.has(mirror) && conventions.mirrorsVariables ? Reflect.get(globalThis, mirror) : {};
  const unset = (key: string) => {
    scope.unset(key);
    delete mirrored()[key];
  };
  return {
    [`get${word}Variable`]: (key: string) => scope.get(key),
    [`set${word}Variable`](key: string, given: unknown) {
      const value = given || given === false ? String(given) : given;
      scope.set(key, value);
      mirrored()[key] = value;
    },
    [`clear${word}Variable`]: unset,
    [`clear${word}Variables`]: () => Object.keys(scope.toObject()).forEach(unset),
  };
}

/** In EasyPostman `postman` is `pm`, so one object has the members of both. */
export const postman = Object.assign(pm, {
  ...scopeFunctions(environment, 'Environment', 'environment'),
  ...scopeFunctions(globals, 'Global', 'globals'),
  setNextRequest: execution.setNextRequest,
  getResponseHeader: (name: string) => currentResponse()?.headers.get(name),
});

function legacyRequest(): Loose {
  const { id, name, method, url, headers, body } = currentRequest();
  const content = body && !body.isEmpty() && Reflect.get(body, body.mode ?? '');
  const data = content instanceof PropertyList ? content.toObject(true) : body?.mode === 'raw' && content;
  const description = call('description');
  return { id, name, description, headers: headers.toObject(true), method, url: url.toString(), data: data || {} };
}

/** The response's headers by name, each with what `pick` makes of its values. */
export function responseHeaders(pick: (values: unknown[]) => unknown): Loose | undefined {
  const headers = currentResponse()?.headers.toObject(true, true);
  return headers && Object.fromEntries(Object.entries(headers).map(([name, values]) => [name, pick([values].flat())]));
}

export const SCRIPT_GLOBALS: Record<string, () => unknown> = {
  tests: () => new Proxy({}, { set: noteLegacyTest }),
  environment: () => environment.toObject(),
  globals: () => globals.toObject(),
  data: () => iterationData.toObject(),
  iteration: () => taskInfo().iteration,
  request: legacyRequest,
  responseBody: () => currentResponse()?.text(),
  responseCode: () => currentResponse()?.details(),
  responseTime: () => currentResponse()?.responseTime,
  responseHeaders: () => responseHeaders((values) => values.at(-1)),
  responseCookies: () => Object.setPrototypeOf(currentCookies().all(), cookieArray),
};

/** Scripts use `responseCookies` both as an array and as a list. */
const cookieArray = Object.create(Array.prototype);
for (const name of ['one', 'get', 'has', 'all', 'count', 'idx', 'toObject'] as const) {
  Object.defineProperty(cookieArray, name, {
    value: (...args: unknown[]) => Reflect.apply(currentCookies()[name], currentCookies(), args),
  });
}

export function xml2Json(xml: string): unknown {
  let result: unknown = {};
  library('xml2js').parseString(xml, { explicitArray: false, trim: true }, (_: unknown, parsed: unknown) => {
    result = parsed;
  });
  return result;
}

const failures = () => current.script.get(failures, () => new Map<string, Error>()) as Map<string, Error>;
const notTruthy = (value: unknown) => new chai.AssertionError(`expected ${String(value)} to be truthy`);

/** The error is made at the assignment, so that it has the script's line. */
function noteLegacyTest(tests: Loose, name: string | symbol, value: unknown): boolean {
  if (!value) failures().set(String(name), notTruthy(value));
  return Reflect.set(tests, name, value);
}

export function recordLegacyTests(): void {
  if (!current.script.has('tests')) return;
  for (const [name, value] of Object.entries(Reflect.get(globalThis, 'tests') ?? {})) {
    recordTest(name, value ? undefined : (failures().get(name) ?? notTruthy(value)));
  }
}
