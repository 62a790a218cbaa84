import { requiredFields } from '../auth/credentials';
import { FORM_TYPE, withoutHeader } from '../http/message';
import { splitOnce } from '../http/target';
import type { Auth } from '../model/auth';
import type { Dialect } from '../model/dialect';
import { type Header, headerValue, type ResolvedRequest } from '../model/message';
import type { RequestTemplate } from '../model/request';
import { requestMethod } from '../model/tree';
import { dynamicValue } from '../variables/dynamic';
import { placeholders, substitute } from '../variables/template';
import { type BodyContext, enabled, resolveBody } from './body';
import { resolveMessages } from './messages';
import { encodeComponents, encodeUrl } from './url';

/** Fills in a template's variables, and reads its files. */
export async function resolveRequest(
  template: RequestTemplate,
  context: BodyContext,
  warnings: string[],
): Promise<ResolvedRequest> {
  const { resolve, dialect } = context;
  const { settings = {} } = template;
  const method = requestMethod(template);
  const url = resolveUrl(template, resolve, dialect);
  let headers = enabled(template.headers).map(({ key, value }): Header => [resolve(key), resolve(value)]);
  const typed = dialect.encodesPlainText && !template.auth ? typedBasicAuth(headers) : undefined;
  const auth = typed ?? (template.auth && resolveAuth(template.auth, resolve, dialect, warnings));
  if (typed) headers = withoutHeader(headers, 'authorization');

  const savedType = headerValue(headers, 'content-type');
  const sendsBody = settings.alwaysSendBody || !dialect.bodylessMethods.includes(method);
  const body = template.body && sendsBody ? await resolveBody(template.body, { ...context, savedType }) : undefined;
  // A form replaces a type that is left over from another kind of body.
  const isMislabelled = template.body?.mode === 'urlencoded' && body && !savedType?.toLowerCase().startsWith(FORM_TYPE);
  if (isMislabelled && !settings.omitHeaders?.includes('content-type'))
    headers = withoutHeader(headers, 'content-type');

  for (const [name, value] of dialect.defaultHeaders) {
    const key = name.toLowerCase();
    if (headerValue(headers, key) !== undefined || settings.omitHeaders?.includes(key)) continue;
    headers.push([name, substitute(value, (variable) => dynamicValue(variable, dialect), dialect)]);
  }
  const request: ResolvedRequest = { method, url, headers, body, auth: auth ? [auth] : [], settings };
  const { protocol, messages = [] } = template;
  if (protocol === 'SSE' || protocol === 'WebSocket') request.protocol = protocol;
  if (protocol === 'WebSocket') request.messages = resolveMessages(messages, resolve, warnings);
  return request;
}

export function resolveUrl(template: RequestTemplate, resolve: BodyContext['resolve'], dialect: Dialect): string {
  const pathVariables = (template.pathVariables ?? []).map((row) =>
    row.disabled ? row : { key: resolve(row.key), value: resolve(row.value) },
  );
  const encodes = template.settings?.encodeUrl;
  const url = dialect.hashInQuery ? keepingHashes(template.url, resolve) : resolve(template.url);
  if (!encodes || !dialect.encodesComponents) return encodeUrl(url, pathVariables, dialect, encodes !== false);
  return encodeComponents(url, pathVariables, dialect, template.encodedQuery?.map(resolve) ?? []);
}

function keepingHashes(url: string, resolve: BodyContext['resolve']): string {
  const [base, query] = splitOnce(resolve(url.replace(/(\{\{.{1,512}?\}\})|#.*/gs, '$1')), '?');
  return query === undefined ? base : `${base}?${query.replaceAll('#', '%23')}`;
}

/** `Basic {{credentials}}` may turn out to hold a name and a password, rather than their base64. */
function typedBasicAuth(headers: Header[]): Auth | undefined {
  const [, username, password = ''] =
    /^basic +([^\s:{]+)[ :](.*)$/is.exec(headerValue(headers, 'authorization') ?? '') ?? [];
  return username ? { type: 'basic', username, password } : undefined;
}

function resolveAuth(
  saved: Auth,
  resolve: BodyContext['resolve'],
  dialect: Dialect,
  warnings: string[],
): Auth | undefined {
  if (saved.type === 'none') return undefined;
  const auth: Auth = JSON.parse(JSON.stringify(saved), (_key, value) =>
    typeof value === 'string' ? resolve(value) : value,
  );

  const strict = dialect.incompleteAuth === 'omit';
  const [unresolved] = strict ? placeholders(Object.values(auth).join('\n'), dialect) : [];
  // Postman sends Basic with no user name, which is how some APIs take a token.
  const required = !strict && auth.type === 'basic' ? {} : requiredFields(auth);
  const empty = Object.keys(required).find((field) => !required[field]);
  if (!unresolved && !empty) return auth;
  if (dialect.sendsEmptyToken && auth.type === 'bearer') {
    warnings.push('The bearer token is empty. If it is a secret variable, give its value with ‹secrets›.');
    return auth;
  }
  warnings.push(
    `The ${auth.type} auth was left out, because ${empty ? `its ${empty} is empty` : `{{${unresolved}}} has no value`}.`,
  );
  return undefined;
}
