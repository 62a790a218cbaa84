import type { ScriptApiName } from './script-apis';

/** `local` is what `pm.variables.set` writes; `folder` is the merged variables of the request's folders. */
export type Scope = 'local' | 'data' | 'request' | 'folder' | 'collection' | 'environment' | 'global';

/** Where the script API differs between the two applications. */
export interface ScriptDialect {
  /** The scripts of one phase form one function body, rather than one each. */
  joined: boolean;
  /** `pm.sendRequest` and the cookie jar call back before they return. */
  blockingCalls: boolean;
  /** EasyPostman's reading of Chai's words: `equal` is deep, `property` takes a path, and so on. */
  lenientAssertions: boolean;
  /** `pm.cookies.get` gives the cookie, rather than its value. */
  cookieObjects: boolean;
  /** Variables are stored as strings, and a missing one reads as `null` rather than `undefined`. */
  stringVariables: boolean;
  /** A global that a script creates outlives its phase. */
  lastingGlobals: boolean;
  /** The API that scripts get: their globals, and how its objects behave. */
  objectModel: ScriptApiName;
  /** What that API's `require` gives beside the common libraries. */
  modules?: readonly string[];
}

/** How a placeholder names a value of the process environment or of `.env`, such as `process.env.` before the name. */
export interface EnvironmentPrefix {
  prefix: string;
  /** The first that has the name counts. */
  sources: readonly ('dotenv' | 'process')[];
}

/** What a reader cannot settle about how a collection runs. */
export interface Dialect {
  /** Highest precedence first. */
  variableOrder: readonly Scope[];
  /** `{{a{{b}}}}` resolves from the inside out. */
  composedVariables: boolean;
  dynamicVariables: 'basic' | 'faker';
  /** Dynamic variables take arguments, as in `{{$randomInt 1 7}}`, and `{{%name}}` percent-encodes. */
  dynamicArguments?: boolean;
  /** `{{ a.b[1] }}` reaches into the value of `a`, and spaces around a name do not count. */
  variablePaths?: boolean;
  /** Iteration data is text as it was written, and a dynamic variable in it is drawn once for the iteration. */
  textData?: boolean;
  /** A list goes into a request as JSON. By default, plain values are joined with commas. */
  listsAsJson?: boolean;
  /** With `variablePaths`: what may stand before a path, as `_.` does in `{{ _.a.b }}`. */
  variablePrefix?: string;
  /** With `variablePaths`: what an object lacks is looked for in the objects of that name in lower scopes. */
  mergedObjects?: boolean;
  /** A saved request with an unresolved placeholder fails, rather than being sent with it. */
  strictVariables?: boolean;
  /** `\{\{` and `\}\}` are sent as plain braces. */
  escapedBraces?: boolean;
  environmentPrefixes?: readonly EnvironmentPrefix[];
  /** `segment`: `:name` is a whole path segment. `inline`: it may stand anywhere in the path. */
  pathVariables: 'segment' | 'inline';
  /** ASCII characters to percent-encode in the key or value of a query parameter, beside controls and space. */
  queryEscapes: { key: string; value: string; strayPercent: boolean };
  /** A `#` that a variable brings into the query is data. Only a typed one starts a fragment. */
  hashInQuery?: boolean;
  /** A saved `encodeUrl: true` escapes all but unreserved characters in the path and query; in the query, `%` and `#` too. */
  encodesComponents?: boolean;
  defaultScheme?: 'http';
  /** White space at the end of the path is dropped, and `.` and `..` are resolved. */
  normalisePath: boolean;
  /** Sent unless the request has a header of that name. */
  defaultHeaders: readonly (readonly [name: string, value: string])[];
  /** The methods whose saved body is not sent, unless the request insists. */
  bodylessMethods: readonly string[];
  /** Which stands when auth and a saved header or parameter have one name. */
  authConflict: 'auth' | 'saved';
  /** What becomes of auth with an empty or unresolved field. */
  incompleteAuth: 'omit' | 'send';
  /** An empty bearer token is sent too, and so replaces a saved `Authorization`. */
  sendsEmptyToken?: boolean;
  /** Put before the names of `Content-Encoding` and `Content-Length` once a body is decompressed. */
  decodedHeaderPrefix?: string;
  /** A text body is sent in UTF-8, whatever charset its `Content-Type` names. */
  utf8Bodies?: boolean;
  /** What is typed unencoded is encoded: spaces in a form that is written as text, and `Basic user:password`. */
  encodesPlainText?: boolean;
  /** Redirects carry a `Referer`. */
  refererOnRedirect: boolean;
  /** What becomes of a JSON body with comments. */
  jsonComments: 'strip' | 'minify' | 'keep';
  testScriptOrder: 'outer-first' | 'inner-first';
  /** A collection without requests is no mistake, so a command that runs it passes. */
  mayBeEmpty?: boolean;
  /** For an event stream or a WebSocket, the test scripts run once for each text message received. */
  testsEachMessage?: boolean;
  /** An error in a pre-request script stops the request from being sent. */
  prerequestErrorStops: boolean;
  /** Which of several requests with one name `setNextRequest` means. Default `last`. */
  nextRequestNamesake?: 'first' | 'last';
  /** What follows when it names no request of the run. Default: the iteration ends. */
  unknownNextRequest?: 'end' | 'continue';
  scripts: ScriptDialect;
}

