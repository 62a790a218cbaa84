import { PosternError, type SavedRequest, type Variable } from '@postern/runner/model';
import { digest } from '../files/digest';
import type { FormatContext } from '../workspace/format';
import { directiveValue } from './directives';
import { labelOf, Neighbours } from './neighbours';
import { parseHttpFile } from './parse';
import { placeholderNames } from './placeholders';
import { RequestReader } from './request';
import type { Definition, Fault, ParsedFile, ParsedRequest } from './syntax';

/** One file in the model, before its requests are tied to each other and to those that it imports. */
export interface Document {
  label: string;
  entries: { request: SavedRequest; parsed: ParsedRequest; name?: string }[];
  /** The first definition of each name. */
  variables: Variable[];
  /** Every placeholder of the file. */
  names: Set<string>;
  /** Absolute paths. */
  imports: string[];
  ignored: Fault[];
}

/** Each request carries the names that were defined again above it, so their number must be bounded. */
const MAX_REDEFINED = 256;

export async function readDocument(file: string, context: FormatContext): Promise<Document> {
  const label = labelOf(file, context);
  const parsed = await context.read(file, parseHttpFile);
  const hasHandlers = parsed.requests.some(({ before, after }) => before.length + after.length > 0);
  const neighbours = new Neighbours(file, context, hasHandlers);
  const document: Document = {
    label,
    entries: [],
    variables: [
      ...new Map(parsed.definitions.toReversed().map((each) => [each.name, variableOf(each)])).values(),
    ].reverse(),
    names: new Set(parsed.definitions.flatMap(({ value }) => placeholderNames(value))),
    imports: [],
    ignored: [...parsed.ignored],
  };
  for (const { path, line } of parsed.imports) {
    await neighbours.imported(path).then(
      (found) => document.imports.push(found),
      ({ message }: Error) => document.ignored.push({ line, message }),
    );
  }

  const redefinedAbove = redefinitions(parsed, label);
  const namesakes = new Map<string, number>();
  for (const each of parsed.requests) {
    const reader = new RequestReader(each, neighbours);
    const request = await reader.read();
    const identity = `${label}\0${request.method}\0${request.name}`.normalize();
    namesakes.set(identity, (namesakes.get(identity) ?? 0) + 1);
    request.id = digest(`${identity}\0${namesakes.get(identity)}`, 12);
    request.variables = redefinedAbove(each.line);
    if (reader.faults[0]) request.problem = { file: label, ...reader.faults[0] };
    for (const name of reader.names) document.names.add(name);
    document.entries.push({ request, parsed: each, name: directiveValue(each, 'name') });
  }
  return document;
}

const variableOf = ({ name, value }: Definition): Variable => ({ key: name, value });

/** Gives, for lines in rising order, the nearest definition above of each name that has had more than one. */
function redefinitions({ definitions }: ParsedFile, label: string) {
  const seen = new Set<string>();
  const latest = new Map<string, Variable>();
  let list: Variable[] | undefined;
  let next = 0;
  return (line: number) => {
    for (let each = definitions[next]; each && each.line < line; each = definitions[++next]) {
      if (seen.has(each.name)) latest.set(each.name, variableOf(each));
      seen.add(each.name);
      list = undefined;
    }
    if (latest.size > MAX_REDEFINED) {
      const message = `${label}:${line}: More than ${MAX_REDEFINED} variables are defined twice. Split the file.`;
      throw new PosternError('invalid_file', message);
    }
    if (latest.size > 0) list ??= [...latest.values()];
    return list;
  };
}
