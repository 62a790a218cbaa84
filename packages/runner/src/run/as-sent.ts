import { decodePair } from '../encoding/percent';
import { headerValue, type ResolvedRequest, type SentRequest } from '../model/message';
import type { Body, RequestTemplate } from '../model/request';
import type { RunVariables } from './variables';

/** The request as test scripts see it: resolved, with the headers that left. */
export function asSent(
  template: RequestTemplate,
  resolved: ResolvedRequest,
  sent: SentRequest,
  variables: RunVariables,
): RequestTemplate {
  const { headers } = sent;
  const host = headerValue(headers, 'host') === undefined ? [{ key: 'Host', value: new URL(sent.url).host }] : [];
  return {
    method: resolved.method,
    // Auth may have added to the query; a redirect does not count.
    url: sent.url.split('?')[0] === resolved.url.split('?')[0] ? sent.url : resolved.url,
    headers: [...headers.map(([key, value]) => ({ key, value })), ...host],
    body: template.body && resolvedBody(template.body, resolved, variables),
    auth: resolved.auth?.[0] ?? template.auth,
    settings: template.settings,
  };
}

function resolvedBody(saved: Body, { body }: ResolvedRequest, variables: RunVariables): Body {
  if (!body || 'bytes' in body) return saved;
  if ('parts' in body) {
    const toPart = (part: (typeof body.parts)[number]) =>
      'text' in part ? { key: part.name, value: part.text } : { key: part.name, value: part.fileName, file: true };
    return { mode: 'formdata', parts: body.parts.map(toPart) };
  }
  if (saved.mode === 'urlencoded') {
    return {
      ...saved,
      fields: body.text
        .split('&')
        .map(decodePair)
        .map(([key, value]) => ({ key, value })),
    };
  }
  if (saved.mode !== 'graphql') return { ...saved, mode: 'raw', text: body.text };
  return { ...saved, query: variables.expand(saved.query), variables: variables.expand(saved.variables ?? '') };
}
