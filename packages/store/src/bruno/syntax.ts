// The syntax of a .bru file. Every search starts where the last one ended, so the time is linear.

/** A `key: value` line, or one name in a list such as `vars:secret [ a, b ]`. */
export interface Pair {
  key: string;
  value: string;
  /** The lines of a `[ … ]` value. */
  items: string[] | undefined;
  disabled: boolean;
  /** From an annotation such as `@number`. */
  type: string | undefined;
}

export interface Block {
  /** In lower case. */
  name: string;
  /** Where it starts in the text. */
  offset: number;
  pairs: Pair[];
  /** The content of a script, a raw body or docs, or the value of a line such as `extends: base`. */
  text: string;
}

export interface BruFile {
  /** With an error, those before it. */
  blocks: Block[];
  error?: { message: string; line: number };
  lineAt(offset: number): number;
}

const TEXT_BLOCK = /^(?:body(?::(?:json|text|xml|sparql|graphql|graphql:vars))?|script:.+|tests|docs|example)$/;
const PAIR_BLOCK =
  /^(?:meta|get|post|put|delete|patch|options|head|connect|trace|http|ws|grpc|query|headers|metadata|assert|settings|app|params:(?:query|path)|auth(?::.+)?|vars(?::(?:pre-request|post-response|externalsecrets:.+))?|body:(?:form-urlencoded|multipart-form|file|ws|grpc))$/;
