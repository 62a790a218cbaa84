// A body as Bruno's scripts see it, which is axios's `data`, and back.

import type { Body, FormPart, Row } from '../../../../model/request';
import { stripComments } from '../../../../request/json-text';
import { stringify } from '../../bridge';
import { buffer } from '../../globals/encoding';
import { jsonOrText } from '../../http/response';

const FORM_TYPE = 'application/x-www-form-urlencoded';

/** The `Content-Type` that a body brings along. */
export function impliedType(body: Body | undefined): string | undefined {
  switch (body?.mode) {
    case 'raw':
      return body.contentType;
    case 'urlencoded':
      return FORM_TYPE;
    case 'formdata':
      return 'multipart/form-data';
    case 'graphql':
      return 'application/json';
    default:
      return undefined;
  }
}

export const encodeFields = (fields: Row[]) =>
  fields.map(({ key, value }) => `${encodeURIComponent(key)}=${encodeURIComponent(value)}`).join('&');

const enabled = <T extends Row>(rows: T[]) => rows.filter(({ disabled }) => !disabled);

/** A form is a list of fields before it is sent, and text afterwards. */
export function toData(body: Body | undefined, isSent: boolean): unknown {
  switch (body?.mode) {
    case 'raw':
      if (body.encoding) return buffer().from(body.text, body.encoding);
      return body.contentType?.includes('json') ? stripComments(body.text) : body.text;
    case 'urlencoded':
      if (isSent) return encodeFields(body.fields);
      return enabled(body.fields).map(({ key, value }) => ({ name: key, value, enabled: true }));
    case 'formdata':
      return enabled(body.parts).map(({ key, value, file, contentType = '' }) => ({
        name: key,
        value: file ? [value] : value,
        type: file ? 'file' : 'text',
        contentType,
        enabled: true,
      }));
    case 'graphql':
      return { query: body.query, variables: isSent ? jsonOrText(body.variables ?? '') : body.variables };
    default:
      return undefined;
  }
}

const asText = (value: unknown) => (typeof value === 'object' && value ? stringify(value) : String(value ?? ''));

/** A list of `{name, value}`, or an object in which a list repeats its key and an object gives `a[b]`. */
export function toFields(data: object, prefix = ''): Row[] {
  if (Array.isArray(data)) return data.map(({ name, value }) => ({ key: String(name), value: asText(value) }));
  return Object.entries(data).flatMap(([name, values]) => {
    const key = prefix ? `${prefix}[${name}]` : name;
    return [values].flat().flatMap((value) => {
      if (value === undefined) return [];
      if (value instanceof Date) return { key, value: value.toISOString() };
      return typeof value === 'object' && value ? toFields({ ...value }, key) : { key, value: asText(value) };
    });
  });
}

function toParts(data: object): FormPart[] {
  if (!Array.isArray(data)) return toFields(data);
  return data.flatMap(({ name, value, type, contentType }) => {
    const part = { key: String(name), contentType: contentType || undefined };
    if (type !== 'file') return { ...part, value: asText(value) };
    return [value].flat().map((path) => ({ ...part, value: String(path), file: true }));
  });
}

/** Bytes that are text stay text, in which secrets can be found. */
function bytesBody({ buffer: memory, byteOffset, byteLength }: ArrayBufferView, contentType: string): Body {
  const bytes = buffer().from(memory, byteOffset, byteLength);
  const text = bytes.toString();
  if (!text.includes('\uFFFD')) return { mode: 'raw', text, contentType, literal: true };
  return { mode: 'raw', text: bytes.toString('base64'), contentType, encoding: 'base64' };
}

/** `contentType` decides how an object is written. */
export function toBody(data: unknown, contentType: string): Body | undefined {
  if (data === undefined || data === null) return undefined;
  const type = contentType.toLowerCase();
  if (typeof data !== 'object') return { mode: 'raw', text: String(data), contentType: contentType || FORM_TYPE };
  if (ArrayBuffer.isView(data)) return bytesBody(data, contentType || 'application/octet-stream');
  if (String(Reflect.get(data, Symbol.toStringTag)) === 'URLSearchParams') return toBody(String(data), contentType);
  if (type.startsWith(FORM_TYPE)) return { mode: 'urlencoded', fields: toFields(data) };
  if (type.startsWith('multipart/')) return { mode: 'formdata', parts: toParts(data) };
  return { mode: 'raw', text: stringify(data), contentType: contentType || 'application/json' };
}
