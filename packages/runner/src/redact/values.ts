import { percentDecode } from '../encoding/percent';
import { findThroughEscapes, type Search } from './escapes';
import { Matcher, MIN_PATTERN } from './matcher';
import { newest } from './newest';
import type { Span } from './spans';
import type { Steps } from './steps';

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

/** What stands under a sensitive name without being the secret: a complaint, a stand-in, a date or an address. */
const NO_CREDENTIAL =
  /^(.{0,3}|required|invalid|missing|expired|valid|empty|none|string|hidden|masked|redacted|(en|dis)abled|bearer|basic|[*x.]+|\d{4}-\d\d-\d\d[T\d:.+Z-]*|[\w.+-]+@[a-z\d-]+(\.[a-z]+)+)$|\s/i;

/** Such as `card_present`. */
const CONSTANT = /^[a-z]{2,16}([_.][a-z]{2,16})+$/i;

/** Whether a value that a sensitive name marks should be hidden under other names too. `isUnsure`: its container's name. */
export const isWorthLearning = (value: string, isUnsure = false) =>
  !NO_CREDENTIAL.test(value) && !(isUnsure && (isOrdinary(value) || CONSTANT.test(value)));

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
  // A header is written and read as Latin-1 by some, and as UTF-8 by others.
  const inHeader = [Buffer.from(secret).toString('latin1'), Buffer.from(secret, 'latin1').toString()];
  const altered = [...inUrl, ...inHeader, percentDecode(secret)];
  const plain = [secret, ...altered.filter((form) => !isOrdinary(form)), ...base64Forms(secret)];
  return new Set(plain.flatMap((form) => [form, form.replaceAll(' ', '+'), form.replaceAll('+', ' ')]));
}

/** The secrets that a redactor knows by value, oldest first, as plain JSON. */
export interface RedactorData {
  version: 1;
  /** From `addSecret`. */
  added: string[];
  /** Those that arose during runs. */
  learned: string[];
  /** Those that are hidden inside other text, however ordinary they are. */
  everywhere: string[];
}

/** Of each list. */
const MAX_KEPT = { count: MAX_LEARNED, characters: 512 * 1024 };

export function mergeData(older: RedactorData | undefined, newer: RedactorData): RedactorData {
  const merge = (list: 'added' | 'learned' | 'everywhere') =>
    newest([...(older?.[list] ?? []), ...newer[list]], MAX_KEPT);
  return { version: 1, added: merge('added'), learned: merge('learned'), everywhere: merge('everywhere') };
}

interface Index {
  matcher: Matcher;
  /** Each secret by the whole values that give it away. */
  whole: Map<string, string>;
  /** Those values, for the ordinary secrets. */
  ordinary: Set<string>;
  ordinaryPattern?: RegExp;
}

const INDEXED_IN_A_STEP = 64;
/** Three bytes of UTF-8, each percent-encoded twice. */
const MAX_GROWTH = 15;

/** The secrets that are known by value. */
export class SecretValues {
  /** How often learned secrets have been forgotten. */
  evictions = 0;
  readonly #lasting = new Set<string>();
  readonly #learned = new Set<string>();
  readonly #holds = new Set<{ since: number }>();
  #additions = 0;
  /** Built when a search first needs it: most runs learn far more often than they search. */
  #index: Index | undefined;
  #longest = 0;
  #unindexed: string[] = [];
  readonly #everywhere = new Map<string, RegExp>();
  /** This one and its ancestors. */
  readonly #chain: SecretValues[];

