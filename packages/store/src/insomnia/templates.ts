import type { Capture, Variable } from '@postern/runner/model';
import { expression } from './filters';
import { type Argument, parseArguments, type Token, tokenize } from './nunjucks';
import { type Definitions, TAGS, Untranslatable } from './tags';

/** A tag's argument may hold tags. */
const MAX_DEPTH = 10;
const MAX_NAME_LENGTH = 120;

/** Keeps what a URL's reader could not tell from the rest of the URL out of a variable's name. */
const plainName = (name: string) => name.replace(/[^\p{L}\p{N}_.-]+/gu, '_').slice(0, MAX_NAME_LENGTH);

/** As in Insomnia, a comma and an existing `%XX` stay. */
const percentEncoded = (text: string) =>
  encodeURIComponent(Buffer.from(text).toString()).replace(/%2C|%25(?=[\da-f]{2})/gi, decodeURIComponent);

/** Turns the Nunjucks of one collection into placeholders, and collects the variables and captures behind them. */
export class Templates implements Definitions {
  readonly variables: Variable[] = [];
  /** By the id of the request that they read. */
  readonly captures = new Map<string, Capture[]>();
  readonly #names = new Map<string, string>();
  readonly #counts = new Map<string, number>();

  constructor(private readonly requestIds: ReadonlySet<string>) {}

  /** Throws `Untranslatable`. */
  readonly text = (template: string): string => this.#translate(template, 0);

  /** For a part of a URL: its text and its values are percent-encoded. */
  readonly encoded = (template: string): string =>
    tokenize(template)
      .map((token) => {
        const part = this.#part(token, 0);
        return 'text' in part ? percentEncoded(part.text) : `{{%${part.path.replace(/^%/, '')}}}`;
      })
      .join('');

  variable(name: string, value: string, secret = false): string {
    return this.#define(name, [value, secret], (key) => this.variables.push({ key, value, ...(secret && { secret }) }));
  }

  capture(requestId: string, name: string, capture: Omit<Capture, 'variable'>): string {
    if (!this.requestIds.has(requestId)) {
      throw new Untranslatable(
        'The "response" tag',
        'names a request that is not in this collection. Choose it again.',
      );
    }
    return this.#define(name, [requestId, capture], (variable) => {
      const captures = this.captures.get(requestId) ?? [];
      captures.push({ variable, ...capture });
      this.captures.set(requestId, captures);
    });
  }

  /** One name for each distinct definition. Namesakes are numbered. */
  #define(wanted: string, definition: unknown, add: (name: string) => void): string {
    const stem = plainName(wanted);
    const identity = JSON.stringify([stem, definition]);
    let name = this.#names.get(identity);
    if (name !== undefined) return name;
    const count = (this.#counts.get(stem) ?? 0) + 1;
    name = count === 1 ? stem : `${stem}~${count}`;
    this.#counts.set(stem, count);
    this.#names.set(identity, name);
    add(name);
    return name;
  }

  #translate(template: string, depth: number): string {
    if (!template.includes('{')) return template;
    if (depth > MAX_DEPTH) throw new Untranslatable('A tag', `is nested more than ${MAX_DEPTH} deep. Use variables.`);
    return tokenize(template)
      .map((token) => {
        const part = this.#part(token, depth);
        return 'text' in part ? part.text.replaceAll('{{', '\\{\\{') : `{{${part.path}}}`;
      })
      .join('');
  }

  #part(token: Token, depth: number): Argument {
    if (token.kind === 'text') return token;
    if (token.kind === 'expression') return expression(token.source, this);
    const tag = TAGS.get(token.name);
    const parameters = tag && parseArguments(token.source);
    if (!parameters) {
      const problem = tag ? 'has arguments that cannot be read' : 'is not supported';
      throw new Untranslatable(`The "${token.name.slice(0, 40)}" tag`, `${problem}. Use a variable in its place.`);
    }
    const templates = parameters.map((each) =>
      'text' in each ? this.#translate(each.text, depth + 1) : `{{${each.path}}}`,
    );
    return { path: tag(templates, this) };
  }
}
