import type { RequestTemplate } from '../model/request';
import { textsOf } from './caller-values';

/** The dynamic variables that give a random value or the time. */
export const isRandomVariable = (name: string) => /^\$(guid|uuid|random\w*|\w*time\w*)([ .(][\w .,()-]*)?$/i.test(name);

/** What may stand around a random part without making it a secret, as in `order-{{$guid}}`. */
const FRAME = /^[-_:.]*([a-z]{1,12}[-_:.]*){0,2}$/i;

const MIN_GENERATED = 8;

/** Whether a value is only generated values, in a frame of a word or two. */
export function isGenerated(value: string, generated: readonly string[]): boolean {
  // Enough short values would spell any secret.
  const parts = generated.filter((part) => part.length >= MIN_GENERATED).sort((a, b) => b.length - a.length);
  const rest = parts.reduce((text, part) => text.replace(part, '-'), value);
  return rest !== value && FRAME.test(rest);
}

const RANDOM = /uuid|guid|random|nanoid|Date|moment|timestamp/i;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/gi;
/** Ways to get at a secret that leave no trace among the variables that were read. */
const OTHER_INPUT =
  /cookie|runRequest|toObject|toJSON|require\s*\(\s*.?\.|\.(auth|body|url)\b|headers\.(get|all|one|each)/i;
/** Ways to turn a secret into something that is no longer recognised, but still works as one. */
const ENCODING = /btoa|base64|hash|hmac|sha-?\d|md5|crypt(?!o)|CryptoJS|sign|jwt|Buffer|reverse|charCode/i;
const LITERAL = /(["'`])([^"'`\s]{6,})\1/g;
const MIN_INPUT = 4;
const MAX_LENGTH = 128;

/**
 * Tells the nonces and ids that a request's pre-request scripts made up from secrets that they passed on. What cannot be
 * told counts as a secret.
 */
export class ScriptInputs {
  readonly #values = new Set<string>();
  #hasSecret = false;
  #hasResponse = false;
  #source: string | undefined;

  /** `saved` is the request before the scripts changed it. */
  constructor(
    private readonly sources: () => string[] = () => [],
    private readonly saved?: RequestTemplate,
  ) {}

  noteVariable(value: string, isSecret: boolean): void {
    if (value.length >= MIN_INPUT && !this.#hasResponse) this.#values.add(value);
    this.#hasSecret ||= isSecret;
  }

  noteResponse(): void {
    this.#hasResponse = true;
  }

  madeUp(value: string): boolean {
    if (this.#hasResponse || value.length > MAX_LENGTH) return false;
    this.#source ??= this.sources().join('\n');
    const source = this.#source;
    if (!RANDOM.test(source) || OTHER_INPUT.test(source)) return false;
    if ([source, ...textsOf(this.saved)].some((text) => text.includes(value))) return false;
    const literals = Array.from(source.matchAll(LITERAL), ([, , text = '']) => text).filter(
      (text) => !FRAME.test(text),
    );
    if ([...this.#values, ...literals].some((input) => input.includes(value) || value.includes(input))) return false;
    return isGenerated(value, value.match(UUID) ?? []) || (!this.#hasSecret && !ENCODING.test(source));
  }
}
