import { call, parse, stringify } from '../../bridge';
import { buffer, byteLength } from '../../globals/encoding';
import { jsonOrText, phaseResponse, type ResponseReader } from '../../http/response';
import { current } from '../../state';
import { HeaderList } from './headers';
import { query } from './query';
import { parsesResponse } from './request';

type Headers = Record<string, string | string[]>;

/** As Node gives them: in lower case, repeats joined, and `set-cookie` a list. */
export function headersOf(reader: ResponseReader): Headers {
  const headers = new Map<string, string[]>();
  for (const [name, value] of reader.headers()) {
    const key = name.toLowerCase();
    headers.set(key, [...(headers.get(key) ?? []), value]);
  }
  return Object.fromEntries([...headers].map(([key, all]) => [key, key === 'set-cookie' ? all : all.join(', ')]));
}

export const textOf = (reader: ResponseReader) => reader.text().replace(/^\uFEFF/, '');

function createResponse(reader: ResponseReader) {
  let headers: Headers | undefined;
  let body: { value: unknown; size: number | undefined } | undefined;
  const getHeaders = () => (headers ??= headersOf(reader));
  const getBody = () => {
    body ??= { value: parsesResponse() ? jsonOrText(textOf(reader)) : textOf(reader), size: reader.size };
    return body.value;
  };
  const setBody = (value: unknown) => {
    body = { value: typeof value === 'object' ? parse(stringify(value)) : value, size: undefined };
  };
  const getUrl = () => call('lastUrl');
  // A request on loopback can take less than half a millisecond, and no request takes no time.
  const responseTime = Math.max(reader.time, 1);

  const res = Object.assign((path: unknown, ...selectors: unknown[]) => query(getBody(), String(path), selectors), {
    status: reader.code,
    statusText: reader.status,
    responseTime,
    headerList: new HeaderList(() => Object.entries(getHeaders()).map(([key, value]) => ({ key, value }))),
    getStatus: () => reader.code,
    getStatusText: () => reader.status,
    getResponseTime: () => responseTime,
    getHeader: (name: unknown) => getHeaders()[String(name).toLowerCase()],
    getHeaders,
    getBody,
    setBody,
    getUrl,
    getDataBuffer: () => buffer().from(reader.base64(), 'base64'),
    getSize() {
      const lines = [`HTTP/1.1 ${reader.code} ${reader.status}`, ...reader.headers().map((pair) => pair.join(': '))];
      const header = `${lines.join('\r\n')}\r\n\r\n`.length;
      const { value, size } = body ?? { size: reader.size };
      const bytes = size ?? byteLength(typeof value === 'string' ? value : (stringify(value) ?? ''));
      return { header, body: bytes, total: header + bytes };
    },
    toJSON: () => ({ status: reader.code, statusText: reader.status, headers: getHeaders(), body: getBody() }),
  });
  return Object.defineProperties(res, {
    headers: { get: getHeaders, enumerable: true },
    body: { get: getBody, set: setBody, enumerable: true },
    url: { get: getUrl, enumerable: true },
  });
}

/** `res`, once there is a response. */
export function currentResponse() {
  const reader = phaseResponse();
  return reader && current.phase.get(currentResponse, () => createResponse(reader));
}
