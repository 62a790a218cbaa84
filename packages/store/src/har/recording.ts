import { basename } from 'node:path';
import { type Dialect, POSTMAN, PosternError, type Row, type SavedRequest } from '@postern/runner/model';
import { parseJson } from '../files/json';
import { asText, asWord } from '../files/values';
import type { Contents } from '../workspace/format';
import { modelBody, type RecordedBody, readBody } from './body';
import { type Entry, fieldsOf, isCall, literal, pairsOf, pathOf, readEntry } from './entry';
import { HeaderRows } from './headers';
import { RecordedValues } from './secrets';

/** A request is sent as it was recorded, with nothing added. */
const HAR: Dialect = {
  ...POSTMAN,
  escapedBraces: true,
  defaultHeaders: [],
  bodylessMethods: [],
  jsonComments: 'keep',
};

/** Each redirect is an entry of its own. */
const SETTINGS = { followRedirects: false, encodeUrl: false };

/** The calls of a HAR file, in their order, as one collection. */
export async function readRecording(text: string, file: string): Promise<Contents> {
  const { entries } = fieldsOf(fieldsOf(await parseJson(text, file)).log);
  if (!Array.isArray(entries)) {
    throw new PosternError('invalid_file', `${file} is not a HAR file: it has no list "log.entries". Export it again.`);
  }
  const values = new RecordedValues();
  const headers = new HeaderRows();
  const items: SavedRequest[] = [];
  const withoutUrl: number[] = [];
  for (const [index, saved] of entries.entries()) {
    const fields = fieldsOf(saved);
    const entry = readEntry(fields);
    if (!entry) {
      withoutUrl.push(index + 1);
      continue;
    }
    values.addHeaders(entry);
    if (!isCall(entry, asWord(fields._resourceType))) continue;
    const body = readBody(entry);
    const kept = body && 'text' in body ? body : undefined;
    values.addBodies(entry, kept?.text);
    const request = savedRequest(entry, headers.of(entry, kept?.contentType), kept);
    if (body && 'problem' in body) request.problem = { message: body.problem, file: basename(file) };
    items.push(request);
  }
  if (items.length === 0) {
    throw new PosternError(
      'no_collections',
      `${file} holds no API calls among its ${entries.length} entries. Record again while the page makes some.`,
    );
  }
  const name = basename(file).replace(/\.(har|json)(\.gz)?$/i, '');
  const left = `${file}: entries without a request URL are left out (number ${withoutUrl.slice(0, 10).join(', ')}).`;
  return {
    collections: [{ id: '', name, items, settings: SETTINGS, embeddedValues: values.all(), dialect: HAR }],
    warnings: withoutUrl.length > 0 ? [left] : [],
  };
}

function savedRequest(entry: Entry, headers: Row[], body?: RecordedBody): SavedRequest {
  const { method, response, responseType } = entry;
  const operation = body && /"operationName"\s*:\s*"(\w{1,100})"/.exec(body.text)?.[1];
  const status = Number(asText(response.status));
  return {
    id: '',
    name: `${method} ${pathOf(entry.url)}${operation ? ` ${operation}` : ''}`,
    description: status > 0 ? `The recorded response was ${status} ${responseType}`.trimEnd() : '',
    method,
    url: literal(wholeUrl(entry)),
    headers,
    body: body && modelBody(body),
  };
}

/** Browsers repeat the query in `queryString`. Some other programs have it only there. */
function wholeUrl({ url, request }: Entry): string {
  const query = /[?#]/.test(url) ? [] : pairsOf(request.queryString);
  return query.length === 0 ? url : `${url}?${new URLSearchParams(query.map(({ name, value }) => [name, value]))}`;
}
