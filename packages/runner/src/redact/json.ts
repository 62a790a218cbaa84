import { isReadableIn, type NameRule, namesCount } from './names';
import type { Steps } from './steps';
import { WINDOW } from './windows';

/** Which name makes a value a secret: its own, or that of a container. */
export type SecretBy = 'name' | 'parent' | undefined;

export interface JsonRewriter {
  names: NameRule;
  /**
   * In order, a position in each token that may hold a sensitive name or a secret. The other tokens are passed over
   * unread, unless a name marks them.
   */
  candidates: ArrayLike<number>;
  /** Gives what to show for a string or a number. */
  value(value: string, secretBy: SecretBy): string;
  /** The same for a string that is too long for one step. */
  longValue(value: string): Steps<string>;
  key(key: string): string;
  /** For whatever follows the point where the text stops being JSON. */
  rest(text: string): Steps<string>;
  /** Hears of each string whose key holds a candidate, and where it stands. */
  onField?(key: string, value: string, at: number): void;
}

interface Frame {
  isObject: boolean;
  /** The sensitive name that the whole container stands under. */
  under: string | undefined;
  /** Where the current key stands, with its quotes. */
  keyStart: number;
  keyEnd: number;
  /** The current key, if it holds a candidate. */
  key: string | undefined;
  /** The object has said `"name": "password"`, so its `value` is a secret. */
  labelled: boolean;
}

const SCALAR = /-?\d[\d.eE+-]*|true|false|null/y;
const MIN_SECRET_DIGITS = 4;
const LABEL_AFTER = /\s*,\s*"(?:(?:name|key)"\s*:\s*"([^"\s]{1,80})|type"\s*:\s*"(secret))"/iy;
const LABEL_REACH = 200;
const [QUOTE, COMMA, COLON, SPACE, BACKSLASH] = [0x22, 0x2c, 0x3a, 0x20, 0x5c];
const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_ARRAY, CLOSE_ARRAY] = [0x7b, 0x7d, 0x5b, 0x5d];

