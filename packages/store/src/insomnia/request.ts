import { type Body, mediaType, type RequestTemplate, type Row } from '@postern/runner/model';
import * as z from 'zod';
import { fieldsOf, flag, keyword, listOf, optionalText, text } from '../files/fields';
import { isRecord, withoutUndefined } from '../files/values';
import { readAuth } from './auth';
import type { Templates } from './templates';

const row = z.object({ name: text, value: text, disabled: flag });
const part = row.extend({ type: keyword, fileName: text, multiline: z.unknown().optional() });

/** What a folder hands down, and a request has of its own. */
export const commonFields = z.object({
  headers: listOf(row),
  authentication: z.unknown().optional(),
  preRequestScript: text,
  afterResponseScript: text,
});

export const requestFields = commonFields.extend({
  method: keyword,
  url: text,
  parameters: listOf(row),
  pathParameters: listOf(row),
  body: fieldsOf({ mimeType: optionalText, text, fileName: text, params: listOf(part) }, (text) => ({ text })),
  settingEncodeUrl: flag,
  settingFollowRedirects: keyword,
  settingSendCookies: flag,
  settingDisableRenderRequestBody: flag,
});

type RequestFields = z.output<typeof requestFields>;
type Translate = (template: string) => string;

const FOLLOWS: Record<string, boolean> = { on: true, off: false };

/** A row that is switched off is not read, so a tag in it can do no harm. */
const enabled = <T extends z.output<typeof row>>(rows: T[]) => rows.filter(({ name, disabled }) => name && !disabled);

const rowsOf = (rows: z.output<typeof row>[], translate: Translate): Row[] =>
  enabled(rows).map(({ name, value }) => ({ key: translate(name), value: translate(value) }));

export function readCommon(fields: z.output<typeof commonFields>, translate: Translate) {
  return {
    headers: rowsOf(fields.headers, translate),
    auth: readAuth(fields.authentication, translate),
    scripts: {
      prerequest: [fields.preRequestScript].filter(Boolean),
      test: [fields.afterResponseScript].filter(Boolean),
    },
  };
}

export function readRequest(fields: RequestFields, templates: Templates): RequestTemplate {
  const { settingEncodeUrl: encodeUrl, settingFollowRedirects: follows, settingSendCookies: cookies } = fields;
  return {
    method: fields.method.toUpperCase() || 'GET',
    url: withQuery(
      templates.text(fields.url.trim()),
      rowsOf(fields.parameters, encodeUrl === false ? templates.text : templates.encoded),
    ),
    pathVariables: enabled(fields.pathParameters).map(({ name, value }) => ({
      key: name,
      value: templates.encoded(value),
    })),
    ...readCommon(fields, templates.text),
    body: readBody(fields, templates.text),
    settings: withoutUndefined({
      encodeUrl,
      cookies,
      followRedirects: Object.hasOwn(FOLLOWS, follows) ? FOLLOWS[follows] : undefined,
    }),
  };
}

function withQuery(url: string, parameters: Row[]): string {
  if (parameters.length === 0) return url;
  const [start = ''] = url.split('#', 1);
  const query = parameters.map(({ key, value }) => (value ? `${key}=${value}` : key)).join('&');
  return `${start}${/[?&]$/.test(start) ? '' : start.includes('?') ? '&' : '?'}${query}`;
}

function readBody(
  { body, settingDisableRenderRequestBody: literal }: RequestFields,
  template: Translate,
): Body | undefined {
  const translate: Translate = literal ? (written) => written.replaceAll('{{', '\\{\\{') : template;
  const type = mediaType(body.mimeType ?? '');
  if (type === 'application/x-www-form-urlencoded' && (body.params.length > 0 || !body.text)) {
    return { mode: 'urlencoded', fields: rowsOf(body.params, translate) };
  }
  if (type === 'multipart/form-data' && (body.params.length > 0 || !body.text)) {
    const parts = enabled(body.params).map(({ name, value, type, fileName, multiline }) => ({
      key: translate(name),
      // A field for which no file has been chosen is sent as text.
      value: translate((type === 'file' && fileName) || value),
      file: type === 'file' && fileName !== '',
      // The editor's choice of a language for a long text.
      ...(type !== 'file' && typeof multiline === 'string' && { contentType: multiline }),
    }));
    return { mode: 'formdata', parts };
  }
  if (body.fileName) return { mode: 'file', path: translate(body.fileName) };
  if (!body.text) return undefined;

  const isGraphql = type === 'application/graphql';
  const contentType = isGraphql ? 'application/json' : body.mimeType || undefined;
  if (literal) return { mode: 'raw', text: body.text, contentType, literal };
  return (isGraphql && graphqlBody(body.text, translate)) || { mode: 'raw', text: translate(body.text), contentType };
}

/** Variables that are not JSON before they are filled in are saved as a string, and are sent as an object. */
function graphqlBody(json: string, translate: Translate): Body | undefined {
  let saved: unknown;
  try {
    saved = JSON.parse(json);
  } catch {
    return undefined;
  }
  if (!isRecord(saved) || typeof saved.query !== 'string' || typeof saved.variables !== 'string') return undefined;
  const operationName = typeof saved.operationName === 'string' ? saved.operationName : undefined;
  return { mode: 'graphql', query: translate(saved.query), variables: translate(saved.variables), operationName };
}