const LIST_BLOCK = /^(?:vars:secret|extends)$/;
const OPENING = /([a-z][\w.:-]*)[ \t]*([{[])/iy;
/** Most lines are like this, and are read in one step: a plain key, and a value that ends with its line. */
const PLAIN_PAIR = /\n {2}(\w[^\s:]*): ([^\s'[](?:.*\S)?)(?=\n)/y;
const SETTING_NAME = /(extends|color):/iy;
const NOT_SPACE = /\S/g;
const ANNOTATION = /^@([^\s():]+)(?:$|\('''|\(.*\)$)/s;
const TYPES = ['string', 'number', 'boolean', 'object'];
const QUOTED_KEY = /^"((?:[^"\\]|\\.)*)"\s*:/;
const FENCE = "'''";

class BruSyntaxError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

/** Never throws: a fault is in `error`, whose message holds no value from the file. */
export function parseBru(source: string): BruFile {
  const text = source.includes('\r') ? source.replace(/\r\n?/g, '\n') : source;
  const lineAt = (offset: number) => text.slice(0, offset).split('\n').length;
  const parser = new Parser(text);
  try {
    parser.readBlocks();
    return { blocks: parser.blocks, lineAt };
  } catch (error) {
    if (!(error instanceof BruSyntaxError)) throw error;
    return { blocks: parser.blocks, lineAt, error: { message: error.message, line: lineAt(error.offset) } };
  }
}

class Parser {
  readonly blocks: Block[] = [];
  private at = 0;

  constructor(private readonly text: string) {}

  readBlocks(): void {
    while (this.skipSpace()) this.blocks.push(this.readBlock());
  }

  private readBlock(): Block {
    const offset = this.at;
    const opening = this.take(OPENING);
    const written = (opening ?? this.take(SETTING_NAME))?.[1];
    if (!written) {
      throw new BruSyntaxError(
        'This line is outside any block. A "}" at the start of a line ends a block, so indent what belongs inside.',
        offset,
      );
    }
    const name = written.toLowerCase();
    const block: Block = { name, offset, pairs: [], text: '' };
    const bracket = opening?.[2];
    if (!opening) block.text = this.readLine().trim();
    else if (bracket === '{' && PAIR_BLOCK.test(name)) this.readPairs(block);
    else if (bracket === '{' && TEXT_BLOCK.test(name)) block.text = this.readText(block);
    else if (bracket === '[' && LIST_BLOCK.test(name)) this.readNames(block);
    else throw new BruSyntaxError('Bruno has no block of this name. Check its spelling.', offset);
    return block;
  }

  private readText(block: Block): string {
    const { text } = this;
    if (this.takeClosingBrace()) return '';
    const end = text.indexOf('\n}', this.at);
    if (end < 0) throw notClosed(block);
    const content = text.slice(this.at, end);
    this.at = end + 2;
    return content
      .replace(/^[ \t]*\n*/, '\n')
      .replace(/\n {2}/g, '\n')
      .slice(1);
  }

  private readPairs(block: Block): void {
    const { text } = this;
    if (this.takeClosingBrace()) return;
    let type: string | undefined;
    for (let plain = this.take(PLAIN_PAIR); plain; plain = this.take(PLAIN_PAIR)) {
      block.pairs.push({ key: plain[1] ?? '', value: plain[2] ?? '', items: undefined, disabled: false, type });
    }
    while (this.skipSpace()) {
      const start = this.at;
      if (text[start] === '}' && text[start - 1] === '\n') {
        this.at++;
        return;
      }
      const line = this.readLine();
      const annotation = line[0] === '@' && ANNOTATION.exec(line);
      if (!annotation) {
        block.pairs.push(this.readPair(block, line, start, type));
        type = undefined;
      } else if (annotation[0].endsWith(FENCE)) {
        this.readFenced(start + annotation[0].length);
        this.readLine();
      } else if (TYPES.includes(annotation[1] ?? '')) type = annotation[1];
    }
    throw notClosed(block);
  }

  private readPair(block: Block, line: string, start: number, type: string | undefined): Pair {
    const disabled = line[0] === '~';
    const rest = disabled ? line.slice(1) : line;
    // The key of an assertion is JavaScript, whose quotes are its own.
    const quoted = rest[0] === '"' && block.name !== 'assert' && QUOTED_KEY.exec(rest.slice(0, 4096));
    const colon = quoted ? quoted[0].length - 1 : rest.indexOf(':');
    const isUnindented = this.text[start - 1] === '\n';
    if (isUnindented && /^[\w:-]+ \{$/.test(line)) throw notClosed(block);
    if (colon < 0) throw new BruSyntaxError('This line has no colon. Write it as "name: value".', start);

    const key = quoted ? (quoted[1] ?? '').replaceAll('\\"', '"') : rest.slice(0, colon).trimEnd();
    const pair: Pair = { key, value: rest.slice(colon + 1).trimStart(), items: undefined, disabled, type };
    if (pair.value.startsWith(FENCE)) {
      const lines = this.readFenced(start + line.length - pair.value.length + FENCE.length);
      // What follows on the closing line is an `@contentType(…)`.
      pair.value = `${lines.replace(/\n {1,4}/g, '\n').trim()} ${this.readLine()}`.trim();
    } else if (pair.value === '[' && (block.name === 'meta' || block.name === 'settings')) {
      pair.items = this.readUntilBracket(start)
        .split('\n')
        .map((item) => item.trim())
        .filter(Boolean);
    }
    return pair;
  }

  /** The names in `[ a, ~b ]`, each of which may have annotations above it. */
  private readNames(block: Block): void {
    while (this.skipSpace()) {
      const start = this.at;
      if (this.take(/\]/y)) return;
      if (this.take(/,/y)) continue;
      if (this.take(/@[^\s(]+\('''/y)) this.readFenced(this.at);
      if (this.text[start] === '@') this.readLine();
      else {
        const name = this.take(/"[^"\n]*"|[^,\]\n]+/y)?.[0].trim() ?? '';
        const key = name.replace(/^[~"]|"$/g, '');
        block.pairs.push({ key, value: '', items: undefined, disabled: name[0] === '~', type: undefined });
      }
    }
    throw new BruSyntaxError('This list is not closed. End it with "]".', block.offset);
  }

  private readUntilBracket(start: number): string {
    const end = this.text.indexOf(']', this.at);
    const content = this.text.slice(this.at, end);
    if (end < 0 || content.includes('\n}'))
      throw new BruSyntaxError('This list is not closed. End it with "]".', start);
    this.at = end + 1;
    return content;
  }

  private readFenced(from: number): string {
    const end = this.text.indexOf(FENCE, from);
    if (end < 0) throw new BruSyntaxError(`This text is not closed. End it with ${FENCE}.`, from);
    this.at = end + FENCE.length;
    return this.text.slice(from, end);
  }

  /** The rest of the line, without white space at its end. */
  private readLine(): string {
    const start = this.at;
    const end = this.text.indexOf('\n', start);
    this.at = end < 0 ? this.text.length : end;
    return this.text.slice(start, this.at).trimEnd();
  }

  /** The end of an empty block, written `{}`. */
  private takeClosingBrace(): boolean {
    return this.text[this.at] !== '\n' && this.take(/[ \t]*\}/y) !== null;
  }

  /** `false` at the end of the text. */
  private skipSpace(): boolean {
    NOT_SPACE.lastIndex = this.at;
    if (!NOT_SPACE.test(this.text)) return false;
    this.at = NOT_SPACE.lastIndex - 1;
    return true;
  }

  private take(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.at;
    const match = sticky.exec(this.text);
    if (match) this.at = sticky.lastIndex;
    return match;
  }
}

function notClosed({ offset }: Block): BruSyntaxError {
  return new BruSyntaxError('This block is not closed. End it with a "}" at the start of a line.', offset);
}
