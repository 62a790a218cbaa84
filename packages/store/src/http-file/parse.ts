import { isJson } from './body';
import * as lines from './lines';
import type { Fault, Handler, ParsedFile, ParsedRequest, Preamble } from './syntax';

const NODE_CODE = 'A {{ … }} block of Node code is not supported. Write it as a handler: < {% … %} or > {% … %}.';
const NO_REQUEST = 'This is no request. Start one with a method and a URL, or make the line a comment with #.';

const LOOKS_LIKE_HEADER = /^(\w+(-\w+){1,8}|Authorization|Accept|Cookie|Host)\s/i;

const emptyPreamble = (title?: string): Preamble => ({ title, comments: [], directives: [], before: [] });

/** Reads the text of a `.http` file in linear time. It never throws: a request that is malformed has a `fault`. */
export function parseHttpFile(text: string): ParsedFile {
  const file: ParsedFile = { requests: [], definitions: [], imports: [], ignored: [] };
  const all = text.split(/\r\n|[\r\n]/);
  let title: string | undefined;
  for (let start = 0, end = 0; end <= all.length; end++) {
    if (end < all.length && !all[end]?.startsWith('###')) continue;
    if (end > start) new Block(all, start, end, title, file).read();
    // Rows of # often stand around a title.
    title = titleOf(all[end] ?? '') ?? (end === start ? title : undefined);
    start = end + 1;
  }
  return file;
}

