import { percentDecode } from '../encoding/percent';
import type { Workspace } from '../model/collection';
import type { Header } from '../model/message';
import { looksLikeJson, rewriteJson } from './json';
import { type NameCorrections, NameRule } from './names';
import { savedSecrets } from './saved';
import { hideSpans, REDACTED, type Span } from './spans';
import { findLiterals, findNamed, findQuoted, type Knowledge } from './text';
import { isOrdinary, isWorthLearning, mergeData, type RedactorData, SecretValues } from './values';

export interface RedactorOptions extends NameCorrections {
  /** Another redactor, whose names and secrets this one shares at no cost. What this one learns stays its own. */
  parent?: Redactor;
  /** Secrets to start with, from `snapshot`. */
  data?: RedactorData;
}

/** Hidden although their names do not say so. They hold nonces, which are not worth remembering. */
const CHALLENGE_HEADERS = /^((www|proxy)-authenticate|authentication-info)$/i;
const SCHEME_PREFIX = /^(?:Bearer|Basic|Token|Bot|ApiKey|Key|JWT|SSWS|OAuth)\s+(?=\S+$)/i;
const SESSION_COOKIE = /sess|sid$/i;
const OPAQUE_COOKIE_LENGTH = 16;
const MAX_JSON_IN_JSON = 3;
/** A longer secret is found by searching. */
const MAX_WHOLE_VALUE = 4096;

/** One pass over a text: how secrets are recognised, and who is told of each. */
interface Pass extends Knowledge {
  findValues(text: string): Span[];
  /** `isUnsure` is for a value that only the name of its container marks. */
  onSecret?(secret: string, isUnsure: boolean): void;
}

/**
 * Hides secrets by name and by value. Teach it what a run knows and sees, then pass everything through it before it is
 * shown, cut or searched.
 *
 * @example
 * const redactor = new Redactor();
 * redactor.addSecret('s3cr3t-value');
 * redactor.body('{"echo":"s3cr3t-value","token":"abc","n":1}'); // {"echo":"<redacted>","token":"<redacted>","n":1}
 */
export class Redactor {
  readonly #names: NameRule;
  readonly #values: SecretValues;
  readonly #hiding: Pass;
  readonly #learning: Pass;

