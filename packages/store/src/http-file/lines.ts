// What each kind of line looks like. Every function takes a line without white space at its ends, in linear time.

const HTTP_METHODS = 'GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|TRACE|CONNECT|QUERY';
const OTHER_METHODS = 'GRAPHQL|WEBSOCKET|WSS?|SSE|EVENTSOURCE|GRPC|MQTTS?|AMQP|CURL';
const URL_START = String.raw`(?:[a-z][a-z\d+]{0,15}://|/(?![/*])|\{\{)`;

const KNOWN_METHOD = new RegExp(`^(${HTTP_METHODS}|${OTHER_METHODS})(?:\\s+(.*))?$`, 'is');
const ANY_METHOD = new RegExp(`^([A-Z][A-Z_-]{1,31})\\s+(${URL_START}.*)$`, 's');
const NEXT_REQUEST = new RegExp(`^(?:${HTTP_METHODS}|${OTHER_METHODS})\\s+${URL_START}`);
const STARTS_AS_URL = new RegExp(`^${URL_START}`, 'i');
const BARE_HOST = /^(localhost|\[[\da-f:]+\]|[\w-]+(\.[\w-]+){1,16}|[\w-]+(?=:\d))(:\d+)?([/?]|\s+HTTP\/|$)/i;
const VERSION = /\sHTTP\/(\d(?:\.\d)?)( \(Prior Knowledge\))?$/i;

export const isComment = (line: string) => line.startsWith('#') || line.startsWith('//');

export const commentText = (line: string) => line.replace(/^(#+|\/\/+)/, '').trim();

/** `# @name value`, with or without `=`. */
export function directive(line: string): { name: string; value: string } | undefined {
  const [, name, value = ''] = /^@([\w-]+)(?:[\s=](.*))?$/s.exec(commentText(line)) ?? [];
  return name ? { name: name.toLowerCase(), value: value.trim().replace(/^=/, '').trim() } : undefined;
}

/** `@name = value`, or httpyac's `@name := value`. */
export function definition(line: string): { name: string; value: string } | undefined {
  const [, name, value = ''] = /^@([^\s=:{}]+)\s*:?=(.*)$/s.exec(line) ?? [];
  return name ? { name, value: value.trim() } : undefined;
}

export function requestLine(line: string): { method?: string; url: string } | undefined {
  const [, method, url = ''] = KNOWN_METHOD.exec(line) ?? ANY_METHOD.exec(line) ?? [];
  // A sentence may start with "Get" or "Delete".
  const isSentence = method !== method?.toUpperCase() && !/^curl$/i.test(method ?? '') && !isUrl(url);
  if (method && !isSentence) return { method: method.toUpperCase(), url };
  return isUrl(line) ? { url: line } : undefined;
}

const isUrl = (text: string) => STARTS_AS_URL.test(text) || BARE_HOST.test(text);

/** A line that httpyac takes for another request, although no `###` came before it. */
export const isNextRequest = (line: string) => NEXT_REQUEST.test(line);

/** A response that was pasted in after its request. */
export const isStatusLine = (line: string) => /^HTTP\/\d(\.\d)? \d{3}\b/.test(line);

/** After a space, `#` starts no fragment that anyone meant. */
export const withoutComment = (line: string) => line.split(/\s(?:#|\/\/)\s/, 1)[0]?.trimEnd() ?? '';

export function splitVersion(text: string): { url: string; version?: string; isKnownBefore?: boolean } {
  const match = VERSION.exec(text);
  if (!match) return { url: text };
  return { url: text.slice(0, match.index).trimEnd(), version: match[1], isKnownBefore: Boolean(match[2]) };
}

export function header(line: string): { key: string; value: string } | undefined {
  const [, key, value = ''] = /^((?:[\w!$%&'*+.^`|~-]|\{\{[^{}]+\}\}){1,256})\s*:(.*)$/s.exec(line) ?? [];
  return key ? { key, value: value.trim() } : undefined;
}

/** `< {%`, `> {%`, `< before.js` or `> after.js`. `rest` is what follows the `{%`. */
export function handler(line: string): { isBefore: boolean; rest?: string; path?: string } | undefined {
  const text = /^[<>](?![>@])/.test(line) ? line.slice(1).trim() : '';
  const isBefore = line.startsWith('<');
  if (text.startsWith('{%')) return { isBefore, rest: text.slice(2) };
  return /\.m?js$/i.test(text) && !text.includes('>') ? { isBefore, path: text } : undefined;
}

/** `<> old-response.json`, `>> response.json` or `>>! response.json`. */
export const isResponseFile = (line: string) => /^(<>|>>!?)\s+(\S+$|\.{0,2}\/|\{\{)/.test(line);

export const isAssertion = (line: string) => /^\?\?\s*[a-z]/i.test(line);

/** The start of a block of Node code: `{{`, perhaps with an event such as `{{@request`. */
export const isCodeBlock = (line: string) => /^\{\{(\+?@?[\w+ ]{0,32})$/.test(line);

/** `< path` puts a file into a body. `<@ path` and `<@latin1 path` also fill in its variables. */
export function inclusion(line: string): { path: string; filled: boolean; charset?: string } | undefined {
  const [, at, charset, path] = /^<(@([\w-]*))?\s+(\S.*)$/s.exec(line) ?? [];
  return path && !path.includes('>') ? { path, filled: at !== undefined, charset: charset || undefined } : undefined;
}
