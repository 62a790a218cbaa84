// What Bruno's two layouts have in common: the shape that each reads its files into.
import { jsonOrText, type Problem, type Row, type SavedRequest, type Variable } from '@postern/runner/model';

/** A problem within one file. */
export type Fault = Omit<Problem, 'file'>;

/** What the file of a request, a folder or the collection says. A folder's has no URL, body or messages. */
export interface Definition extends Omit<SavedRequest, 'id' | 'name' | 'problem' | 'prompts'> {
  name?: string;
  seq?: number;
  /** The file cannot be read, or the request cannot run. */
  fault?: Fault;
  /** The auth cannot be used, which matters only to the requests that use it. */
  authFault?: Fault;
  /** The file holds a `{{?prompt}}` somewhere. */
  mayPrompt?: boolean;
  /** In a bundled collection, the content of a folder. */
  items?: Definition[];
}

export interface SavedEnvironment {
  name?: string;
  /** The environments that it builds on. */
  bases: string[];
  variables: Variable[];
  fault?: Fault;
}

export interface Configuration {
  name?: string;
  /** Paths from the root. */
  ignore: string[];
  flow: string;
  defaultEnvironment?: string;
  hasCertificates: boolean;
  /** What the same file says of the collection's requests, and the environments that it holds. */
  definition?: Definition;
  environments?: SavedEnvironment[];
}

export interface Layout {
  extension: RegExp;
  /** The file at the root that marks a collection. */
  readConfiguration(text: string, file: string): Promise<Configuration>;
  /** `undefined` for a file that is not Bruno's. */
  readRequest(text: string): Definition | Promise<Definition | undefined>;
  readFolder(text: string): Definition | Promise<Definition>;
  readEnvironment(text: string): SavedEnvironment | Promise<SavedEnvironment>;
}

export const RAW_TYPES = new Map([
  ['json', 'application/json'],
  ['text', 'text/plain'],
  ['xml', 'application/xml'],
  ['sparql', 'application/sparql-query'],
]);

/** As in Bruno, text that is not of the declared type stays text. */
export function typedValue(text: string, type: string | undefined): unknown {
  if (type === 'number') return text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
  if (type === 'boolean') return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : text;
  return type === 'object' && /^\s*[{[]/.test(text) ? jsonOrText(text) : text;
}

/** Post-response variables and assertions become calls of the script API, one a line. */
export function asCalls(method: 'capture' | 'assert', rows: Row[]): string[] {
  const calls = rows
    .filter(({ key, disabled }) => key && !disabled)
    .map(({ key, value }) => `bru.${method}(${JSON.stringify(key)}, ${JSON.stringify(value)});`);
  return calls.length > 0 ? [calls.join('\n')] : [];
}

/** The type of a file body beats a saved `Content-Type`. */
export function withContentType(headers: Row[] | undefined, contentType: string | undefined): Row[] | undefined {
  return contentType ? [...(headers ?? []), { key: 'Content-Type', value: contentType }] : headers;
}

/** A WebSocket sends the messages that are selected or, if none is, all of them. */
export function asMessages(saved: { data: string; selected?: boolean }[]): SavedRequest['messages'] {
  const isChosen = saved.some(({ selected }) => selected);
  return saved.map(({ data, selected }) => (isChosen && !selected ? { data, disabled: true } : { data }));
}

export const METHOD = /^[A-Z][\w-]*$/;
export const UNKNOWN_METHOD = 'The method is not a word such as GET or POST. Correct it.';
export const NO_GRPC = 'gRPC requests cannot be run. Run this one in Bruno.';
export const UNKNOWN_BODY = 'Bruno has no body of this kind. Check its spelling.';
