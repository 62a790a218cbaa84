import { UNSUPPORTED_MEMBERS } from '../unsupported';
import { chai } from './assertions/chai';
import './assertions/http';
import { unsupported } from './bridge';
import { SKIP } from './errors';
import { uuid } from './globals/random';
import { currentCookies, currentRequest, currentResponse } from './http/current';
import { sendRequest } from './http/send';
import { requirePackage } from './libraries/require';
import { current, hasEasyPostmanObjects } from './state';
import { runTest, skipTest } from './tests';
import { collectionVariables, environment, globals, iterationData, variables } from './variables';

function test(name: unknown, body?: unknown) {
  runTest(name, body);
  return pm;
}

test.skip = (name: unknown) => {
  skipTest(name);
  return pm;
};
test.index = () => current.outcome.tests.length;

export const execution = {
  setNextRequest(request: unknown): void {
    if (request === undefined) delete current.outcome.nextRequest;
    else current.outcome.nextRequest = request === null ? null : String(request);
  },
  skipRequest(): never {
    if (current.task.phase !== 'prerequest') {
      throw new TypeError('pm.execution.skipRequest works only in a pre-request script');
    }
    current.outcome.skipRequest = true;
    throw SKIP;
  },
  get location() {
    return Object.defineProperty([...current.task.info.location], 'current', { value: current.owner });
  },
};

export const pm = {
  variables,
  environment,
  collectionVariables,
  globals,
  iterationData,
  execution,
  test,
  expect: chai.expect,
  sendRequest,
  require: requirePackage,
  visualizer: { set() {}, clear() {} },
  get info() {
    const { iteration, iterationCount, requestName, requestId } = current.task.info;
    const info = { eventName: current.task.phase, iteration, iterationCount, requestName, requestId };
    return hasEasyPostmanObjects() ? { ...info, wsSendIndex: 0, wsSendCount: 0, wsStepName: '' } : info;
  },
  get request() {
    return currentRequest();
  },
  get response() {
    return currentResponse();
  },
  get cookies() {
    return currentCookies();
  },

  // EasyPostman's own, with the names that it has removed.
  env: environment,
  uuid,
  generateUUID: uuid,
  getTimestamp: () => Date.now(),
  getResponseCookie: (name: unknown) =>
    currentCookies().one(String(name)) ?? (hasEasyPostmanObjects() ? null : undefined),
  hasPlugin: () => false,
  setVariable: variables.set.bind(variables),
  getVariable: variables.get.bind(variables),
  hasVariable: variables.has.bind(variables),
  unsetVariable: variables.unset.bind(variables),
  clearVariables: variables.clear.bind(variables),
};

for (const [path, reason] of Object.entries(UNSUPPORTED_MEMBERS)) {
  const name = path.replace('execution.', '');
  const owner = name === path ? pm : execution;
  Object.defineProperty(owner, name, {
    configurable: true,
    get() {
      throw unsupported(`pm.${path}`, reason);
    },
    // A script may keep something of its own under the name.
    set: (value) => Object.defineProperty(owner, name, { value, writable: true }),
  });
}
