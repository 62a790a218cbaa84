import { type Dialect, POSTMAN } from '@postern/runner/model';

/** With the default flow of scripts, `sandwich`. */
export const BRUNO: Dialect = {
  ...POSTMAN,
  variableOrder: ['data', 'local', 'request', 'folder', 'environment', 'collection', 'global'],
  composedVariables: false,
  variablePaths: true,
  listsAsJson: true,
  environmentPrefixes: [{ prefix: 'process.env.', sources: ['dotenv', 'process'] }],
  encodesComponents: true,
  normalisePath: true,
  defaultHeaders: [
    ['Accept', 'application/json, text/plain, */*'],
    ['User-Agent', 'bruno-runtime/4 (Postern)'],
    ['Accept-Encoding', 'gzip, deflate, br'],
  ],
  bodylessMethods: [],
  sendsEmptyToken: true,
  refererOnRedirect: false,
  testScriptOrder: 'inner-first',
  prerequestErrorStops: true,
  nextRequestNamesake: 'first',
  unknownNextRequest: 'continue',
  scripts: {
    ...POSTMAN.scripts,
    lastingGlobals: false,
    objectModel: 'bruno',
    modules: ['ajv-formats', 'axios', 'jsonwebtoken', 'nanoid'],
  },
};

export const BRUNO_SEQUENTIAL: Dialect = { ...BRUNO, testScriptOrder: 'outer-first' };
