import { isRecord } from '../schema/json';
import type { HandlerOptions, HttpOptions, OAuthOptions } from './options';
import { hostnameOf, isSecureUrl } from './urls';

interface Rule {
  expected: string;
  test(value: unknown): unknown;
  required?: boolean;
}

const required = (rule: Rule): Rule => ({ ...rule, required: true });
const text: Rule = { expected: 'text', test: (value) => typeof value === 'string' };
const filledText: Rule = { expected: 'text that is not empty', test: (value) => text.test(value) && value };
const callback: Rule = { expected: 'a function', test: (value) => typeof value === 'function' };

const amount: Rule = { expected: 'a number, 0 or more', test: (value) => typeof value === 'number' && value >= 0 };

const withMethods = (...names: string[]): Rule => ({
  expected: `an object with the methods ${names.join(', ')}`,
  test: (value) => isRecord(value) && names.every((name) => callback.test(value[name])),
});

const isBareUrl = (value: unknown) => /^https?:\/\/[^\s?#@"\\]+$/i.test(String(value)) && URL.canParse(String(value));

const OAUTH: Record<keyof OAuthOptions, Rule> = {
  issuer: required({
    expected: 'an https URL, or an http one on loopback, with no query',
    test: (value) => isSecureUrl(value) && isBareUrl(value),
  }),
  publicUrl: required({
    expected: 'the URL by which clients reach the server, such as https://mcp.example.com/mcp',
    test: (value) => text.test(value) && isBareUrl(value),
  }),
  audience: filledText,
  fetch: callback,
};

const HANDLER: Record<keyof HandlerOptions, Rule> = {
  name: required(text),
  version: required(text),
  instructions: text,
  workspaces: withMethods('listRequests', 'runRequest'),
  apis: withMethods('listApis', 'callApi'),
  responses: withMethods('readResponse'),
  code: withMethods('runCode'),
  results: { expected: '"full" or "brief"', test: (value) => value === 'full' || value === 'brief' },
  onError: callback,
  spell: callback,
  confirmations: {
    expected: 'an object with a key of 32 bytes or more and the method spend',
    test: (value) => isRecord(value) && callback.test(value.spend) && (value.key as Uint8Array)?.length >= 32,
  },
  // An unset variable often arrives as an empty text, which must not open the route to everyone.
  token: { ...filledText, test: (value) => value === null || filledText.test(value) },
  oauth: { expected: 'an object with issuer and publicUrl', test: isRecord },
  publicHosts: {
    expected: 'a list of host names',
    test: (value) => Array.isArray(value) && value.every((name) => text.test(name) && hostnameOf(name)),
  },
  maxSessions: amount,
  sessionIdleMs: amount,
};

/** The port may be text, as it is in `process.env`. */
const LISTENING: Record<Exclude<keyof HttpOptions, keyof HandlerOptions>, Rule> = {
  host: text,
  port: {
    expected: 'a whole number from 0 to 65535',
    test: (value) => /^\d+$/.test(`${value}`) && Number(value) < 65_536,
  },
};

export function checkHandlerOptions(options: HandlerOptions) {
  checkValues(options, HANDLER);
  checkNames(options, HANDLER);
  checkOAuth(options);
}

/** To `serveHttp`, an empty token means none. */
const anyToken: Rule = { ...text, test: (value) => value === null || text.test(value) };

/** Unknown names pass, because programs hand `serveHttp` objects that hold more than its options. */
export function checkHttpOptions(options: HttpOptions) {
  checkValues(options, { ...HANDLER, ...LISTENING, token: anyToken });
  checkOAuth(options);
}

function checkOAuth({ oauth }: HandlerOptions) {
  if (!oauth) return;
  checkValues(oauth, OAUTH, 'oauth.');
  checkNames(oauth, OAUTH, 'oauth.');
}

function checkValues(options: unknown, rules: Record<string, Rule>, prefix = '') {
  if (!isRecord(options)) throw new TypeError('The options must be an object, with at least name and version.');
  for (const [name, { expected, test, required }] of Object.entries(rules)) {
    const value = options[name];
    if (value === undefined ? required : !test(value)) {
      throw new TypeError(`The option ${prefix}${name} must be ${expected}.`);
    }
  }
}

function checkNames(options: object, rules: Record<string, Rule>, prefix = '') {
  const unknown = Object.keys(options).find((name) => !Object.hasOwn(rules, name));
  if (unknown === undefined) return;
  throw new TypeError(`There is no option ${prefix}${unknown}. The options are ${Object.keys(rules).join(', ')}.`);
}
