import type { Dialect } from '../model/dialect';
import { dynamicValue } from './dynamic';
import { substitute, variableText } from './template';

/** Ends a variable that is, by any way round, an argument of itself. */
const MAX_VARIABLE_ARGUMENTS = 500;

/** Fills in the placeholders of one request, and notes which names it met. */
export class Resolver {
  readonly used = new Set<string>();
  readonly unresolved = new Set<string>();
  /** What dynamic variables gave, by their names. */
  readonly generated: [name: string, value: string][] = [];
  /** What functions made of the text of a variable, innermost first. */
  readonly computed: [input: string, output: string][] = [];
  #argumentsLeft = MAX_VARIABLE_ARGUMENTS;

  /** `variableOf` gives the variable that a placeholder such as `a.b[1]` reaches into. */
  constructor(
    private readonly valueFor: (name: string) => unknown,
    private readonly dialect: Dialect,
    private readonly variableOf = (name: string) => name,
  ) {}

  readonly text = (template: string): string => {
    const text = substitute(template, this.lookUp, this.dialect);
    return this.dialect.escapedBraces ? text.replaceAll('\\{\\{', '{{').replaceAll('\\}\\}', '}}') : text;
  };

  /** The text of one placeholder. It may hold others. */
  readonly lookUp = (name: string): string | undefined => {
    const value = this.valueFor(name);
    const text = value === undefined ? this.#dynamic(name) : this.#textOf(value);
    if (text !== undefined) this.used.add(name).add(this.variableOf(name));
    // What `{{%name}}` lacks is `name`, which has been noted.
    else if (!(name.startsWith('%') && this.unresolved.has(name.slice(1)))) this.unresolved.add(name);
    if (value === undefined && text) this.generated.push([name, text]);
    return text;
  };

  #dynamic(name: string): string | undefined {
    const inputs: string[] = [];
    const output = dynamicValue(name, this.dialect, (variable) => {
      const input = this.#argument(variable);
      if (input) inputs.push(input);
      return input;
    });
    if (output) for (const input of inputs) this.computed.push([input, output]);
    return output;
  }

  #textOf(value: unknown): string {
    return this.dialect.listsAsJson && Array.isArray(value) ? JSON.stringify(value) : variableText(value);
  }

  readonly #argument = (name: string): string | undefined => {
    const text = this.#argumentsLeft-- > 0 ? this.lookUp(name) : undefined;
    const filled = text && this.text(text);
    return this.#argumentsLeft < 0 ? undefined : filled;
  };
}
