import { base64Functions } from '../../globals/encoding';
import { library } from '../../libraries/require';
import { createPmApi } from '../../pm';
import type { Conventions } from '../../pm/conventions';
import { requestHooks } from '../../pm/current';
import { responseHeaders } from '../../pm/legacy';
import { globals } from '../../pm/variables';
import { parseBody, stringifyExactly } from './json';
import { changedRequest, rawRequest, showAuthHeader } from './request';
import './rows';

const CONVENTIONS: Conventions = {
  missing: null,
  repeatedHeaderIndex: 0,
  keysKeepCase: true,
  upsertDefaults: { disabled: false },
  headerArguments: 'name-first',
  urlKeepsVariables: true,
  passesInOneScope: 1,
  mirrorsVariables: false,
  info: { wsSendIndex: 0, wsSendCount: 0, wsStepName: '' },
  formBeatsMode: true,
  responseBeforeSending: () => ({
    code: 0,
    status: '',
    time: 0,
    size: 0,
    headers: () => [],
    text: () => '{}',
    base64: () => '',
  }),
  parseBody,
  rawBodyType: (savedType) => savedType ?? 'application/json; charset=utf-8',
  scopeAsJson: (scope) => scope.toObject(),
};

requestHooks.push(showAuthHeader);
JSON.stringify = stringifyExactly as typeof JSON.stringify;

export default createPmApi(CONVENTIONS, {
  changedRequest,
  globals: base64Functions('utf8'),
  computedGlobals: { _: () => library('lodash') },
  scriptGlobals: {
    globals: () => globals,
    request: () => rawRequest(),
    responseHeaders: () => responseHeaders((values) => values),
  },
});
