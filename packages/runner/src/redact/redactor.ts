import { percentDecode } from '../encoding/percent';
import type { Workspace } from '../model/collection';
import { PosternError } from '../model/error';
import type { Header } from '../model/message';
import { looksLikeJson } from './json';
import { type NameCorrections, NameRule } from './names';
import { type Pass, rewrite, rewriteNow } from './rewrite';
import { basicPassword, savedIn } from './saved';
import { hideSpans, REDACTED } from './spans';
import { runInSlices, runNow, type Steps } from './steps';
import { findLiterals, findQuoted } from './text';
import { isWorthLearning, mergeData, type RedactorData, SecretValues } from './values';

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
/** Learning from a shorter text costs too little to be worth avoiding. */
const MIN_REMEMBERED_TEXT = 4096;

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
  /** The last long text that was learned from, for as long as all that it taught is still known. */
  #learnedFrom: { text: string; evictions: number; hints: Pass['hints'] } | undefined;

  constructor({ parent, data, redact, reveal }: RedactorOptions = {}) {
    const names = parent ? parent.#names : new NameRule({ redact, reveal });
    this.#names = names;
    this.#values = new SecretValues(parent ? parent.#values : undefined);
    if (data) this.#values.restore(data);
    this.#hiding = { names, values: this.#values, asWhole: (value) => this.#values.asWhole(value) };
    this.#learning = {
      names,
      asWhole: () => undefined,
      onSecret: (found, isUnsure) => {
        const secret = found.replace(SCHEME_PREFIX, '');
        if (isWorthLearning(secret, isUnsure)) this.#values.add(secret, false);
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

  /** The same for every secret that is saved in a workspace: in variables, auth, headers, URLs, bodies and scripts. */
  addWorkspace(workspace: Workspace): void {
    const { secrets, fields, texts, scripts } = savedIn(workspace, (name) => this.isSensitive(name));
    for (const secret of secrets) this.addSecret(secret);

    const addLiteral = (found: string, isUnsure: boolean) => {
      const secret = bareSecret(found);
      if (isWorthLearning(secret, isUnsure) && !/\{\{|\$\{|^:\w+$|^<.*>$/.test(secret)) {
        this.#values.add(secret, true);
      }
    };
    const pass = { ...this.#learning, onSecret: addLiteral };
    for (const { key, value } of fields)
      for (const secret of this.#headerSecrets(key, value)) addLiteral(secret, false);
    for (const value of [...secrets, ...fields.map((field) => field.value)])
      addLiteral(basicPassword(value) ?? '', false);
    for (const text of texts) if (this.#names.mayOccurIn(text)) rewriteNow(text, pass);
    // In `have.keys('token', 'username')`, a name stands where a value would.
    for (const source of scripts) {
      const literals = this.#names.mayOccurIn(source) ? findLiterals(source, pass) : [];
      for (const { secret } of literals) if (/\d/.test(secret) && secret.length >= 8) addLiteral(secret, true);
    }
  }

  /** The same for a value that arose during a run. The last few thousand of these are remembered. */
  learnSecret(value: string): void {
    this.#add(value, false);
  }

  /** For text that must wait to be shown: until the result is called, those secrets are not forgotten. */
  hold(): () => void {
    return this.#values.hold();
  }

  /** Learns what a URL or a body holds under sensitive names. */
  learnText(text: string): void {
    if (text.length >= MIN_REMEMBERED_TEXT) runNow(this.#learn(text));
    else if (this.#names.mayOccurIn(text)) rewriteNow(text, this.#learning);
  }

  /** The same, letting other work run meanwhile. */
  async learnTextAsync(text: string, signal?: AbortSignal): Promise<void> {
    if (text.length >= MIN_REMEMBERED_TEXT) await runInSlices(this.#learn(text), signal);
    else this.learnText(text);
  }

  learnHeaders(headers: readonly Header[]): void {
    for (const [name, value] of headers) {
      if (this.isSensitive(name)) for (const secret of this.#headerSecrets(name, value)) this.learnSecret(secret);
      else if (value.includes('=')) this.learnText(value);
    }
  }

  /** The secrets that a text holds, in their plain form. With `header`, the text is the value of that header. */
  secretsIn(text: string, header?: string): string[] {
    const { pass, secrets } = this.#collecting(text, header);
    rewriteNow(text, pass);
    return secrets();
  }

  /** The same for a body, letting other work run meanwhile. */
  async secretsInAsync(text: string, signal?: AbortSignal): Promise<string[]> {
    const { pass, secrets } = this.#collecting(text);
    await runInSlices(rewrite(text, pass), signal);
    return secrets();
  }

  /** JSON, XML, a form or any other text. JSON stays valid, and what is no secret stays as it is, byte for byte. */
  body(text: string): string {
    this.learnText(text);
    return rewriteNow(text, this.#hidingIn(text));
  }

  /** The same, letting other work run meanwhile. */
  async bodyAsync(text: string, signal?: AbortSignal): Promise<string> {
    await this.learnTextAsync(text, signal);
    return runInSlices(rewrite(text, this.#hidingIn(text)), signal);
  }

  /**
   * Takes one value out of a JSON body, secret or not. `select` gets the body with a stand-in for each secret, so that
   * it can pick one but can neither test nor change it. The real value is hidden from then on.
   */
  async capture(text: string, select: (json: string) => unknown): Promise<{ value: unknown; secret: boolean }> {
    const realValues = new Map<unknown, string>();
    const onChanged = (real: string) => {
      const standIn = `${REDACTED}#${realValues.size}#`;
      realValues.set(standIn, real);
      return standIn;
    };
    await this.learnTextAsync(text);
    const value = await select(await runInSlices(rewrite(text, { ...this.#hidingIn(text), onChanged })));
    const real = realValues.get(value);
    if (real !== undefined) this.addSecret(real);
    else if (holdsPlaceholder(value)) {
      throw new PosternError('invalid_capture', 'A secret can only be captured whole and alone. Name its own field.');
    }
    return { value: real ?? value, secret: real !== undefined };
  }

  url(url: string): string {
    return rewriteNow(url, this.#hiding);
  }

  /** A message, a test's name or a log line. */
  text(text: string): string {
    if (!text) return text;
    const shown = rewriteNow(text, this.#hiding);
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
      return [this.known(name), hidden ? REDACTED : rewriteNow(value, this.#hiding)];
    });
  }

  #hidingIn(text: string): Pass {
    return this.#learnedFrom?.text === text ? { ...this.#hiding, hints: this.#learnedFrom.hints } : this.#hiding;
  }

  *#learn(text: string): Steps<void> {
    if (this.#learnedFrom?.evictions === this.#values.evictions && this.#learnedFrom.text === text) return;
    const hints = new Map();
    yield* rewrite(text, { ...this.#learning, hints });
    this.#learnedFrom = { text, evictions: this.#values.evictions, hints };
  }

  /** A pass that only looks for secrets, and what it has found. */
  #collecting(text: string, header?: string): { pass: Pass; secrets(): string[] } {
    const found = new Set(header && this.isSensitive(header) ? this.#headerSecrets(header, text) : []);
    return {
      pass: { onSecret: (secret) => found.add(secret.replace(SCHEME_PREFIX, '')), ...this.#hidingIn(text) },
      secrets: () => [...found].filter((secret) => secret && !/^\{\{.*\}\}$/.test(secret)),
    };
  }

  #add(value: string, lasting: boolean): void {
    for (const secret of secretsOf(value)) this.#values.add(secret, lasting);
    // A secret that is JSON can come back in pieces, or laid out anew.
    if (looksLikeJson(value)) this.learnText(`{"token":${value}}`);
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

function holdsPlaceholder(value: unknown): boolean {
  if (typeof value === 'string') return value.includes(REDACTED);
  return typeof value === 'object' && value !== null && Object.values(value).some(holdsPlaceholder);
}

/** Of `Bearer abc`, only `abc` is the secret. */
export const bareSecret = (value: string) => value.trim().replace(SCHEME_PREFIX, '');

function secretsOf(value: string): string[] {
  const secret = bareSecret(value);
  return secret ? [secret] : [];
}
