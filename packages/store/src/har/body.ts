import { isUtf8 } from 'node:buffer';
import { type Body, mediaType } from '@postern/runner/model';
import { isRecord } from '../files/values';
import { type Entry, fieldsOf, headerOf, pairsOf, textOf } from './entry';

export interface RecordedBody {
  text: string;
  contentType?: string;
}

/** Why a body cannot be sent again. */
export interface LostBody {
  problem: string;
}

const BOUNDARY = '----PosternRecordedForm';
const EMPTY_FILE_PART = /; filename="[^"\r\n]{1,512}"\r\n(?:[^\r\n]{1,512}\r\n)?\r\n\r\n--/;

const BINARY = {
  problem: 'Its recorded body is binary, which cannot be sent again. Save the request in another format.',
};
const LOST_FILE = {
  problem: 'It uploaded a file, whose content the recording left out. Save the request in another format.',
};

export function readBody({ request, headers }: Entry): RecordedBody | LostBody | undefined {
  const { text: saved, params, mimeType, encoding, _encoding } = fieldsOf(request.postData);
  const contentType = headerOf(headers, 'content-type') || textOf(mimeType) || undefined;
  const text = textOf(saved);
  const length = Number(headerOf(headers, 'content-length'));
  if (text && (encoding ?? _encoding) === 'base64') {
    const bytes = Buffer.from(text, 'base64');
    if (isUtf8(bytes)) return { text: bytes.toString(), contentType };
    return BINARY;
  }
  if (text) return damageTo(text, length) ?? { text, contentType };

  const fields = Array.isArray(params) ? params.filter(isRecord) : [];
  if (fields.length > 0) {
    const isMultipart = mediaType(contentType ?? '').startsWith('multipart/');
    return isMultipart ? multipart(fields, contentType ?? '') : form(fields, contentType);
  }
  const hadBody = length > 0 || (!request.postData && Number(textOf(request.bodySize)) > 0);
  if (!hadBody) return undefined;
  return { problem: 'It had a body, which the recording left out. Record it again, with its content.' };
}

/** Browsers leave files out of a form, and spoil bytes that are not text. The length that they sent then tells. */
function damageTo(text: string, length: number): LostBody | undefined {
  if (text.startsWith('--') && length > Buffer.byteLength(text) && EMPTY_FILE_PART.test(text)) return LOST_FILE;
  return text.includes('\uFFFD') && length < Buffer.byteLength(text) ? BINARY : undefined;
}

function form(fields: object[], contentType = 'application/x-www-form-urlencoded'): RecordedBody {
  const pairs = pairsOf(fields);
  // Proxyman puts a body of any type in the name of one field.
  const [first] = pairs;
  if (pairs.length === 1 && first && !first.value && !/urlencoded/i.test(contentType)) {
    return { text: first.name, contentType };
  }
  return { text: String(new URLSearchParams(pairs.map(({ name, value }) => [name, value]))), contentType };
}

/** A recording never names a file on this disk: a file's content is in it, or is lost. */
function multipart(fields: Record<string, unknown>[], type: string): RecordedBody | LostBody {
  if (fields.some(({ fileName, value }) => fileName && !value)) return LOST_FILE;
  const saved = /boundary="?([^";\s]+)/i.exec(type)?.[1];
  const quoted = (text: unknown) => `"${textOf(text).replace(/["\r\n]/g, encodeURIComponent)}"`;
  const parts = fields.map(({ name, value, fileName, contentType }) => [
    `--${saved ?? BOUNDARY}`,
    `Content-Disposition: form-data; name=${quoted(name)}${fileName ? `; filename=${quoted(fileName)}` : ''}`,
    ...(contentType ? [`Content-Type: ${textOf(contentType)}`] : []),
    '',
    textOf(value),
  ]);
  const text = [...parts.flat(), `--${saved ?? BOUNDARY}--`, ''].join('\r\n');
  return { text, contentType: saved ? type : `${mediaType(type)}; boundary=${BOUNDARY}` };
}

/** Only a text that could be misread is literal, so that an edit of any other may use variables. */
export function modelBody({ text, contentType }: RecordedBody): Body {
  return { mode: 'raw', text, contentType, ...(/\{\{|\\[{}]/.test(text) && { literal: true }) };
}
