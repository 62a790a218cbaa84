import { jsonOrText, phaseResponse, type ResponseReader } from '../../http/response';
import { current } from '../../state';

const STREAM_TYPE = /^text\/event-stream$|^application\/(x-)?(ndjson|jsonl|stream\+json)$/;

export function headerValues(reader: ResponseReader, name: unknown): string[] {
  const wanted = String(name).toLowerCase();
  return reader.headers().flatMap(([key, value]) => (key.toLowerCase() === wanted ? value : []));
}

/** A stream has ended by the time its handler runs, so a subscriber gets all of it at once. */
function streamOf(text: string) {
  const subscribe = (items: string[]) => (each: (item: unknown, stop: () => void) => void, finish?: () => void) => {
    let isStopped = false;
    const stop = () => {
      isStopped = true;
    };
    for (const item of items) if (item && !isStopped) each(jsonOrText(item), stop);
    finish?.();
  };
  const lines = text.split(/\r?\n/);
  return { onEachLine: subscribe(lines), onEachMessage: subscribe(lines), toString: () => text };
}

function cookieOf(header: string) {
  const [[name = '', value = ''] = [], ...rest] = header
    .split(';')
    .map((pair) => pair.split(/=(.*)/s, 2).map((part) => part.trim()));
  const attributes = new Map(rest.map(([key = '', text = '']) => [key.toLowerCase(), text]));
  const [domain, path] = [attributes.get('domain'), attributes.get('path')];
  return { name, value, domain, path, secure: attributes.has('secure'), httpOnly: attributes.has('httponly') };
}

function responseOf(reader: ResponseReader) {
  const contentType = () => {
    const [header = ''] = headerValues(reader, 'content-type');
    const mimeType = (header.split(';')[0] ?? '').trim().toLowerCase();
    return { mimeType, charset: /charset="?([\w-]+)/i.exec(header)?.[1] ?? 'utf-8' };
  };
  const cookies = () => headerValues(reader, 'set-cookie').map(cookieOf);
  const parsed = () => current.phase.get(parsed, () => jsonOrText(reader.text()));
  return {
    status: reader.code,
    get body() {
      const { mimeType } = contentType();
      if (STREAM_TYPE.test(mimeType)) return streamOf(reader.text());
      return !mimeType || mimeType.includes('json') ? parsed() : reader.text();
    },
    get contentType() {
      return contentType();
    },
    headers: {
      valueOf: (name: unknown) => headerValues(reader, name)[0] ?? null,
      valuesOf: (name: unknown) => headerValues(reader, name),
    },
    cookies,
    cookiesByName: (wanted: unknown) => cookies().filter(({ name }) => name === wanted),
    // httpyac's names, for `?? js`.
    statusCode: reader.code,
    get parsedBody() {
      return parsed();
    },
  };
}

export function currentResponse() {
  const reader = phaseResponse();
  return reader && current.phase.get(currentResponse, () => responseOf(reader));
}