/** One past the closing quote, or -1 for a string that was cut off. */
function endOfString(text: string, open: number): number {
  for (let at = text.indexOf('"', open + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let slashes = 0;
    while (text.charCodeAt(at - slashes - 1) === BACKSLASH) slashes++;
    if (slashes % 2 === 0) return at + 1;
  }
  return -1;
}

function decodeString(token: string): string {
  if (!token.includes('\\')) return token.slice(1, -1);
  try {
    return JSON.parse(token);
  } catch {
    return token.slice(1, -1);
  }
}

const newFrame = (isObject: boolean, under?: string): Frame => ({
  isObject,
  under,
  keyStart: 0,
  keyEnd: 0,
  key: undefined,
  labelled: false,
});

/**
 * Replaces strings in JSON and leaves every other character as it is, so that layout and large numbers survive. It
 * scans rather than parses, because a body may be cut off, hold one document a line, or nest without limit.
 */
export function* rewriteJson(text: string, rewriter: JsonRewriter): Steps<string> {
  if (rewriter.candidates.length === 0) return text;
  const walk = new JsonWalk(text, rewriter);
  while (walk.at < text.length) {
    const stop = walk.advance(Math.min(text.length, walk.at + WINDOW));
    if (stop === 'not JSON') {
      // From the last key on, so that its name still counts for the value that follows.
      const from = Math.max(walk.copied, walk.at - 128);
      return walk.result + text.slice(walk.copied, from) + (yield* rewriter.rest(text.slice(from)));
    }
    if (stop) {
      const shown = yield* rewriter.longValue(stop.value);
      if (shown !== stop.value) walk.replace(stop.start, walk.at, shown);
    }
    yield;
  }
  return walk.copied === 0 ? text : walk.result + text.slice(walk.copied);
}

class JsonWalk {
  at = 0;
  /** What to show for the text up to `copied`. */
  result = '';
  copied = 0;
  readonly #stack: Frame[] = [];
  #frame = newFrame(false);
  #expectsKey = false;
  #candidateIndex = 0;
  /** The first candidate that has not been passed. */
  #candidate = -1;

  constructor(
    private readonly text: string,
    private readonly rewriter: JsonRewriter,
  ) {}

  replace(start: number, end: number, value: string): void {
    this.result += this.text.slice(this.copied, start) + JSON.stringify(value);
    this.copied = end;
  }

  /** Reads tokens up to `limit`. It stops early after a long string, which it hands back, or at what is not JSON. */
  advance(limit: number): { start: number; value: string } | 'not JSON' | undefined {
    const { text } = this;
    while (this.at < limit) {
      const start = this.at;
      const code = text.charCodeAt(start);
      this.at++;
      if (code === QUOTE) {
        const value = this.#string(start);
        if (value !== undefined) return { start, value };
      } else if (code === COMMA) {
        this.#expectsKey = this.#frame.isObject;
      } else if (code === OPEN_OBJECT || code === OPEN_ARRAY) {
        const frame = this.#frame;
        const secretBy = this.#secretBy(start);
        this.#stack.push(frame);
        this.#expectsKey = code === OPEN_OBJECT;
        this.#frame = newFrame(this.#expectsKey, secretBy === 'name' ? this.#key : secretBy && frame.under);
      } else if (code === CLOSE_OBJECT || code === CLOSE_ARRAY) {
        this.#frame = this.#stack.pop() ?? this.#frame;
        this.#expectsKey = false;
      } else if (code !== COLON && code > SPACE && !this.#scalar(start)) {
        this.at = start;
        return 'not JSON';
      }
    }
    return undefined;
  }

  get #key(): string {
    const { key, keyStart, keyEnd } = this.#frame;
    return key ?? decodeString(this.text.slice(keyStart, keyEnd));
  }

  #hasCandidate(start: number, end: number): boolean {
    const { candidates } = this.rewriter;
    while (this.#candidate < start)
      this.#candidate = candidates[this.#candidateIndex++] ?? this.text.length + LABEL_REACH;
    return this.#candidate < end;
  }

  /** Gives the string back if it is too long to rewrite here. */
  #string(start: number): string | undefined {
    const { text, rewriter } = this;
    const frame = this.#frame;
    const closed = endOfString(text, start);
    const end = closed === -1 ? text.length : closed;
    const isKey = this.#expectsKey;
    const hasCandidate = this.#hasCandidate(start, end);
    this.at = end;
    this.#expectsKey = false;
    if (isKey) [frame.keyStart, frame.keyEnd, frame.key] = [start, end, undefined];
    const secretBy = isKey || closed === start + 2 ? undefined : this.#secretBy(end);
    if (!hasCandidate && !secretBy && frame.key === undefined) return undefined;

    const value = decodeString(closed === -1 ? `${text.slice(start)}"` : text.slice(start, end));
    if (isKey) frame.key = value;
    else if (frame.key !== undefined) rewriter.onField?.(frame.key, value, start);
    if (!hasCandidate && !secretBy) return undefined;
    if (!isKey && !secretBy && value.length > WINDOW) return value;
    const shown = isKey ? rewriter.key(value) : rewriter.value(value, secretBy);
    if (shown !== value) this.replace(start, end, shown);
    if (!isKey && hasCandidate && frame.isObject) frame.labelled ||= this.#isLabel(value);
    return undefined;
  }

  /** Whether there is a number, a boolean or null. */
  #scalar(start: number): boolean {
    const { text, rewriter } = this;
    SCALAR.lastIndex = start;
    if (!SCALAR.test(text)) return false;
    const end = SCALAR.lastIndex;
    this.at = end;
    if (end - start < MIN_SECRET_DIGITS || text.charCodeAt(start) > COLON) return true;
    const { key } = this.#frame;
    const isSensitive = key !== undefined && rewriter.names.isSensitive(key) && !namesCount(key);
    if (!isSensitive && !this.#hasCandidate(start, end)) return true;
    const digits = text.slice(start, end);
    const shown = rewriter.value(digits, isSensitive ? 'name' : undefined);
    // Part of a number cannot be hidden.
    if (shown !== digits && !/^[-\d]|\d$/.test(shown)) this.replace(start, end, shown);
    return true;
  }

  #isLabel(value: string): boolean {
    if (value.length > 80 || /\s/.test(value)) return false;
    const key = this.#key;
    return /^(name|key)$/i.test(key) ? this.rewriter.names.isSensitive(value) : key === 'type' && value === 'secret';
  }

  /** Of the value that ends at `end`. */
  #secretBy(end: number): SecretBy {
    const { names } = this.rewriter;
    const { isObject, under, key, keyStart, keyEnd, labelled } = this.#frame;
    if (!isObject) return under === undefined ? undefined : 'parent';
    if (key !== undefined && names.isSensitive(key)) return 'name';
    const mayBeLabelled = keyEnd - keyStart <= '"values"'.length && (labelled || this.#candidate < end + LABEL_REACH);
    if (mayBeLabelled && /^values?$/i.test(this.#key) && (labelled || this.#isLabelledAfter(end))) return 'name';
    if (under === undefined) return undefined;
    const own = this.#key;
    return isReadableIn(under, own) || names.isRevealed(own) ? undefined : 'parent';
  }

  #isLabelledAfter(end: number): boolean {
    LABEL_AFTER.lastIndex = end;
    const [, name = '', type] = LABEL_AFTER.exec(this.text) ?? [];
    return type !== undefined || this.rewriter.names.isSensitive(name);
  }
}

export function looksLikeJson(text: string): boolean {
  return /^\s*(\{\s*["}]|\[\s*([[{"\]\d-]|true|false|null)|"[^\n]*"\s*$)/.test(text);
}
