import { percentDecode } from '../encoding/percent';
import { entityDecode } from './escapes';
import type { NameRule } from './names';
import { REDACTED, type Span } from './spans';
import { isOrdinary } from './values';

/** What the finders need to know. */
export interface Rules {
  names: NameRule;
  /** The known secret that a whole value is. */
  asWhole(value: string): string | undefined;
}

// Every repeat that can be tried from many positions is bounded, which keeps each pattern linear.
const NAMED = /(?<![\w.%[\]-])([A-Za-z_%][\w.%[\]-]{0,80})(\\{0,3}["']?[ \t]{0,8}(?:=>|[:=])[ \t]{0,8})/g;
const ELEMENT = /<([\w:.-]{1,80})(?:\s[^<>]{0,512})?(?<!\/)>\s{0,80}(<!\[CDATA\[)?/g;
const NAMED_FIELD = /\b(?:name|key)=["']([^"'<>]{1,80})["'][^<>]{0,200}?\b(?:value|content)=["']([^"'<>]+)/g;
const FORM_PART = /\bname="([^"\r\n]{1,80})"\r\n(?:[^\r\n]{1,200}\r\n){0,3}\r\n(?!\r\n--)(.+?)(?=\r\n--|$)/gs;
const SCHEME = /\b(Bearer|Basic)[ \t]{1,8}([\w.~+/-][^\s"'`<>\\,;&]{3,})/gi;
const USER_INFO = /:\/\/([^\s/?#"'<>]{1,512})@/g;
const JWT = /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{4,}\.[\w-]*/g;
const QUOTED = /(["'`])([^"'`\s]{3,16})\1(?!\s*:)/g;
const LITERAL = /(["'`])((?:\\.|(?!\1)[^\\\n]){1,8192})\1|""|''/g;
/** `name = `, `name: `, `set('name', ` and `{ key: 'name', value: `. */
const BEFORE_LITERAL = /(?<![\w-])([\w-]+)(?:["'`]?\]?\s*(?:===?|[:=])|["'`]\s*,(?:\s*value\s*:)?)\s*$/;
const NO_CREDENTIAL = /^((Bearer|Basic) ?)?(\$\{.*\}|\{\{.*\}\})?$/;

const MAX_PROSE = 4096;

const PARAMETER_VALUE = /[^&#\s"'<>\\]*/y;
const BARE_VALUE = /(?:(?:Bearer|Basic|Token)[ \t]+)?[^\s,;&"'<>\\]*/iy;
const REST_OF_LINE = /[^\r\n]*/y;
/** A word or two, a status or a count, or a sign. */
const PROSE =
  /^(Bearer (required|token|missing|scheme)|[A-Za-z][a-z]{0,13}(-[a-z]{1,8})?|[A-Z]{2,4}|\d{1,3}|\W{1,2})[.!):]?$/;
const NOT_A_VALUE = /^(true|false|null|undefined|<redacted>|[[{].*)$/s;

function readAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0] ?? '';
}

const spanAt = (start: number, raw: string, secret = raw): Span => ({ start, end: start + raw.length, secret });

/** The span of the last thing that a pattern matched. */
const tailOf = (match: RegExpExecArray, raw: string, closing = 0) =>
  spanAt(match.index + match[0].length - closing - raw.length, raw);

/** Secrets that a text gives away by their name or shape: in URLs, forms, XML, headers, logs and prose. */
export function findNamed(text: string, known: Rules): Span[] {
  const spans: Span[] = [];
  if (text.includes('=') || text.includes(':')) findPairs(text, known, spans);
  if (text.includes('<')) findElements(text, known, spans);
  if (!known.names.mayOccurIn(text)) return spans;

  for (const pattern of [NAMED_FIELD, FORM_PART]) {
    for (const match of text.matchAll(pattern)) {
      if (known.names.isSensitive(match[1] ?? '')) spans.push(tailOf(match, match[2] ?? ''));
    }
  }
  for (const match of text.matchAll(SCHEME)) {
    const [, scheme = '', word = ''] = match;
    // A token may hold any sign, but does not end in punctuation.
    let credential = word;
    while (/[.:!?)\]}*]/.test(credential.at(-1) ?? '')) credential = credential.slice(0, -1);
    const isSecret = isCredential(scheme, credential) || known.asWhole(credential);
    if (isSecret) spans.push(tailOf(match, credential, word.length - credential.length));
  }
  for (const match of text.matchAll(USER_INFO)) {
    const userInfo = match[1] ?? '';
    spans.push({ ...tailOf(match, userInfo, 1), secret: percentDecode(userInfo.replace(/^[^:]*:(?=.)/, '')) });
  }
  for (const match of text.matchAll(JWT)) spans.push(spanAt(match.index, match[0]));
  return spans;
}

/** Tells `Bearer x8Kp…` from "Bearer authentication" and "Basic plan". */
function isCredential(scheme: string, word: string): boolean {
  if (scheme.toLowerCase() === 'basic') return /^[ -~]+:[ -~]*$/.test(Buffer.from(word, 'base64').toString('latin1'));
  return word.length >= 6 && /\d|[a-z][A-Z]|[_~+/|=]|^[a-z-]{20}/.test(word);
}

function findPairs(text: string, { names, asWhole }: Rules, spans: Span[]): void {
  NAMED.lastIndex = 0;
  for (let match = NAMED.exec(text); match; match = NAMED.exec(text)) {
    const [pair, name = '', separator = ''] = match;
    const at = match.index + pair.length;
    const before = text.charAt(match.index - 1);
    const startsForm = before === '' && /^[^\s;&]*&/.test(text.slice(0, 512));
    const isParameter = separator === '=' && (before === '?' || before === '&' || startsForm);

    // A host and its port, as in `http://auth:8080`, are no pair.
    if (before === '/' && separator === ':') continue;
    if (!names.isSensitive(percentDecode(name))) {
      if (separator !== '=') continue;
      // An ordinary secret is short, so a bounded look is enough.
      const raw = readAt(PARAMETER_VALUE, text.slice(at, at + 64), 0).replace(/;$/, '');
      const secret = asWhole(percentDecode(raw));
      if (secret) spans.push(spanAt(at, raw, secret));
      continue;
    }

    if (separator.includes(':') && isSyntaxError(text, match.index, name)) continue;
    const span = quotedValue(text, at) ?? bareValue(text, at, { name, separator, before, isParameter });
    if (!span || span.end === span.start) continue;
    spans.push(span);
    NAMED.lastIndex = span.end;
  }
}

/** In "unexpected token: '<'", the token is a piece of source text. */
const isSyntaxError = (text: string, at: number, name: string) =>
  /^token$/i.test(name) && /(expected|unrecognized|illegal|stray) $/i.test(text.slice(Math.max(0, at - 16), at));

function quotedValue(text: string, at: number): Span | undefined {
  const quote = /^\\{0,3}["']/.exec(text.slice(at, at + 4))?.[0];
  if (!quote) return undefined;
  const start = at + quote.length;
  let end = start;
  while (end < text.length && text[end] !== '\n' && !text.startsWith(quote, end)) {
    end += text[end] === '\\' ? 2 : 1;
  }
  return spanAt(start, text.slice(start, end));
}

function bareValue(
  text: string,
  at: number,
  { name, separator, before, isParameter }: { name: string; separator: string; before: string; isParameter: boolean },
): Span | undefined {
  if (text.startsWith(REDACTED, at)) return undefined;
  const startsLine = before === '' || before === '\n';
  // These two headers hold spaces, commas and semicolons.
  const isHeaderLine =
    startsLine &&
    separator.includes(':') &&
    /(cookie|authorization)$/i.test(name) &&
    /^[^\n]*=/.test(text.slice(at, at + 256));
  // So may a password, in a file of settings.
  const isSetting = startsLine && /pass/i.test(name) && (before !== '' || text.slice(at, at + 256).includes('\n'));
  const raw = readAt(isParameter ? PARAMETER_VALUE : isHeaderLine || isSetting ? REST_OF_LINE : BARE_VALUE, text, at);
  if (!isParameter && NOT_A_VALUE.test(raw)) return undefined;

  // "Invalid token: expired" is prose; `password: expired` on a line of its own is not.
  const after = text.charAt(at + raw.length);
  const fillsLine = startsLine && /^[\r\n]?$/.test(after) && before + after !== '';
  const isWord = PROSE.test(raw);
  if (separator.includes(':') && isWord && !fillsLine) return undefined;
  return spanAt(at, raw, percentDecode(raw));
}

function findElements(text: string, { names, asWhole }: Rules, spans: Span[]): void {
  ELEMENT.lastIndex = 0;
  for (let match = ELEMENT.exec(text); match; match = ELEMENT.exec(text)) {
    const [tag, name = '', cdata] = match;
    const at = match.index + tag.length;
    const end = text.indexOf(cdata ? ']]>' : '<', at);
    if (end < 0) {
      // A long value that is cut off is no placeholder in prose.
      if (text.length - at > MAX_PROSE && names.isSensitive(name.replace(/.*:/, '')))
        spans.push(spanAt(at, text.slice(at)));
      return;
    }
    ELEMENT.lastIndex = end;
    // Without a closing tag it has children, or is a placeholder in prose: "Bearer <token> expected".
    if (!cdata && text[end + 1] !== '/') continue;
    const raw = text.slice(at, end).trimEnd();
    const secret = entityDecode(raw);
    const isSensitive = names.isSensitive(name.replace(/.*:/, '')) && !/^(true|false)?$/.test(raw);
    if (isSensitive || asWhole(secret)) spans.push(spanAt(at, raw, secret));
  }
}

/** An ordinary secret in quotes is a whole value, as in "expected 'admin' to equal 'guest'". */
export function findQuoted(text: string, { asWhole }: Rules): Span[] {
  return [...text.matchAll(QUOTED)].flatMap((match) => {
    const value = match[2] ?? '';
    return isOrdinary(value) && asWhole(value) ? [tailOf(match, value, 1)] : [];
  });
}

/** In JavaScript only a literal can be a secret: `token = login.token` is none. */
export function findLiterals(source: string, known: Rules): Span[] {
  return [...source.matchAll(LITERAL)].flatMap((match) => {
    const literal = match[2] ?? '';
    const name = BEFORE_LITERAL.exec(source.slice(Math.max(0, match.index - 128), match.index))?.[1];
    if (name && known.names.isSensitive(name) && !NO_CREDENTIAL.test(literal)) return [tailOf(match, literal, 1)];
    const offset = match.index + 1;
    return findNamed(literal, known).map((span) => ({ ...span, start: span.start + offset, end: span.end + offset }));
  });
}
