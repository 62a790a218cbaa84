// Postman's first script API, and EasyPostman's variants of it. Each script gets its own values.
import { chai } from '../assertions/chai';
import { call } from '../bridge';
import { currentCookies, currentRequest, currentResponse } from '../http/current';
import { type Loose, PropertyList } from '../http/lists';
import { library } from '../libraries/require';
import { execution, pm } from '../pm';
import { current, hasEasyPostmanObjects } from '../state';
import { recordTest } from '../tests';
import { environment, globals, iterationData, type VariableScope } from '../variables';

function scopeFunctions(scope: VariableScope, word: string, mirror: string) {
  // A script that has read the `environment` or `globals` object sees these changes in it.
  const mirrored = (): Loose =>
    current.script.has(mirror) && !hasEasyPostmanObjects() ? Reflect.get(globalThis, mirror) : {};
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

function postmanRequest(): Loose {
  const { id, name, method, url, headers, body } = currentRequest();
  const content = body && !body.isEmpty() && Reflect.get(body, body.mode ?? '');
  const data = content instanceof PropertyList ? content.toObject(true) : body?.mode === 'raw' && content;
  const description = call('description');
  return { id, name, description, headers: headers.toObject(true), method, url: url.toString(), data: data || {} };
}

/** Texts where `pm.request` has objects, and writable. */
function easyPostmanRequest(): Loose {
  const request = currentRequest();
  const lists: Loose = {
    headersList: 'headers',
    paramsList: 'params',
    formDataList: 'formData',
    urlencodedList: 'urlencoded',
  };
  return new Proxy(request, {
    get(_, name) {
      const value = Reflect.get(request, Object.hasOwn(lists, name) ? lists[name as string] : name);
      if (name === 'url' || name === 'body') return value?.toString() ?? '';
      return typeof value === 'function' ? value.bind(request) : value;
    },
    set: (_, name, value) => Reflect.set(request, name, value),
  });
}

function responseHeaders(): Loose | undefined {
  const headers = currentResponse()?.headers;
  const pick = (values: unknown) => (hasEasyPostmanObjects() ? [values].flat() : [values].flat().at(-1));
  return headers && Object.fromEntries(Object.entries(headers.toObject(true, true)).map(([k, v]) => [k, pick(v)]));
}

export const SCRIPT_GLOBALS: Record<string, () => unknown> = {
  tests: () => new Proxy({}, { set: noteLegacyTest }),
  environment: () => environment.toObject(),
  globals: () => (hasEasyPostmanObjects() ? globals : globals.toObject()),
  data: () => iterationData.toObject(),
  iteration: () => current.task.info.iteration,
  request: () => (hasEasyPostmanObjects() ? easyPostmanRequest() : postmanRequest()),
  responseBody: () => currentResponse()?.text(),
  responseCode: () => currentResponse()?.details(),
  responseTime: () => currentResponse()?.responseTime,
  responseHeaders,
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
