// What the APIs that are built on `pm` have in common.
import type { ScriptApi } from '../api';
import { uuid } from '../globals/random';
import { STANDARD_COMPUTED_GLOBALS, STANDARD_GLOBALS } from '../globals/standard';
import { library } from '../libraries/require';
import { installSugar } from '../libraries/sugar';
import { run } from '../state';
import { type Conventions, conventions } from './conventions';
import { changedRequest, currentResponse } from './current';
import { postman, recordLegacyTests, SCRIPT_GLOBALS, xml2Json } from './legacy';
import { beLenient } from './lenient';
import { pm } from './pm';
import { environment, iterationData } from './variables';

const digest = (algorithm: string) => (text: unknown) => library('crypto-js')[algorithm](String(text)).toString();

const GLOBALS = {
  ...STANDARD_GLOBALS,
  pm,
  postman,
  xml2Json,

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

const COMPUTED_GLOBALS = {
  ...STANDARD_COMPUTED_GLOBALS,
  Backbone: () => library('backbone'),
  cheerio: () => library('cheerio'),
  CryptoJS: () => library('crypto-js'),
  tv4: () => library('tv4'),

  // EasyPostman's own.
  moment: () => library('moment'),
  statusCode: () => currentResponse()?.code,
  response: () => {
    const response = currentResponse();
    return response && Object.defineProperty(response, 'body', { get: response.text, configurable: true });
  },
};

/** An API with `pm`, whose objects follow `chosen`. What `own` names is added, or takes the place of the common one. */
export function createPmApi(chosen: Conventions, own: Partial<ScriptApi>): ScriptApi {
  Object.assign(conventions, chosen);
  installSugar(() => library('sugar'));
  return {
    beginRun() {
      if (run.dialect.lenientAssertions) beLenient();
    },
    endScript: recordLegacyTests,
    changedRequest,
    ...own,
    globals: { ...GLOBALS, ...own.globals },
    computedGlobals: { ...COMPUTED_GLOBALS, ...own.computedGlobals },
    scriptGlobals: { ...SCRIPT_GLOBALS, ...own.scriptGlobals },
  };
}
