import { percentEncode } from '../encoding/percent';
import { type ApiBody, type ApiFile, bodyKind, type Serialization } from '../model/api';
import { PosternError } from '../model/error';
import type { ResolvedBody, ResolvedPart } from '../model/message';
import { isRecord, joinPairs, jsonOf, textOf, toPairs, verbatim } from './styles';

type Fields = ApiBody['fields'];

const isFile = (value: unknown): value is ApiFile => isRecord(value) && value.bytes instanceof Uint8Array;

/** A document may give a list or a range of types, and a message must have one. */
const oneType = (types?: string) => (types && !/[*,]/.test(types) ? types : undefined);

const hasStyle = ({ style, explode, allowReserved }: Serialization) =>
  (style ?? explode ?? allowReserved) !== undefined;

export function encodeBody({ contentType, fields }: ApiBody, value: unknown): ResolvedBody {
  if (isFile(value)) {
    return { bytes: value.bytes, contentType: oneType(contentType) ?? value.contentType ?? 'application/octet-stream' };
  }
  const kind = bodyKind(contentType);
  if (kind === 'json') return { text: jsonOf(value), contentType };
  if (kind === 'form') return { text: encodeForm(value, fields), contentType };
  if (kind === 'multipart') return { parts: encodeParts(value, fields) };
  if (typeof value === 'object') throw invalidBody(`text, written as ${contentType}`);
  return { text: String(value), contentType: oneType(contentType) ?? 'text/plain' };
}

/** Text counts as encoded already. */
export function encodeForm(value: unknown, fields?: Fields): string {
  if (typeof value === 'string') return value;
  const pairs = fieldsOf(value).flatMap(([name, field]) => {
    const how = fields?.[name] ?? {};
    if (hasStyle(how)) return toPairs(name, field, { ...how, contentType: undefined }, percentEncode);
    // Without a style an object is JSON, and does not spill its own fields into the form.
    return toPairs(name, isRecord(field) && !how.contentType ? textOf(field) : field, how, percentEncode);
  });
  return joinPairs(pairs, '&');
}

function encodeParts(value: unknown, fields: Fields): ResolvedPart[] {
  const parts = fieldsOf(value).flatMap(([name, field]) => partsOf(name, field, fields?.[name] ?? {}));
  // Servers that stream an upload, such as S3 and Box, need the other fields first.
  return parts.sort((a, b) => Number('bytes' in a) - Number('bytes' in b));
}

function partsOf(name: string, field: unknown, how: Serialization): ResolvedPart[] {
  const items = [field ?? []].flat();
  const declared = oneType(how.contentType);
  if (!items.some(isFile)) {
    if (hasStyle(how)) {
      return toPairs(name, field, { ...how, contentType: undefined }, verbatim).map(([key, text]) => ({
        name: key,
        text,
      }));
    }
    if (declared && bodyKind(declared) === 'json') return [{ name, text: textOf(field), contentType: declared }];
  }
  return items.map((item) => {
    if (!isFile(item)) {
      return { name, text: textOf(item), contentType: declared ?? (isRecord(item) ? 'application/json' : undefined) };
    }
    const contentType = item.contentType ?? declared ?? 'application/octet-stream';
    return { name, fileName: item.fileName ?? name, bytes: item.bytes, contentType };
  });
}

export function fieldsOf(value: unknown): [string, unknown][] {
  if (!isRecord(value)) throw invalidBody('an object with the fields to send');
  return Object.entries(value);
}

function invalidBody(expected: string): PosternError {
  return new PosternError('invalid_arguments', `The argument "body" takes ${expected}.`);
}
