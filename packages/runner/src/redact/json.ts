import { describesSecret, type NameRule, namesCount } from './names';
import { REDACTED } from './spans';

export interface JsonRewriter {
  names: NameRule;
  /** Gives what to show for a string. `secretBy` says which name makes it a secret, if any does. */
  value(value: string, secretBy?: 'name' | 'parent'): string;
  /** For keys, and for whatever follows the point where the text stops being JSON. */
  key(key: string): string;
  rest(text: string): string;
}

interface Frame {
  isObject: boolean;
  /** The whole container stands under a sensitive name. */
  inherited: boolean;
  key: string;
  /** The object has said `"name": "password"`, so its `value` is a secret. */
  labelled: boolean;
}

const SCALAR = /-?\d[\d.eE+-]*|true|false|null/y;
const MIN_SECRET_DIGITS = 4;
const LABEL_AFTER = /\s*,\s*"(?:name|key)"\s*:\s*"([^"\s]{1,80})"/iy;

/** One past the closing quote, or -1 for a string that was cut off. */
function endOfString(text: string, open: number): number {
  for (let at = text.indexOf('"', open + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let slashes = 0;
    while (text.charCodeAt(at - slashes - 1) === 0x5c) slashes++;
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

/**
 * Replaces strings in JSON and leaves every other character as it is, so that layout and large numbers survive. It
 * scans rather than parses, because a body may be cut off, hold one document a line, or nest without limit.
 */
export function rewriteJson(text: string, rewriter: JsonRewriter): string {
  const { names } = rewriter;
  const stack: Frame[] = [];
  let frame: Frame = { isObject: false, inherited: false, key: '', labelled: false };
  let expectsKey = false;
  let result = '';
  let copied = 0;

  const replace = (start: number, end: number, value: string) => {
    result += text.slice(copied, start) + JSON.stringify(value);
    copied = end;
  };
  const isLabelledAfter = (end: number) => {
    LABEL_AFTER.lastIndex = end;
    return names.isSensitive(LABEL_AFTER.exec(text)?.[1] ?? '');
  };
  /** Of the value that ends at `end`. */
  const secretBy = (end: number) => {
    const { isObject, inherited, key, labelled } = frame;
    if (!isObject) return inherited ? 'parent' : undefined;
    if (names.isSensitive(key) || (/^values?$/i.test(key) && (labelled || isLabelledAfter(end)))) return 'name';
    return inherited && !describesSecret(key) && !names.isRevealed(key) ? 'parent' : undefined;
  };

  for (let at = 0; at < text.length; ) {
    const char = text[at];
    if (char === '"') {
      const closed = endOfString(text, at);
      const end = closed === -1 ? text.length : closed;
      const value = decodeString(closed === -1 ? `${text.slice(at)}"` : text.slice(at, end));
      const shown = expectsKey ? rewriter.key(value) : rewriter.value(value, value === '' ? undefined : secretBy(end));
      if (shown !== value) replace(at, end, shown);
      if (expectsKey) frame.key = value;
      else if (/^(name|key)$/i.test(frame.key)) frame.labelled ||= /^\S{1,80}$/.test(value) && names.isSensitive(value);
      expectsKey = false;
      at = end;
    } else if (char === '{' || char === '[') {
      stack.push(frame);
      frame = { isObject: char === '{', inherited: secretBy(at) !== undefined, key: '', labelled: false };
      expectsKey = frame.isObject;
      at++;
    } else if (char === '}' || char === ']') {
      frame = stack.pop() ?? frame;
      expectsKey = false;
      at++;
    } else if (char === ',') {
      expectsKey = frame.isObject;
      at++;
    } else if (char === ':' || char === ' ' || char === '\n' || char === '\r' || char === '\t') {
      at++;
    } else {
      SCALAR.lastIndex = at;
      const scalar = SCALAR.exec(text)?.[0];
      if (!scalar) {
        // From the last key on, so that its name still counts for the value that follows.
        const from = Math.max(copied, at - 128);
        return result + text.slice(copied, from) + rewriter.rest(text.slice(from));
      }
      if (scalar.length >= MIN_SECRET_DIGITS && /^-?\d/.test(scalar)) {
        const sensitive = frame.isObject && names.isSensitive(frame.key) && !namesCount(frame.key);
        if (rewriter.value(scalar, sensitive ? 'name' : undefined) === REDACTED)
          replace(at, at + scalar.length, REDACTED);
      }
      at += scalar.length;
    }
  }
  return copied === 0 ? text : result + text.slice(copied);
}

export function looksLikeJson(text: string): boolean {
  return /^\s*(\{\s*["}]|\[\s*([[{"\]\d-]|true|false|null)|"[^\n]*"\s*$)/.test(text);
}
