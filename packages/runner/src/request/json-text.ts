import { isJson } from '../model/json';

// A saved body is seldom valid JSON before it is sent: it may hold comments and unquoted placeholders.
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*(?:"|$)/.source;
const COMMENT = /\/\/[^\r\n]*|\/\*.*?(?:\*\/|$)/.source;

/** Replaces the matches of `pattern` that stand outside strings. */
export function replaceOutsideStrings(json: string, pattern: string, replace: (match: string) => string): string {
  return json.replace(new RegExp(`${STRING}|${pattern}`, 'gs'), (match) => (match[0] === '"' ? match : replace(match)));
}

export function stripComments(json: string): string {
  return json.includes('//') || json.includes('/*') ? replaceOutsideStrings(json, COMMENT, () => '') : json;
}

/** EasyPostman's way: a body with comments goes minified if it then parses, and otherwise as it is. */
export function minifyIfCommented(json: string): string {
  const stripped = stripComments(json);
  if (stripped === json || !isJson(stripped)) return json;
  // By text, so that large numbers keep their digits.
  return replaceOutsideStrings(stripped, '\\s+', () => '');
}
