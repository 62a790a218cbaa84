import { unescape as percentDecode } from 'node:querystring';
import type { Variable } from '@postern/runner/model';
import { type Entry, fieldsOf, headerOf, type Pair, pairsOf, textOf } from './entry';

/** Names that may hold a secret. The redactor's own rule decides about them, so that a paging token stays readable. */
const CANDIDATE =
  /pass|pwd|secret|token|sig|auth|credential|key|jwt|otp|bearer|assertion|sess|sid$|[cx]srf|ticket|saml|^code$|cookie$|^(referer|location)$/i;
/** What a browser sends as a credential beside what that rule knows. */
const SESSION = /sess(ion)?[-_]?(id|key)?$|(^|[-_.])sid$|[cx]srf([-_]?(token|key|value|middlewaretoken))?$/i;
/** These hold other things too, so the value must look like a credential. */
const AMBIGUOUS = /key$|auth$|ticket$|^saml(response|request)$|^code$/i;
const HARMLESS_KEY = /(idempotency|sort|cache|partition|primary|foreign|public|project|issue|object)[-_]?key$/i;
const OPAQUE = /^(?=\S{16}|\S*\d)\S{10,}$/;
/** A shorter value, such as `dark` or `en-US`, is hidden only in the header, unless its name marks it. */
const MIN_COOKIE_LENGTH = 8;
/** A response that issues a credential is small, and answers a write or a path like these. */
const ISSUING_PATH = /auth|token|login|signin|session|[cx]srf|key|credential|config/i;
const MAX_RESPONSE_LENGTH = 64 * 1024;

const URL_PAIR = /(?:^|[?&;#])([^=?&;#\s]{1,128})=([^&;#\s]+)/g;
const URL_PASSWORD = /^\w+:\/\/[^/:@]*:([^/@]+)@/;
const JSON_PAIR = /"([\w$.-]{1,128})"\s*:\s*("[^"\\]*(?:\\.[^"\\]*)*")/g;
const FORM_PART = /; name="([^"\r\n]{1,128})"\r?\n\r?\n([^\r\n]+)/g;

type Verdict = 'harmless' | 'candidate' | 'ambiguous' | 'secret';

/** Collects the values of a recording that may be secrets, so that they are hidden wherever they turn up. */
export class RecordedValues {
  readonly #found = new Map<string, Variable>();
  readonly #verdicts = new Map<string, Verdict>();
  /** Most headers are the same in every request. */
  readonly #lastValues = new Map<string, string>();

  all(): Variable[] {
    return [...this.#found.values()];
  }

  /** What an entry sent and was given. An asset's request carries the same cookies as a call's. */
  addHeaders({ url, headers, request, response }: Entry): void {
    this.#addUrl(url);
    for (const header of headers) this.#addHeader(header);
    for (const header of pairsOf(response.headers)) this.#addHeader(header);
    // The lists repeat the headers, which some programs leave out.
    if (headerOf(headers, 'cookie') === undefined) this.#addCookies(request.cookies);
    this.#addCookies(response.cookies);
  }

  addBodies({ url, method, response, responseType }: Entry, sent = ''): void {
    if (/^\s*[{[]/.test(sent)) this.#addJson(sent);
    else if (sent.startsWith('--'))
      for (const [, name = '', value = ''] of sent.matchAll(FORM_PART)) this.#add(name, value);
    else if (sent) this.#addPairs(sent.replaceAll('+', '%20'));

    if (method === 'GET' && !ISSUING_PATH.test(url)) return;
    const { text, encoding } = fieldsOf(response.content);
    if (!responseType.endsWith('json') || textOf(text).length > MAX_RESPONSE_LENGTH) return;
    this.#addJson(encoding === 'base64' ? Buffer.from(textOf(text), 'base64').toString() : textOf(text), OPAQUE);
  }

  #addHeader({ name, value }: Pair): void {
    if (this.#verdict(name) === 'harmless' || this.#lastValues.get(name) === value) return;
    this.#lastValues.set(name, value);
    switch (name.toLowerCase()) {
      case 'cookie':
        for (const pair of value.split(';')) this.#addCookie(...splitPair(pair));
        return;
      case 'set-cookie':
        // Firefox joins them with line breaks.
        for (const line of value.split('\n')) this.#addCookie(...splitPair(line.split(';', 1)[0] ?? ''));
        return;
      case 'referer':
      case 'location':
        this.#addUrl(value);
        return;
      case 'authorization':
      case 'proxy-authorization':
        this.#addAuthorization(value);
        return;
      default:
        if (!/^:|^access-control-|authenticate$/i.test(name)) this.#add(name, value);
    }
  }

  #addAuthorization(value: string): void {
    const [, scheme, credentials = value] = /^(\S+) +(\S+)$/.exec(value) ?? [];
    this.#keep('Authorization', credentials, true);
    if (scheme?.toLowerCase() !== 'basic') return;
    const [user, password] = splitPair(Buffer.from(credentials, 'base64').toString(), ':');
    this.#keep('Authorization', password || user, true);
  }

  #addCookies(list: unknown): void {
    for (const { name, value } of pairsOf(list)) this.#addCookie(name, value);
  }

  #addCookie(name: string, quoted: string): void {
    const value = quoted.replace(/^"(.*)"$/s, '$1');
    if (value.length >= MIN_COOKIE_LENGTH) this.#keep(name, value, true);
    else this.#add(name, value);
  }

  #addUrl(url: string): void {
    if (url.includes('=')) this.#addPairs(url);
    if (url.includes('@')) this.#keep('password', percentDecode(URL_PASSWORD.exec(url)?.[1] ?? ''), true);
  }

  #addPairs(text: string): void {
    for (const [, name = '', value = ''] of text.matchAll(URL_PAIR)) {
      if (this.#verdict(name) !== 'harmless') this.#add(percentDecode(name), percentDecode(value));
    }
  }

  #addJson(text: string, shape?: RegExp): void {
    for (const [, name = '', literal = ''] of text.matchAll(JSON_PAIR)) {
      if (this.#verdict(name) === 'harmless') continue;
      const value = stringOf(literal);
      if (!shape || shape.test(value)) this.#add(name, value);
    }
  }

  #add(name: string, value: string): void {
    const verdict = this.#verdict(name);
    if (verdict === 'harmless') return;
    const isCode = name.toLowerCase() === 'code';
    const isOpaque =
      verdict === 'ambiguous' && OPAQUE.test(value) && !(isCode && /^[A-Z_.-]+$|^[a-z_.-]+$/.test(value));
    this.#keep(name, value, verdict === 'secret' || isOpaque);
  }

  #keep(key: string, value: string, secret: boolean): void {
    if (value) this.#found.set(secret ? value : `${key}\0${value}`, { key, value, secret });
  }

  #verdict(name: string): Verdict {
    let verdict = this.#verdicts.get(name);
    if (verdict === undefined) {
      verdict = verdictOn(name);
      this.#verdicts.set(name, verdict);
    }
    return verdict;
  }
}

function verdictOn(name: string): Verdict {
  if (!CANDIDATE.test(name) || HARMLESS_KEY.test(name)) return 'harmless';
  if (SESSION.test(name)) return 'secret';
  return AMBIGUOUS.test(name) ? 'ambiguous' : 'candidate';
}

function splitPair(text: string, separator = '='): [string, string] {
  const at = text.indexOf(separator);
  return at < 0 ? [text.trim(), ''] : [text.slice(0, at).trim(), text.slice(at + 1).trim()];
}

function stringOf(literal: string): string {
  try {
    return JSON.parse(literal);
  } catch {
    return literal.slice(1, -1);
  }
}