export const EASYPOSTMAN: Dialect = {
  variableOrder: ['local', 'data', 'folder', 'collection', 'environment', 'global'],
  composedVariables: false,
  dynamicVariables: 'basic',
  textData: true,
  pathVariables: 'inline',
  queryEscapes: { key: `"'<>?`, value: `"'<>?=`, strayPercent: true },
  hashInQuery: true,
  defaultHeaders: [
    ['Accept-Encoding', 'gzip'],
    ['User-Agent', 'Postern'],
  ],
  normalisePath: true,
  bodylessMethods: ['GET', 'HEAD'],
  authConflict: 'saved',
  incompleteAuth: 'omit',
  decodedHeaderPrefix: 'Easy-',
  refererOnRedirect: false,
  jsonComments: 'minify',
  testScriptOrder: 'inner-first',
  testsEachMessage: true,
  prerequestErrorStops: true,
  scripts: {
    joined: true,
    blockingCalls: true,
    lenientAssertions: true,
    cookieObjects: true,
    stringVariables: true,
    lastingGlobals: false,
    objectModel: 'easypostman',
  },
};

export const POSTMAN: Dialect = {
  variableOrder: ['local', 'data', 'environment', 'folder', 'collection', 'global'],
  composedVariables: true,
  dynamicVariables: 'faker',
  pathVariables: 'segment',
  queryEscapes: { key: `"'<>`, value: `"'<>`, strayPercent: false },
  defaultScheme: 'http',
  defaultHeaders: [
    ['User-Agent', 'PostmanRuntime/7 (Postern)'],
    ['Accept', '*/*'],
    ['Cache-Control', 'no-cache'],
    ['Postman-Token', '{{$guid}}'],
    ['Accept-Encoding', 'gzip, deflate, br'],
  ],
  normalisePath: false,
  bodylessMethods: ['GET', 'HEAD', 'COPY', 'PURGE', 'UNLOCK'],
  authConflict: 'auth',
  incompleteAuth: 'send',
  utf8Bodies: true,
  refererOnRedirect: true,
  jsonComments: 'strip',
  testScriptOrder: 'outer-first',
  prerequestErrorStops: false,
  scripts: {
    joined: false,
    blockingCalls: false,
    lenientAssertions: false,
    cookieObjects: false,
    stringVariables: false,
    lastingGlobals: true,
    objectModel: 'postman',
  },
};
