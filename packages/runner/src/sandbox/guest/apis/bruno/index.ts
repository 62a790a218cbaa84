// Bruno's script API: `bru`, `req`, `res`, `test` and `expect`.
import type { ScriptApi } from '../../api';
import { call, parse, stringify, unsupported } from '../../bridge';
import { timerFunctions } from '../../events';
import { setNextRequest } from '../../flow';
import { buffer } from '../../globals/encoding';
import { crypto } from '../../globals/random';
import { STANDARD_COMPUTED_GLOBALS, STANDARD_GLOBALS } from '../../globals/standard';
import { runSavedRequest } from '../../http/send';
import { library } from '../../libraries/require';
import { current, run, taskInfo } from '../../state';
import { sendRequest, toAxiosResponse } from './axios';
import { assert, expect } from './chai';
import { assertRow, capture, resultsOf, test } from './checks';
import { cookies } from './cookies';
import { MODULES, requireFromRoot } from './modules';
import { changedRequest, currentRequest } from './request';
import { currentResponse } from './response';
import { allVariables, interpolate, iterationData, variableMethods } from './variables';

/** Unlike Postman's, it lets the scripts run on. */
function skipRequest(): void {
  current.phase.set(skipRequest, true);
}

function getProcessEnv(name: unknown): string | undefined {
  const placeholder = `{{process.env.${name}}}`;
  const value = interpolate(placeholder);
  return value === placeholder ? undefined : value;
}

const bru = {
  ...variableMethods,
  interpolate,
  getProcessEnv,
  getSecretVar: (name: unknown) => allVariables.get(`$secrets.${name}`),
  getEnvName: () => run.environmentName,
  getCollectionName: () => taskInfo().location[0],
  cwd: () => '/',
  isSafeMode: () => true,
  sleep: (ms: number) => new Promise((resolve) => timerFunctions.setTimeout(resolve, ms)),
  sendRequest,
  async runRequest(path: unknown) {
    const reader = await runSavedRequest(String(path));
    return reader ? toAxiosResponse(reader) : { status: 'skipped', data: null };
  },
  setNextRequest,
  cookies,
  runner: {
    setNextRequest,
    skipRequest,
    stopExecution() {
      current.outcome.stopRun = true;
    },
    iterationData,
    get iterationIndex() {
      return taskInfo().iteration;
    },
    get totalIterations() {
      return taskInfo().iterationCount;
    },
  },
  getTestResults: () => resultsOf('tests'),
  getAssertionResults: () => resultsOf('assertions'),
  utils: {
    minifyJson: (json: unknown) => (typeof json === 'string' ? json.trim() && stringify(parse(json)) : stringify(json)),
    minifyXml: (xml: string) => xml.trim().replace(/>\s+</g, '><'),
  },
  getOauth2CredentialVar() {
    throw unsupported('bru.getOauth2CredentialVar', 'fetch the token with bru.sendRequest instead');
  },
  // A token that the API refuses is fetched again in any case, and there is no window to draw in.
  resetOauth2Credential() {},
  visualize() {},
  clearVisualizations() {},
  // The reader writes the rows of `assert` and `vars:post-response` as calls of these two.
  assert: assertRow,
  capture,
};

const api: ScriptApi = {
  globals: {
    ...STANDARD_GLOBALS,
    require: requireFromRoot,
    crypto: Object.create(crypto, {
      randomBytes: { value: (count: number) => buffer().from(call('randomBytes', count)) },
    }),
    bru,
    test,
    expect,
    assert,
  },
  computedGlobals: {
    ...STANDARD_COMPUTED_GLOBALS,
    req: currentRequest,
    res: currentResponse,
    axios: MODULES.axios,
    jwt: MODULES.jsonwebtoken,
    uuid: MODULES.uuid,
    nanoid: MODULES.nanoid,
    Ajv: MODULES.ajv,
    addFormats: MODULES['ajv-formats'],
    moment: () => library('moment'),
    tv4: () => library('tv4'),
    path: () => library('path'),
  },
  modules: MODULES,
  errorEndsPrerequest: true,
  changedRequest() {
    if (current.phase.has(skipRequest)) current.outcome.skipRequest = true;
    return changedRequest();
  },
};

export default api;