  constructor({ parent, data, redact, reveal }: RedactorOptions = {}) {
    const names = parent ? parent.#names : new NameRule({ redact, reveal });
    this.#names = names;
    this.#values = new SecretValues(parent ? parent.#values : undefined);
    if (data) this.#values.restore(data);
    this.#hiding = {
      names,
      asWhole: (value) => this.#values.asWhole(value),
      findValues: (text) => this.#values.find(text),
    };
    this.#learning = {
      names,
      asWhole: () => undefined,
      findValues: () => [],
      onSecret: (found, isUnsure) => {
        const secret = found.replace(SCHEME_PREFIX, '');
        if (isWorthLearning(secret) && !(isUnsure && isOrdinary(secret))) this.#values.add(secret, false);
      },
    };
  }

  /** The secrets of both snapshots. Past a few thousand, the oldest are left out. */
  static merge(older: RedactorData | undefined, newer: RedactorData): RedactorData {
    return mergeData(older, newer);
  }

  /** The secrets that this redactor knows and its parent does not, bounded as by `merge`. They are real values. */
  snapshot(): RedactorData {
    return this.#values.snapshot();
  }

  isSensitive(name: string): boolean {
    return this.#names.isSensitive(name);
  }

  /**
   * Hides a value from now on, whatever name it appears under. A short or ordinary one is hidden only where it is a
   * whole value, unless `everywhere` is set.
   */
  addSecret(value: string, { everywhere = false } = {}): void {
    this.#add(value, true);
    if (everywhere) for (const secret of secretsOf(value)) this.#values.findEverywhere(secret);
  }

  /** The same for every secret that is saved in a workspace: in variables, in auth and in headers. */
  addWorkspace(workspace: Workspace): void {
    for (const secret of savedSecrets(workspace, (name) => this.isSensitive(name))) this.addSecret(secret);
  }

  /** The same for a value that arose during a run. The last few thousand of these are remembered. */
  learnSecret(value: string): void {
    this.#add(value, false);
  }

  /** Learns what a URL or a body holds under sensitive names. */
  learnText(text: string): void {
    if (this.#names.mayOccurIn(text)) rewrite(text, this.#learning);
  }

  learnHeaders(headers: readonly Header[]): void {
    for (const [name, value] of headers) {
      if (this.isSensitive(name)) for (const secret of this.#headerSecrets(name, value)) this.learnSecret(secret);
      else if (value.includes('=')) this.learnText(value);
    }
  }

  /** The secrets that a text holds, in their plain form. With `header`, the text is the value of that header. */
  secretsIn(text: string, header?: string): string[] {
    const found = new Set(header && this.isSensitive(header) ? this.#headerSecrets(header, text) : []);
    rewrite(text, { ...this.#hiding, onSecret: (secret) => found.add(secret.replace(SCHEME_PREFIX, '')) });
    return [...found].filter((secret) => secret && !/^\{\{.*\}\}$/.test(secret));
  }

  /** JSON, XML, a form or any other text. JSON stays valid, and what is no secret stays as it is, byte for byte. */
  body(text: string): string {
    this.learnText(text);
    return rewrite(text, this.#hiding);
  }

  url(url: string): string {
    return rewrite(url, this.#hiding);
  }

  /** A message, a test's name or a log line. */
  text(text: string): string {
    const shown = rewrite(text, this.#hiding);
    return looksLikeJson(shown) ? shown : hideSpans(shown, findQuoted(shown, this.#hiding));
  }

  /** Only what is known by value, for a text in which no name should count, such as a schema. */
  known(text: string): string {
    return hideSpans(text, this.#values.find(text));
  }

  /** A name or a sentence of Postern's own, in which `Auth: OAuth2` is no secret. Known secrets and URLs still are. */
  label(text: string): string {
    const shown = this.known(text);
    return /\S[/?]|[/?]\S/.test(shown)
      ? shown.replace(/\S+/g, (word) => (/[/?]/.test(word) ? this.url(word) : word))
      : shown;
  }

  /** JavaScript source. */
  code(source: string): string {
    return hideSpans(source, [...this.#values.find(source), ...findLiterals(source, this.#hiding)]);
  }

  headers(headers: readonly Header[]): Header[] {
    this.learnHeaders(headers);
    return headers.map(([name, value]) => {
      const hidden = this.isSensitive(name) || (CHALLENGE_HEADERS.test(name) && !this.#names.isRevealed(name));
      return [this.known(name), hidden ? REDACTED : rewrite(value, this.#hiding)];
    });
  }

  #add(value: string, lasting: boolean): void {
    for (const secret of secretsOf(value)) this.#values.add(secret, lasting);
    // A secret that is JSON can come back in pieces, or laid out anew.
    if (looksLikeJson(value)) this.learnText(`{"credentials":${value}}`);
  }

  #headerSecrets(name: string, value: string): string[] {
    const isSetCookie = /^set-cookie$/i.test(name);
    if (!isSetCookie && !/^cookie$/i.test(name)) return secretsOf(value);
    return value.split(';', isSetCookie ? 1 : undefined).flatMap((pair) => {
      const [, cookie = '', content = ''] = /^\s*([^=]*)="?(.*?)"?$/s.exec(pair.trimEnd()) ?? [];
      // `theme=dark` is no secret, but a session's cookie can have any name.
      const isSecret =
        this.isSensitive(cookie) || SESSION_COOKIE.test(cookie) || content.length >= OPAQUE_COOKIE_LENGTH;
      return isSecret && !this.#names.isRevealed(cookie) ? [percentDecode(content)] : [];
    });
  }
}

/** Of `Bearer abc`, only `abc` is the secret. */
export const bareSecret = (value: string) => value.trim().replace(SCHEME_PREFIX, '');

function secretsOf(value: string): string[] {
  const secret = bareSecret(value);
  return secret ? [secret] : [];
}

function hide(text: string, spans: Span[], pass: Pass): string {
  if (pass.onSecret) for (const { secret } of spans) pass.onSecret(secret, false);
  return hideSpans(text, spans);
}

function hideWhole(secret: string, pass: Pass, isUnsure = false): string {
  pass.onSecret?.(secret, isUnsure);
  return REDACTED;
}

function rewritePlain(text: string, pass: Pass): string {
  return hide(text, pass.findValues(text).concat(findNamed(text, pass)), pass);
}

function rewrite(text: string, pass: Pass, depth = 0): string {
  const isJson = depth <= MAX_JSON_IN_JSON && looksLikeJson(text);
  // The body itself has to stay JSON. A string inside it need not.
  if (isJson && depth === 0) return rewriteAsJson(text, pass, depth);
  const whole = text.length <= MAX_WHOLE_VALUE ? pass.asWhole(text.trim()) : undefined;
  if (whole) return hideWhole(whole, pass);
  return isJson ? rewriteAsJson(text, pass, depth) : rewritePlain(text, pass);
}

function rewriteAsJson(text: string, pass: Pass, depth: number): string {
  const shown = rewriteJson(text, {
    names: pass.names,
    key: (key) => hide(key, pass.findValues(key), pass),
    rest: (rest) => rewritePlain(rest, pass),
    value: (value, secretBy) =>
      secretBy ? hideWhole(value, pass, secretBy === 'parent') : rewrite(value, pass, depth + 1),
  });
  // A secret that holds a quote may lie across the strings of what only looked like JSON.
  const across = pass.findValues(shown).filter(({ secret }) => secret.includes('"'));
  return across.length === 0 || (depth === 0 && parses(text)) ? shown : hide(shown, across, pass);
}

function parses(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
