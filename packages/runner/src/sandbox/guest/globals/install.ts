import { console } from '../console';
import { queueMicrotask, timerFunctions, watch } from '../events';
import { currentResponse } from '../http/current';
import { library, requireModule } from '../libraries/require';
import { installSugar } from '../libraries/sugar';
import { pm } from '../pm';
import { current, hasEasyPostmanObjects, Memo } from '../state';
import { environment, iterationData } from '../variables';
import { atob, btoa, buffer, TextDecoder, TextEncoder } from './encoding';
import { installLocaleMethods, intl } from './intl';
import { postman, SCRIPT_GLOBALS, xml2Json } from './legacy';
import { crypto, random, uuid } from './random';
import { captureStackTrace } from './v8';

const digest = (algorithm: string) => (text: unknown) => library('crypto-js')[algorithm](String(text)).toString();

const VALUES = {
  pm,
  postman,
  console,
  require: requireModule,
  ...timerFunctions,
  queueMicrotask,
  // A global, because scripts keep the text of a function in a variable and evaluate it elsewhere.
  __watch: watch,
  atob,
  btoa,
  xml2Json,
  crypto,
  Intl: intl,
  TextEncoder,
  TextDecoder,

  // EasyPostman's own.
  env: environment,
  iterationData,
  uuid,
  timestamp: () => Date.now(),
  MD5: digest('MD5'),
  SHA1: digest('SHA1'),
  SHA256: digest('SHA256'),
  SHA512: digest('SHA512'),
};

const COMPUTED: Record<string, () => unknown> = {
  _: () => library(hasEasyPostmanObjects() ? 'lodash' : 'lodash3'),
  Backbone: () => library('backbone'),
  Buffer: buffer,
  cheerio: () => library('cheerio'),
  CryptoJS: () => library('crypto-js'),
  tv4: () => library('tv4'),
  URL: () => library('web').URL,
  URLSearchParams: () => library('web').URLSearchParams,
  structuredClone: () => library('web').structuredClone,

  // EasyPostman's own.
  moment: () => library('moment'),
  statusCode: () => currentResponse()?.code,
  response: () => {
    const response = currentResponse();
    return response && Object.defineProperty(response, 'body', { get: response.text, configurable: true });
  },
};

/** What scripts have assigned to the names above. */
let assigned = new Memo();

export function installGlobals(): void {
  const define = (name: string, get: () => unknown, set: (value: unknown) => void) =>
    Object.defineProperty(globalThis, name, { get, set, configurable: true });
  const overridable = (name: string, compute: () => unknown) =>
    define(
      name,
      () => (assigned.has(name) ? assigned.get(name, compute) : compute()),
      (value) => assigned.set(name, value),
    );

  for (const [name, value] of Object.entries(VALUES)) overridable(name, () => value);
  for (const [name, compute] of Object.entries(COMPUTED)) overridable(name, compute);
  for (const [name, make] of Object.entries(SCRIPT_GLOBALS)) {
    define(
      name,
      () => current.script?.get(name, make),
      (value) => current.script.set(name, value),
    );
  }
  Math.random = random;
  installLocaleMethods();
  installSugar();
  Object.assign(Error, { captureStackTrace });
}

/** Only the globals that scripts have made are enumerable. */
export function forgetScriptGlobals(): void {
  assigned = new Memo();
  for (const name of Object.keys(globalThis)) Reflect.deleteProperty(globalThis, name);
}
