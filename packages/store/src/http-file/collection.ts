import type { Capture, Collection, SavedRequest } from '@postern/runner/model';
import { digest } from '../files/digest';
import { HTTP_FILE } from './dialect';
import type { Document } from './document';
import type { Settings } from './environments';
import { referenceOf } from './placeholders';

/** Any pre-request script lets the sandbox add the headers, so this one needs no code. */
const GLOBAL_HEADERS_SCRIPT = '// Adds the headers of client.global.headers.';

/** A file as a collection. `imports` are the files that it imports, directly or not, nearest first. */
export function toCollection(own: Document, imports: Document[], settings: Settings): Collection {
  const documents = [own, ...imports];
  const variables = [
    ...new Map(documents.toReversed().flatMap((each) => each.variables.map((v) => [v.key, v]))).values(),
  ];
  // Of namesakes, the first is the one to send when another request needs it.
  const named = new Map<string, SavedRequest>();
  for (const { name, request } of documents.flatMap(({ entries }) => entries)) {
    if (name && !named.has(name)) named.set(name, request);
  }
  const defined = new Set(variables.map(({ key }) => key));
  const captures = capturesByName(documents, named, (name) => defined.has(name) || settings.names.has(name));

  const requestsOf = ({ entries, label }: Document) =>
    entries.map(({ request, parsed, name = '' }): SavedRequest => {
      const references = parsed.directives.filter((each) => each.name === 'ref' || each.name === 'forceref');
      const unknown = references.find(({ value }) => !named.has(value));
      const message = 'No request has the name that @ref gives. Name one with "# @name", or @import its file.';
      return {
        captures: captures.get(name),
        ...(references.length > 0 && { needs: references.flatMap(({ value }) => named.get(value)?.id ?? []) }),
        ...(unknown && { problem: { file: label, line: unknown.line, message } }),
        ...request,
      };
    });
  const items = requestsOf(own);
  const setsHeaders = items.some(({ scripts }) => scripts && JSON.stringify(scripts).includes('global.headers'));
  return {
    id: digest(own.label.normalize(), 12),
    name: own.label.replace(/\.(http|rest)$/i, ''),
    dialect: HTTP_FILE,
    variables,
    items,
    dotenv: settings.dotenv,
    ...(imports.length > 0 && { imported: imports.flatMap(requestsOf) }),
    ...(setsHeaders && { scripts: { prerequest: [GLOBAL_HEADERS_SCRIPT] } }),
  };
}

function capturesByName(documents: Document[], named: Map<string, unknown>, isVariable: (name: string) => boolean) {
  const captures = new Map<string, Capture[]>();
  for (const variable of new Set(named.size > 0 ? documents.flatMap(({ names }) => [...names]) : [])) {
    const reference = referenceOf(variable, (name) => named.has(name), isVariable);
    if (!reference) continue;
    const list = captures.get(reference.request) ?? [];
    captures.set(reference.request, list);
    list.push(reference.capture);
  }
  return captures;
}
