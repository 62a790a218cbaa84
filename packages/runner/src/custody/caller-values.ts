import { isOrdinary } from '../redact/values';
import type { CustodyMemory } from './memory';

export function textsOf(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return value === undefined ? [] : [String(value)];
  return Object.values(value).flatMap(textsOf);
}

/** The keys of an edit or a row end up in the request too. */
export function suppliedTexts(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return textsOf(value);
  return Object.entries(value).flatMap(([key, item]) => [...(/[{}]/.test(key) ? [key] : []), ...suppliedTexts(item)]);
}

/** Whether a text names a variable, or would with a brace beside it. `{}` and `{"a":{"b":1}}` do not. */
export const isTemplate = (text: string) => /\{\{|\{$|^\{[^"\s{},][^"{},]*(\}|$)/.test(text);

/** The values that callers have supplied: in this run, and earlier in its session. */
export class CallerValues {
  readonly #texts: Set<string>;
  /** The session has had more of them than it remembers. */
  readonly #areIncomplete: boolean;
  readonly #answers = new Map<string, boolean>();

  constructor(supplied: readonly string[], memory: CustodyMemory) {
    const { callerValues, callerValuesDropped } = memory.callers;
    this.#texts = new Set([...callerValues, ...supplied]);
    this.#areIncomplete = callerValuesDropped;
  }

  get exist(): boolean {
    return this.#texts.size > 0 || this.#areIncomplete;
  }

  /** Whether a caller wrote that secret, and so knows it. */
  include(secret: string): boolean {
    if (this.#texts.has(secret)) return true;
    // A guess at a short secret must be exact, or one long value could hold every guess.
    const isShort = isOrdinary(secret);
    return this.#some(`secret ${secret}`, (text) =>
      isShort ? text.split(' ').at(-1) === secret : text.includes(secret),
    );
  }

  /** Whether a caller may have named a host, other than by repeating a saved value. */
  mayName(host: string, savedValues: readonly string[]): boolean {
    const names = (text: string) => text.toLowerCase().includes(host) && !savedValues.includes(text);
    return this.#areIncomplete || this.#some(`host ${host}`, names);
  }

  #some(question: string, test: (text: string) => boolean): boolean {
    const answer = this.#answers.get(question) ?? [...this.#texts].some(test);
    this.#answers.set(question, answer);
    return answer;
  }
}
