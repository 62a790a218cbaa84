import { base64Functions } from '../../globals/encoding';
import { library } from '../../libraries/require';
import { createPmApi } from '../../pm';
import type { Conventions } from '../../pm/conventions';
import { responseHeaders } from '../../pm/legacy';
import { globals } from '../../pm/variables';
import { legacyRequest } from './request';

const CONVENTIONS: Conventions = {
  missing: null,
  repeatedKeyIndex: 0,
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
  rawBodyType: (savedType) => savedType ?? 'application/json; charset=utf-8',
  scopeAsJson: (scope) => scope.toObject(),
};

export default createPmApi(CONVENTIONS, {
  globals: base64Functions('utf8'),
  computedGlobals: { _: () => library('lodash') },
  scriptGlobals: {
    globals: () => globals,
    request: legacyRequest,
    responseHeaders: () => responseHeaders((values) => values),
  },
});
