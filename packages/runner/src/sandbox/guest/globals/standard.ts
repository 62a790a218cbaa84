// The globals that a browser or Node has beside the language. An API takes those that it wants.
import { console } from '../console';
import { queueMicrotask, timerFunctions } from '../events';
import { library, requireModule } from '../libraries/require';
import { base64Functions, buffer, TextDecoder, TextEncoder } from './encoding';
import { intl } from './intl';
import { crypto } from './random';

export const STANDARD_GLOBALS = {
  console,
  require: requireModule,
  ...timerFunctions,
  queueMicrotask,
  ...base64Functions('latin1'),
  crypto,
  Intl: intl,
  TextEncoder,
  TextDecoder,
};

export const STANDARD_COMPUTED_GLOBALS = {
  Buffer: buffer,
  URL: () => library('web').URL,
  URLSearchParams: () => library('web').URLSearchParams,
  structuredClone: () => library('web').structuredClone,
};