  readonly #search: Search = {
    find: (text) => this.#findUnescaped(text),
    uses: (character) =>
      this.#chain.some((values) => values.#everywhere.size > 0 || values.#current()?.matcher.uses(character)),
  };

  /** All that `parent` knows, now or later, is known here too. */
  constructor(private readonly parent?: SecretValues) {
    this.#chain = parent ? [this, ...parent.#chain] : [this];
  }

  snapshot(): RedactorData {
    const everywhere = [...this.#everywhere.keys()];
    return mergeData(undefined, { version: 1, added: [...this.#lasting], learned: [...this.#learned], everywhere });
  }

  restore({ added, learned, everywhere }: RedactorData): void {
    for (const secret of added) this.add(secret, true);
    for (const secret of learned) this.add(secret, false);
    for (const secret of everywhere) this.findEverywhere(secret);
  }

  add(secret: string, lasting: boolean): void {
    // Adding one again makes it the newest.
    if (lasting && this.#lasting.delete(secret)) this.#lasting.add(secret);
    if (this.#chain.some((values) => values.#lasting.has(secret)) || NEVER_SECRET.test(secret)) return;
    this.#longest = Math.max(this.#longest, secret.length);
    const isNew = !this.#learned.delete(secret);
    (lasting ? this.#lasting : this.#learned).add(secret);
    if (isNew && this.#index) this.#unindexed.push(secret);
    this.#additions++;
    if (this.#learned.size > 2 * MAX_LEARNED) this.#forgetOldest();
  }

  /** Until the result is called, no secret is forgotten that is among the newest now or later. */
  hold(): () => void {
    const hold = { since: this.#additions };
    this.#holds.add(hold);
    return () => void this.#holds.delete(hold);
  }

  #forgetOldest(): void {
    const [oldestHold] = this.#holds;
    const spare = this.#learned.size - MAX_LEARNED - (oldestHold ? this.#additions - oldestHold.since : 0);
    if (spare < MAX_LEARNED) return;
    for (const oldest of [...this.#learned].slice(0, spare)) this.#learned.delete(oldest);
    this.#index = undefined;
    this.evictions++;
  }

  /** Has a secret, and each part that a URL would split it into, found everywhere, however ordinary it is. */
  findEverywhere(secret: string): void {
    if (this.#everywhere.has(secret) || NEVER_SECRET.test(secret)) return;
    const parts = [secret, ...secret.split(/[/\\?#@:]/).filter((part) => part.length > 2)];
    this.#everywhere.set(secret, new RegExp(parts.map((part) => part.replace(/[^\w]/g, '\\$&')).join('|'), 'gi'));
  }

  /** The secret that this whole value is, or encodes. */
  asWhole(value: string): string | undefined {
    return this.#current()?.whole.get(value) ?? this.parent?.asWhole(value);
  }

  /** Where secrets that are not ordinary stand in a text. */
  find(text: string, layers?: number): Span[] {
    if (text.length < MIN_PATTERN && this.#chain.every((values) => values.#everywhere.size === 0)) return [];
    if (this.#chain.every((values) => values.#isEmpty)) return [];
    return findThroughEscapes(text, this.#search, layers);
  }

  /** `false` is certain. */
  mayHoldOrdinary(text: string): boolean {
    return this.#chain.some((values) => {
      const pattern = values.#ordinaryPattern();
      return pattern !== undefined && text.search(pattern) !== -1;
    });
  }

  /** Adds the places where an ordinary secret may stand. */
  findOrdinary(text: string, positions: number[]): void {
    for (const values of this.#chain) {
      const pattern = values.#ordinaryPattern();
      if (pattern) for (const { index } of text.matchAll(pattern)) positions.push(index);
    }
  }

  /** The most characters that a secret can take up in a text. */
  get reach(): number {
    return MAX_GROWTH * Math.max(...this.#chain.map((values) => values.#longest));
  }

  /** Indexes new secrets in steps. A search would do it at once. */
  *prepare(): Steps<void> {
    for (const values of this.#chain) while (values.#current(INDEXED_IN_A_STEP) && values.#unindexed.length > 0) yield;
  }

  #ordinaryPattern(): RegExp | undefined {
    const index = this.#current();
    if (!index?.ordinary.size) return undefined;
    // Its signs may be escaped, so its longest run of letters and digits stands for it.
    const source = (form: string) =>
      form.split(/[^\da-z]+/i).reduce((a, b) => (b.length > a.length ? b : a)) || '[^\\w\\s"]';
    index.ordinaryPattern ??= new RegExp([...index.ordinary].map(source).join('|'), 'g');
    return index.ordinaryPattern;
  }

  #findUnescaped(text: string): Span[] {
    const own = this.#current()?.matcher.find(text) ?? [];
    const spans =
      own.length === 0 ? own : own.filter((span) => !isInsideNumber(text, span)).map((span) => toWholeWord(text, span));
    for (const [secret, pattern] of this.#everywhere) {
      for (const { index, 0: found } of text.matchAll(pattern))
        spans.push({ start: index, end: index + found.length, secret });
    }
    return this.parent ? spans.concat(this.parent.#findUnescaped(text)) : spans;
  }

  get #isEmpty(): boolean {
    return this.#lasting.size + this.#learned.size === 0;
  }

  #current(limit = Number.POSITIVE_INFINITY): Index | undefined {
    if (this.#isEmpty) return undefined;
    if (!this.#index) {
      this.#unindexed = [...this.#lasting, ...this.#learned];
      this.#index = { matcher: new Matcher(this.#unindexed.length), whole: new Map(), ordinary: new Set() };
    }
    const index = this.#index;
    if (this.#unindexed.length === 0) return index;
    for (const secret of this.#unindexed.splice(-limit)) {
      index.whole.set(secret, secret);
      if (!isOrdinary(secret)) {
        for (const form of formsOf(secret)) index.matcher.add(form, secret);
        continue;
      }
      const encoded = Buffer.from(secret).toString('base64');
      index.whole.set(encoded, secret);
      index.ordinary.add(secret).add(encoded.replace(/=+$/, ''));
      index.ordinaryPattern = undefined;
    }
    return index;
  }
}

const WORD_START = /[^\s"'`<>,;&=?/:()[\]{}\\%]{0,256}$/;
const WORD_END = /^[\w-]{0,256}/;

/** A secret that is part of a longer word is most likely a piece of a longer secret, such as its last eight characters. */
function toWholeWord(text: string, span: Span): Span {
  const { start, end, secret } = span;
  const isCut = (at: number) => /^[a-z\d]{2}$/i.test(text.slice(Math.max(0, at - 1), at + 1));
  if (!text.startsWith(secret, start)) return span;
  // After an escape such as `\n` or `%20`, a new word starts.
  const followsEscape = /(\\[a-z]|\\u[\da-f]{4}|%(25)?[\da-f]{2})$/i.test(text.slice(Math.max(0, start - 6), start));
  const before =
    isCut(start) && !followsEscape ? WORD_START.exec(text.slice(Math.max(0, start - 256), start))?.[0] : '';
  const after = isCut(end) ? WORD_END.exec(text.slice(end, end + 256))?.[0] : '';
  return { start: start - (before?.length ?? 0), end: end + (after?.length ?? 0), secret };
}

function isInsideNumber(text: string, { start, end, secret }: Span): boolean {
  return /\d/.test(text.charAt(start - 1) + text.charAt(end)) && /^\d+$/.test(secret) && text.startsWith(secret, start);
}
