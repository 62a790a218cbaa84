import { moduleNamed } from '../../libraries';
import { UNSUPPORTED_MEMBERS } from '../../unsupported';
import { chai } from '../assertions/chai';
import { unsupported } from '../bridge';
import { setNextRequest, skipRequest } from '../flow';
import { uuid } from '../globals/random';
import { requireModule } from '../libraries/require';
import { current, taskInfo } from '../state';
import { runTest, skipTest } from '../tests';
import './assertions';
import { conventions } from './conventions';
import { currentCookies, currentRequest, currentResponse } from './current';
import { sendRequest } from './send';
import { collectionVariables, environment, globals, iterationData, variables } from './variables';

/** `pm.require`, which in Postman fetches packages from its cloud. */
function requirePackage(name: string): unknown {
  if (moduleNamed(name)) return requireModule(name);
  throw unsupported(
    `pm.require('${name}')`,
    "packages come from Postman's cloud; require a file of the workspace instead",
  );
}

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
  setNextRequest,
  skipRequest,
  get location() {
    return Object.defineProperty([...taskInfo().location], 'current', { value: current.owner });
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
    const { iteration, iterationCount, requestName, requestId } = taskInfo();
    return { eventName: current.task.phase, iteration, iterationCount, requestName, requestId, ...conventions.info };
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
  getResponseCookie: (name: unknown) => currentCookies().one(String(name)) ?? conventions.missing,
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
