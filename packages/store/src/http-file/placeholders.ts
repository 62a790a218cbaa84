import type { Capture } from '@postern/runner/model';

const PLACEHOLDER = /\{\{([^{}]{1,512})\}\}/g;
const EXCHANGE = /^([^.\s]+)\.(request|response)\.(body|headers)(?:\.(.+)|\[['"](.+)['"]\])?$/s;
const HTTPYAC_RESPONSE = /^([^.[\s]+)Response\.(statusCode$|headers(?=[.[])|body|parsedBody)(.*)$/s;
const HTTPYAC_BODY = /^([^.[\s]+)([.[].+)$/s;
const EDITOR_SIGN_IN = /^\$(auth\.|aad|oidc)/;
const EXPRESSION = /^(new |await |[\w.]+\()|^[\w.]+ [+*?|] /;

/** The names between double braces, as a variable would be called. */
export function placeholderNames(text: string): string[] {
  if (!text.includes('{{')) return [];
  return Array.from(text.matchAll(PLACEHOLDER), ([, name = '']) => name.trim().replace(/^%/, ''));
}

/** Why a placeholder can never be filled in. */
export function whyUnsupported(name: string): string | undefined {
  if (EDITOR_SIGN_IN.test(name)) {
    return "A token from the editor's own sign-in is not supported. Fetch it with a named request, or pass it as a variable.";
  }
  return EXPRESSION.test(name)
    ? 'A JavaScript expression in {{ }} is not supported. Set a variable in a < {% … %} script.'
    : undefined;
}

/** VS Code takes a JSONPath without its `$` too. */
function bodyPath(path = '*'): string | undefined {
  if (path === '*') return undefined;
  return /^[$/]/.test(path) ? path : `$.${path}`;
}

/** The request that a placeholder reads, by its `@name`, and what it takes from there. */
export function referenceOf(
  variable: string,
  isRequest: (name: string) => boolean,
  isVariable: (name: string) => boolean,
): { request: string; capture: Capture } | undefined {
  const [, request = '', side, part, dotted, path = dotted] = EXCHANGE.exec(variable) ?? [];
  if (isRequest(request)) {
    const of = side === 'request' ? side : 'response';
    const what = part === 'body' ? { part: 'body' as const, path: bodyPath(path) } : { part: 'header' as const, path };
    return { request, capture: { variable, of, ...what } };
  }
  return isVariable(variable) ? undefined : httpyacReference(variable, (name) => isRequest(name) && !isVariable(name));
}

function httpyacReference(variable: string, isRequest: (name: string) => boolean) {
  const [, request = '', member, rest = ''] = HTTPYAC_RESPONSE.exec(variable) ?? [];
  const capture = (part: Capture['part'], path?: string) => ({ variable, part, path });
  if (isRequest(request)) {
    if (member === 'statusCode') return { request, capture: capture('status') };
    if (member === 'headers') return { request, capture: capture('header', rest.replace(/^\.|[[\]'"]/g, '')) };
    return { request, capture: capture('body', rest && `$${rest}`) };
  }
  const [, name = '', path] = HTTPYAC_BODY.exec(variable) ?? [];
  return isRequest(name) ? { request: name, capture: capture('body', `$${path}`) } : undefined;
}
