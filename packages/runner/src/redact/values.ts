import { findThroughEscapes, percentDecode } from './escapes';
import { Matcher, MIN_PATTERN } from './matcher';
import type { Span } from './spans';

const WORD = /^([A-Z]?[a-z]{1,8}|[A-Z]{1,8})$/;
const LONG_WORDS =
  /^(administrator|anonymous|undefined|localhost|production|development|passwords?|credentials?|authentication|authorization)$/i;
const NEVER_SECRET = /^(.{0,2}|true|false|null|undefined|<redacted>|\{\{[^{}]*\}\}|\$\{\w*\})$/s;

/** How many secrets that arose during a run are remembered. Each use of one makes it the newest. */
const MAX_LEARNED = 4096;

/** Too short or too common to be told from the text around it, so hidden only where it is a whole value. */
export function isOrdinary(value: string): boolean {
  return value.length < MIN_PATTERN || (value.length <= 8 && WORD.test(value)) || LONG_WORDS.test(value);
}

/** The part of the base64 of any text that a secret fixes, for each of the three positions at which it may start. */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const inner = [0, 1, 2].map((lead) =>
    Buffer.concat([Buffer.alloc(lead), bytes])
      .toString('base64')
      .slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + bytes.length) * 4) / 3)),
  );
  const whole = bytes.toString('base64');
  const standard = [whole, whole.replace(/=+$/, ''), ...inner];
  return [...standard, ...standard.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'))];
}

/** What a secret looks like after a server or a form has had it. Escapes are undone when searching instead. */
function formsOf(secret: string): Set<string> {
  // A URL lowers the case of its host, turns backslashes round and ends at a `#`.
  const inUrl = [secret.toLowerCase(), secret.replaceAll('\\', '/'), secret.replace(/#.*/s, '')];
  const altered = [...inUrl, percentDecode(secret), Buffer.from(secret).toString('latin1')];
  const plain = [secret, ...altered.filter((form) => !isOrdinary(form)), ...base64Forms(secret)];
  return new Set(plain.flatMap((form) => [form, form.replaceAll(' ', '+'), form.replaceAll('+', ' ')]));
}

/** The secrets that are known by value. */
export class SecretValues {
  readonly #lasting = new Set<string>();
  readonly #learned = new Set<string>();
  /** Built when a search first needs it: most runs learn far more often than they search. */
  #index: { matcher: Matcher; whole: Map<string, string> } | undefined;
  #unindexed: string[] = [];
  readonly #exposed = new Map<string, RegExp>();

  add(secret: string, lasting: boolean): void {
    if (NEVER_SECRET.test(secret) || this.#lasting.has(secret)) return;
    const isNew = !this.#learned.delete(secret);
    (lasting ? this.#lasting : this.#learned).add(secret);
    if (isNew && this.#index) this.#unindexed.push(secret);
    if (this.#learned.size > 2 * MAX_LEARNED) {
      for (const oldest of [...this.#learned].slice(0, MAX_LEARNED)) this.#learned.delete(oldest);
      this.#index = undefined;
    }
  }

  /** Has a secret, and each part that a URL would split it into, found everywhere, however ordinary it is. */
  expose(secret: string): void {
    if (this.#exposed.has(secret) || NEVER_SECRET.test(secret)) return;
    const parts = [secret, ...secret.split(/[/\\?#@:]/).filter((part) => part.length > 2)];
    this.#exposed.set(secret, new RegExp(parts.map((part) => part.replace(/[^\w]/g, '\\$&')).join('|'), 'gi'));
  }

  /** The secret that this whole value is, or encodes. */
  asWhole(value: string): string | undefined {
    return this.#current()?.whole.get(value);
  }

  /** Where secrets that are not ordinary stand in a text. */
  find(text: string): Span[] {
    const matcher = (text.length >= MIN_PATTERN || this.#exposed.size > 0) && this.#current()?.matcher;
    if (!matcher) return [];
    return findThroughEscapes(text, (layer) => {
      const spans = matcher.find(layer).filter((span) => !isInsideNumber(layer, span));
      for (const [secret, pattern] of this.#exposed) {
        for (const { index, 0: found } of layer.matchAll(pattern))
          spans.push({ start: index, end: index + found.length, secret });
      }
      return spans;
    });
  }

  #current() {
    if (this.#lasting.size + this.#learned.size === 0) return undefined;
    if (!this.#index) {
      this.#index = { matcher: new Matcher(), whole: new Map() };
      this.#unindexed = [...this.#lasting, ...this.#learned];
    }
    const { matcher, whole } = this.#index;
    for (let secret = this.#unindexed.pop(); secret !== undefined; secret = this.#unindexed.pop()) {
      whole.set(secret, secret);
      if (isOrdinary(secret)) whole.set(Buffer.from(secret).toString('base64'), secret);
      else for (const form of formsOf(secret)) matcher.add(form, secret);
    }
    return this.#index;
  }
}

function isInsideNumber(text: string, { start, end, secret }: Span): boolean {
  return /\d/.test(text.charAt(start - 1) + text.charAt(end)) && /^\d+$/.test(secret) && text.startsWith(secret, start);
}