function titleOf(separator: string): string | undefined {
  const title = separator.replace(/(?<!#)#+\s*$|^#+/g, '').trim();
  return /[\p{L}\p{N}]/u.test(title) ? title : undefined;
}

/** The lines between two separators. */
class Block {
  #preamble: Preamble;
  #request: ParsedRequest | undefined;
  /** The first line that could not be read. */
  #stray: Fault | undefined;

  constructor(
    private readonly all: readonly string[],
    private at: number,
    private readonly end: number,
    title: string | undefined,
    private readonly file: ParsedFile,
  ) {
    this.#preamble = emptyPreamble(title);
  }

  read(): void {
    while (this.at < this.end) this.#readStatement();
    const { directives, fault } = this.#preamble;
    if (this.#request) {
      for (const each of directives) this.#request.directives.push(each);
      this.#request.fault ??= fault;
    } else if (this.#stray) this.#startRequest('GET', '', this.#stray.line).fault ??= this.#stray;
    else if (fault) this.file.ignored.push(fault);
  }

  get #text(): string {
    return this.all[this.at]?.trim() ?? '';
  }

  #readStatement(): void {
    const text = this.#text;
    const line = ++this.at;
    const variable = lines.definition(text);
    const handler = lines.handler(text);
    if (!text || lines.isResponseFile(text)) return;
    if (lines.isComment(text)) this.#readComment(text, line, this.#preamble);
    else if (variable) this.file.definitions.push({ line, ...variable });
    else if (handler) this.#readHandler(handler, line);
    else if (lines.isAssertion(text)) this.#readAssertion(text, line);
    else if (text.startsWith('/*')) this.#readUntil('*/', text);
    else if (lines.isCodeBlock(text)) this.#skipCode(line);
    else if (/^import\s+\S/.test(text)) this.file.imports.push({ line, path: text.slice('import'.length).trim() });
    else if (/^run\s+\S/.test(text)) this.#refuseRun(line);
    else if (lines.isStatusLine(text)) this.#skipResponse();
    else this.#readRequest(text, line);
  }

  #readComment(text: string, line: number, owner: Preamble): void {
    const directive = lines.directive(text);
    if (!directive) owner.comments.push(lines.commentText(text));
    else if (directive.name === 'import') this.file.imports.push({ line, path: directive.value });
    else owner.directives.push({ line, ...directive });
  }

  #readHandler({ isBefore, rest, path }: { isBefore: boolean; rest?: string; path?: string }, line: number): void {
    const source = rest === undefined ? undefined : this.#readUntil('%}', rest);
    const owner = (!isBefore && this.#request) || this.#preamble;
    const handler: Handler = { line, source, path };
    if (source === undefined && !path) owner.fault ??= { line, message: 'A script is not closed. End it with %}.' };
    else if (isBefore) owner.before.push(handler);
    else if (this.#request) this.#request.after.push(handler);
    else this.file.ignored.push({ line, message: 'A response handler follows no request. Move it above the ###.' });
  }

  #readAssertion(text: string, line: number): void {
    if (this.#request) this.#request.assertions.push({ line, text: text.slice(2).trim() });
    else this.file.ignored.push({ line, message: 'An assertion follows no request. Move it above the ###.' });
  }

  /** The text from `first` up to a `mark` that ends its line, but for a comment. `undefined` if there is none. */
  #readUntil(mark: string, first: string): string | undefined {
    const found: string[] = [];
    for (let last = first; ; last = this.all[this.at++] ?? '') {
      const at = last.lastIndexOf(mark);
      const rest = at < 0 ? undefined : last.slice(at + mark.length).trim();
      if (rest === '' || (rest && lines.isComment(rest))) return [...found, last.slice(0, at)].join('\n');
      if (this.at >= this.end) return undefined;
      found.push(last);
    }
  }

  #skipCode(line: number): void {
    (this.#request ?? this.#preamble).fault ??= { line, message: NODE_CODE };
    while (this.at < this.end && this.all[this.at++]?.trim() !== '}}');
  }

  #skipResponse(): void {
    while (this.at < this.end && !lines.isNextRequest(this.#text)) this.at++;
  }

  #refuseRun(line: number): void {
    const message = '"run" is not supported. Run that request by itself, or name it in "# @ref NAME".';
    this.#startRequest('GET', '', line).fault = { line, message };
  }

  #startRequest(method: string, target: string, line: number): ParsedRequest {
    const parts = { headers: [], body: [], bodyLine: line, after: [], assertions: [] };
    this.#request = { line, method, target, ...parts, ...this.#preamble };
    this.#preamble = emptyPreamble();
    this.file.requests.push(this.#request);
    return this.#request;
  }

  #readRequest(text: string, line: number): void {
    const start = lines.requestLine(text);
    if (!start || (!start.method && (this.#stray || this.#request))) {
      if (this.#request) this.#request.fault ??= { line, message: NO_REQUEST };
      else this.#stray ??= { line, message: NO_REQUEST };
      return;
    }
    if (this.#stray && !this.#request) this.file.ignored.push(this.#stray);
    const request = this.#startRequest(start.method ?? 'GET', start.url, line);
    this.#readHead(request);
    this.#readBody(request);
  }

  /** The rest of the URL, and the headers. */
  #readHead(request: ParsedRequest): void {
    const url = [request.target];
    for (; this.at < this.end; this.at++) {
      const text = this.#text;
      const line = this.at + 1;
      const header = lines.header(text);
      const isIndented = /^\s/.test(this.all[this.at] ?? '');
      const previous = request.headers.at(-1);
      if (!text || lines.isNextRequest(text)) break;
      if (lines.isComment(text)) this.#readComment(text, line, request);
      else if (!previous && continuesUrl(url.at(-1) ?? '', text, isIndented)) url.push(text);
      else if (header) request.headers.push(header);
      else if (/^([{[<>@?]|(query|mutation)\b|--|===|[^\s=]+=)/.test(text)) break;
      else if (previous && isIndented) previous.value += ` ${text}`;
      else if (!LOOKS_LIKE_HEADER.test(text)) break;
      else request.fault ??= { line, message: 'Write a header as "Name: value", and a blank line before the body.' };
    }
    request.target = url
      .map(lines.withoutComment)
      .map((part, index) => (index < url.length - 1 ? lines.splitVersion(part).url : part.replace(/^HTTP\//, ' $&')))
      .join('');
  }

  #readBody(request: ParsedRequest): void {
    const type = request.headers.find(({ key }) => key.toLowerCase() === 'content-type')?.value ?? '';
    const mayHoldRequests = /^(multipart|message|text)\/|^application\/http/i.test(type);
    while (this.at < this.end && !this.#text) this.at++;
    const start = this.at;
    for (; this.at < this.end; this.at++) {
      const text = this.#text;
      const followsGap = this.at === start || isFiller(this.all[this.at - 1]?.trim() ?? '');
      if ((followsGap || isJson(type)) && !mayHoldRequests && (lines.isNextRequest(text) || lines.isStatusLine(text)))
        break;
      if (endsBody(text)) break;
    }
    // Comments and variables after the body are read again, as statements.
    while (this.at > start && isFiller(this.all[this.at - 1]?.trim() ?? '')) this.at--;
    request.body = this.all.slice(start, this.at);
    request.bodyLine = start + 1;
  }
}

function continuesUrl(previous: string, text: string, isIndented: boolean): boolean {
  if (lines.isAssertion(text)) return false;
  return /^[?&]/.test(text) || (isIndented && (/^(\/|HTTP\/)/.test(text) || /[?&]$/.test(previous)));
}

const isFiller = (text: string) => !text || lines.isComment(text) || lines.definition(text) !== undefined;

function endsBody(text: string): boolean {
  const handler = lines.handler(text);
  // Here, `< file.js` is a file to send.
  if (handler) return !(handler.isBefore && handler.path);
  return lines.isResponseFile(text) || lines.isAssertion(text) || lines.isCodeBlock(text);
}
