import type { Body, RequestSettings, Row, SavedRequest } from '@postern/runner/model';
import type * as z from 'zod';
import { flag, keyword, listOf, number, text } from '../files/fields';
import { common, readCommon } from './common';
import { hasKey, listOrLegacy, row, rows, toRow } from './rows';

export const requestFields = common.extend({
  method: keyword,
  url: text,
  protocol: keyword,
  headersList: rows,
  paramsList: rows,
  pathVariablesList: rows,
  urlencodedList: rows,
  formDataList: listOf(row.extend({ type: keyword })),
  bodyType: keyword,
  body: text,
  followRedirects: flag,
  cookieJarEnabled: flag,
  requestTimeoutMs: number,
  webSocketPingIntervalMs: number,
  httpVersion: keyword,
  proxyPolicy: keyword,
  // What versions before 3.0.0 wrote.
  headers: rows,
  params: rows,
  urlencoded: rows,
  formData: rows,
  formFiles: rows,
  isFollowRedirects: flag,
});

type RequestFields = z.output<typeof requestFields>;

const PROTOCOLS: Record<string, string> = { websocket: 'WebSocket', sse: 'SSE' };
const HTTP_VERSIONS: Record<string, RequestSettings['httpVersion']> = { http_1_1: 'http1', http_2: 'http2' };
const PROXY_POLICIES: Record<string, RequestSettings['proxy']> = { use_proxy: 'always', no_proxy: 'never' };

export function readRequest(fields: RequestFields, inheritedHeaders: Row[]): SavedRequest {
  const { requestTimeoutMs = 0, pathVariablesList } = fields;
  const protocol = PROTOCOLS[fields.protocol];
  const isWebSocket = protocol === 'WebSocket';
  const body = isWebSocket ? undefined : readBody(fields);
  return {
    protocol,
    ...readCommon(fields),
    method: fields.method.toUpperCase() || 'GET',
    ...mergeQuery(fields.url.trim(), listOrLegacy(fields.paramsList, fields.params)),
    pathVariables: pathVariablesList.filter((row) => pathVariablesList.find(({ key }) => key === row.key) === row),
    headers: withFormType(listOrLegacy(fields.headersList, fields.headers), inheritedHeaders, body),
    body,
    ...(isWebSocket && { messages: [{ data: fields.body }] }),
    settings: {
      followRedirects: fields.followRedirects ?? fields.isFollowRedirects,
      cookies: fields.cookieJarEnabled,
      timeoutMs: requestTimeoutMs > 0 ? requestTimeoutMs : undefined,
      httpVersion: HTTP_VERSIONS[fields.httpVersion],
      ...(isWebSocket && { pingIntervalMs: fields.webSocketPingIntervalMs }),
      proxy: PROXY_POLICIES[fields.proxyPolicy],
    },
  };
}

/** The editor saves a parameter both in the URL and as a row. The URL wins. */
function mergeQuery(typed: string, params: Row[]): Pick<SavedRequest, 'url' | 'disabledQuery'> {
  if (params.length === 0) return { url: typed };
  // A # in a row is data, also where the URL repeats that row.
  const escaped = (pair: string) => pair.replace(/(\{\{[^{}]*\}\})|#/g, (_hash, variable) => variable ?? '%23');
  const url = params
    .map(({ key, value }) => `${key}=${value}`)
    .reduce((url, pair) => (pair.includes('#') ? url.replaceAll(pair, () => escaped(pair)) : url), typed);
  const [, base = '', query, fragment = ''] = /^([^?#]*)(?:\?([^#]*))?(#.*)?$/s.exec(url) ?? [];
  const inUrl = new Set(query?.split('&').map((pair) => pair.split('=', 1)[0]));
  const others = params.filter(({ key }) => !inUrl.has(escaped(key)));
  const added = others.filter(({ disabled }) => !disabled).map(({ key, value }) => escaped(`${key}=${value}`));
  const pairs = [query?.replace(/&$/, ''), ...added].filter(Boolean);
  return {
    url: added.length > 0 ? `${base}?${pairs.join('&')}${fragment}` : url,
    disabledQuery: others.filter(({ disabled }) => disabled),
  };
}

/** EasyPostman goes by what is filled in. Of `bodyType`, only `binary` counts. */
function readBody(fields: RequestFields): Body | undefined {
  const { formData, formFiles, urlencoded } = fields;
  const parts = listOrLegacy(
    fields.formDataList.filter(hasKey).map((row) => ({ ...toRow(row), file: row.type === 'file' })),
    [...formData.map((row) => ({ ...row, file: false })), ...formFiles.map((row) => ({ ...row, file: true }))],
  );
  if (parts.some(({ disabled }) => !disabled)) return { mode: 'formdata', parts };
  const form = listOrLegacy(fields.urlencodedList, urlencoded);
  if (form.length > 0) return { mode: 'urlencoded', fields: form };
  if (fields.bodyType === 'binary') return { mode: 'file', path: fields.body };
  return fields.body ? { mode: 'raw', text: fields.body, contentType: 'application/json; charset=utf-8' } : undefined;
}

/** A form's own type replaces a saved or inherited one. For multipart, a disabled row makes way for the boundary. */
function withFormType(headers: Row[], inherited: Row[], body?: Body): Row[] {
  const isType = ({ key }: Row) => key.trim().toLowerCase() === 'content-type';
  const isForm = body?.mode === 'formdata' || body?.mode === 'urlencoded';
  if (!isForm || !(headers.some(isType) || inherited.some(isType))) return headers;
  const type =
    body.mode === 'formdata'
      ? { value: 'multipart/form-data', disabled: true }
      : { value: 'application/x-www-form-urlencoded' };
  return [...headers.filter((row) => !isType(row)), { key: 'Content-Type', ...type }];
}
