import { type Execution, PosternError } from '@postern/runner/model';
import { parse, stringify } from 'lossless-json';
import type { Call } from '../call/call';
import { compileQuery } from '../results/select';

const PLACEHOLDER = /\{\{\s*([\w.-]+)\s*\}\}/g;
const ONLY_PLACEHOLDER = new RegExp(`^${PLACEHOLDER.source}$`);
const MAX_VALUE_LENGTH = 65_536;
const MAX_LISTED = 20;

const braced = (names: Iterable<string>) =>
  [...names]
    .slice(0, MAX_LISTED)
    .map((name) => `{{${name}}}`)
    .join(', ');

const isNumber = (value: unknown) => typeof value === 'number' || typeof value === 'bigint';

/** Puts a session's captured values in place of `{{name}}`, and remembers which it used. */
export class Placeholders {
  readonly used = new Set<string>();
  readonly #unknown = new Set<string>();
  readonly #values: ReadonlyMap<string, unknown>;
  readonly #missed: ReadonlySet<string>;

  constructor(private readonly call: Call) {
    this.#values = call.session?.state.captures() ?? new Map();
    this.#missed = call.session?.state.missedCaptures() ?? new Set();
  }

  /** A placeholder that stands alone keeps the type of its value, unless `numbersAsText`. */
  fill<Value>(value: Value, numbersAsText = false): Value {
    if (typeof value === 'string') {
      const [, name] = ONLY_PLACEHOLDER.exec(value) ?? [];
      if (name !== undefined && !this.#values.has(name)) this.#unknown.add(name);
      const isWhole =
        name !== undefined && this.#values.has(name) && !(numbersAsText && isNumber(this.#values.get(name)));
      return (isWhole ? this.#use(name) : this.text(value)) as Value;
    }
    if (Array.isArray(value)) return value.map((item) => this.fill(item, numbersAsText)) as Value;
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, this.fill(item, numbersAsText)]),
    ) as Value;
  }

  text(template: string, encode = (text: string) => text): string {
    return template.replace(PLACEHOLDER, (written, name) => {
      if (this.#values.has(name)) {
        const value = this.#use(name);
        return encode(typeof value === 'string' ? value : (stringify(value) ?? ''));
      }
      if (this.#missed.has(name)) {
        throw new PosternError(
          'capture_missing',
          `Refused: {{${name}}} has no value, because its latest capture failed. Capture it again, or leave it out.`,
        );
      }
      // Outside a session, braces are more likely a template for the API itself.
      if (this.call.session) this.#unknown.add(name);
      return written;
    });
  }

  get warnings(): string[] {
    const where = this.call.session ? 'in this session' : 'because this call has no session';
    return this.#unknown.size > 0
      ? [`${braced(this.#unknown)} is sent as it stands: nothing is captured under that name ${where}.`]
      : [];
  }

  /** What to do about the placeholders that are left in a text, if there are any. */
  adviceFor(text: string): string | undefined {
    const left = braced(Array.from(text.matchAll(PLACEHOLDER), ([, name = '']) => name));
    if (!left) return undefined;
    if (!this.call.session) return `This call has no session. Give the "session" that captured ${left}.`;
    return `Nothing is captured as ${left}. This session has ${braced(this.#values.keys()) || 'no captures'}.`;
  }

  #use(name: string): unknown {
    this.used.add(name);
    return this.#values.get(name);
  }
}

/** A session is plain JSON, so a long integer is kept as text, and noted in `longIntegers`. */
function keepDigits(number: string, longIntegers: Set<string>): string | number {
  if (!/^-?\d+$/.test(number) || Number.isSafeInteger(Number(number))) return Number(number);
  longIntegers.add(number);
  return number;
}

/**
 * Checks a call's `capture` before anything is sent. The function that it gives takes the values from the response, and
 * gives the names of those that it found. It must run before the response is shown, which then hides them.
 */
export async function compileCaptures(wanted: Record<string, string>, call: Call) {
  const queries = await Promise.all(
    Object.entries(wanted).map(async ([name, expression]) => ({
      name,
      query: await compileQuery(expression, 'capture'),
    })),
  );
  return async ({ response, url, warnings }: Execution): Promise<string[]> => {
    const captured: string[] = [];
    for (const { name, query } of queries) {
      try {
        if (!response || response.status >= 400) throw missed('the request did not succeed.');
        const longIntegers = new Set<string>();
        await call.capture(name, { url, longIntegers, body: response.text() }, async (json) => {
          const text = await query(json);
          if (text === 'null') throw missed('its expression finds nothing in the body.');
          if (text.length > MAX_VALUE_LENGTH)
            throw missed(`it is longer than the limit of ${MAX_VALUE_LENGTH} characters.`);
          return parse(text, null, (number) => keepDigits(number, longIntegers));
        });
        captured.push(name);
      } catch (error) {
        if (!(error instanceof PosternError)) throw error;
        call.session?.state.missCapture(name);
        warnings.push(`{{${name}}} was not captured: ${error.message}`);
      }
    }
    return captured;
  };
}

const missed = (reason: string) => new PosternError('invalid_capture', reason);
