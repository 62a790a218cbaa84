const reexport = (path: string) => `module.exports = require('${path}');`;

/** The libraries that are embedded for scripts, each with the entry that the build bundles. */
export const LIBRARIES = {
  ajv: reexport('ajv'),
  ajv8: `exports.Ajv = require('ajv8'); exports.addFormats = require('ajv-formats');`,
  assert: reexport('assert/'),
  backbone: reexport('backbone'),
  buffer: reexport('buffer/'),
  cheerio: reexport('cheerio'),
  'crypto-js': reexport('crypto-js'),
  'csv-parse/lib/sync': reexport('csv-parse/lib/sync'),
  events: reexport('events/'),
  jsonpath: reexport('json-p3'),
  lodash: reexport('lodash'),
  lodash3: reexport('lodash3'),
  moment: reexport('moment'),
  nanoid: reexport('nanoid'),
  os: reexport('os-browserify/browser'),
  path: reexport('path-browserify'),
  'postman-collection': reexport('postman-collection'),
  punycode: reexport('punycode/punycode.js'),
  querystring: reexport('querystring-es3'),
  stream: reexport('stream-browserify'),
  string_decoder: reexport('string_decoder/'),
  sugar: reexport('sugar'),
  tv4: reexport('tv4'),
  url: reexport('url/'),
  util: reexport('util/'),
  uuid11: reexport('uuid'),
  web: `exports.URL = require('core-js-pure/stable/url');
    exports.URLSearchParams = require('core-js-pure/stable/url-search-params');
    exports.structuredClone = require('core-js-pure/stable/structured-clone');`,
  xml: `exports.DOMParser = require('@xmldom/xmldom').DOMParser;
    exports.select = require('xpath').select;`,
  xml2js: reexport('xml2js'),
};

export type LibraryName = keyof typeof LIBRARIES;

/** What `require` gives without loading a library. */
export const BUILT_IN_MODULES = ['atob', 'btoa', 'chai', 'json', 'timers', 'uuid'] as const;

export type ModuleName = LibraryName | (typeof BUILT_IN_MODULES)[number];

const ALIASES = new Map([
  ['_', 'lodash'],
  ['cryptojs', 'crypto-js'],
  ['csv-parse/sync', 'csv-parse/lib/sync'],
]);
const BEHIND_GLOBALS = ['jsonpath', 'xml', 'ajv8', 'nanoid', 'uuid11', 'lodash3', 'sugar', 'web'];

/** The module that `require(request)` means. EasyPostman takes the name in any letter case. */
export function moduleNamed(request: string): ModuleName | undefined {
  const lower = request.toLowerCase().replace(/^node:|\/$/g, '');
  const name = ALIASES.get(lower) ?? lower;
  if (Object.hasOwn(LIBRARIES, name)) return BEHIND_GLOBALS.includes(name) ? undefined : (name as LibraryName);
  return BUILT_IN_MODULES.find((builtIn) => builtIn === name);
}

export function isFilePath(request: string): boolean {
  return /^(\.{0,2}|[a-z]:)[\\/]/i.test(request);
}
