import type { Body, SavedMessage } from '@postern/runner/model';
import { inclusion, isComment } from './lines';

const FORM_TYPE = 'application/x-www-form-urlencoded';
const GRAPHQL_START = /^\s*((query|mutation|subscription)\b\s*(\w+\s*)?[({@]|fragment\s+\w+\s+on\s)/;
const OPERATION_NAME = /^(?:query|mutation|subscription)[ \t]+(\w+)/gm;

export const isJson = (contentType: string) => /^application\/([\w.-]+\+)?json\b/i.test(contentType);

export const looksLikeGraphql = (lines: string[]) => GRAPHQL_START.test(lines[0] ?? '');

/** `locate` turns a path that is relative to the `.http` file into one that is relative to the workspace. */
export function rawBody(lines: string[], contentType: string, locate: (path: string) => string): Body | undefined {
  if (lines.length === 0) return undefined;
  const files = lines.flatMap((line) => {
    const file = inclusion(line.trimEnd());
    return file ? { ...file, line, path: locate(file.path) } : [];
  });
  const type = contentType.startsWith('{{') ? typeByShape(lines) : contentType;
  if (files.length === 0 && type.startsWith(FORM_TYPE)) {
    return { mode: 'raw', text: formText(lines) };
  }
  // No line of JSON can start like a comment, and the editors leave such lines out.
  const kept = isJson(type) ? lines.filter((line) => !isComment(line.trim())) : lines;
  const text = kept.join(type.startsWith('multipart/') ? '\r\n' : '\n');
  return files.length > 0 ? { mode: 'raw', text, files } : { mode: 'raw', text: text.trimEnd() };
}

/** For a `Content-Type` that is a variable. */
function typeByShape([first = '', second = '']: string[]): string {
  if (/^--\S/.test(first) && /^content-/i.test(second)) return 'multipart/form-data';
  return second.trimStart().startsWith('&') ? FORM_TYPE : '';
}

/** A form may be spread over lines, with spaces around `&` and `=`. */
function formText(lines: string[]): string {
  const pairs = lines
    .map((line) => line.trim())
    .filter((line) => !line.startsWith('#'))
    .join('')
    .split('&');
  return pairs
    .map((pair) => {
      const at = pair.indexOf('=');
      return at < 0 ? pair.trim() : `${pair.slice(0, at).trim()}=${pair.slice(at + 1).trim()}`;
    })
    .join('&');
}

/** The query, and then the variables: a JSON object that starts a line once the query's braces are closed. */
export function graphqlBody(lines: string[]): Body {
  let depth = 0;
  let hasSelection = false;
  const split = lines.findIndex((line) => {
    if (depth === 0 && hasSelection && line.trimStart().startsWith('{')) return true;
    for (const [token] of line.matchAll(/"[^"]*"?|#.*|[{}]/g)) {
      if (token === '{' || token === '}') depth += token === '{' ? 1 : -1;
      hasSelection ||= token === '}';
    }
    return false;
  });
  const query = (split < 0 ? lines : lines.slice(0, split)).join('\n').trim();
  const [first, second] = query.matchAll(OPERATION_NAME);
  return {
    mode: 'graphql',
    query,
    ...(split >= 0 && { variables: lines.slice(split).join('\n') }),
    ...(second && { operationName: first?.[1] }),
  };
}

/** Messages are split by `===`. Each `=== wait-for-server` before one makes it wait for one more from the server. */
export function socketMessages(lines: string[]): SavedMessage[] {
  const messages: SavedMessage[] = [];
  let current: string[] = [];
  let waitFor = 0;
  for (const line of [...lines, '===']) {
    if (!line.startsWith('===')) {
      current.push(line);
      continue;
    }
    const data = current.join('\n').trim();
    if (data) messages.push({ data, ...(waitFor > 0 && { waitFor }) });
    waitFor = (data ? 0 : waitFor) + (/^===\s*wait-for-server/.test(line) ? 1 : 0);
    current = [];
  }
  return messages;
}
