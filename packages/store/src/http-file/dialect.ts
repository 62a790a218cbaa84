import { type Dialect, POSTMAN } from '@postern/runner/model';

/** A file does not say which editor it was written for, so this is the union of the four. */
export const HTTP_FILE: Dialect = {
  ...POSTMAN,
  // `request.variables`, `client.global`, the file's variables, the environment, and last `$shared` and `.env`.
  variableOrder: ['request', 'local', 'data', 'collection', 'environment', 'global'],
  dynamicArguments: true,
  variablePaths: true,
  listsAsJson: true,
  escapedBraces: true,
  environmentPrefixes: [
    { prefix: '$dotenv ', sources: ['dotenv'] },
    { prefix: '$processEnv ', sources: ['process'] },
    { prefix: '$env.', sources: ['process'] },
  ],
  queryEscapes: { key: '"<>{}|^`', value: '"<>{}|^`', strayPercent: true },
  defaultHeaders: [
    ['User-Agent', 'Postern'],
    ['Accept', '*/*'],
    ['Accept-Encoding', 'gzip, deflate, br'],
  ],
  bodylessMethods: [],
  refererOnRedirect: false,
  jsonComments: 'keep',
  encodesPlainText: true,
  utf8Bodies: false,
  mayBeEmpty: true,
  prerequestErrorStops: true,
  scripts: { ...POSTMAN.scripts, lastingGlobals: false, objectModel: 'http-client' },
};
