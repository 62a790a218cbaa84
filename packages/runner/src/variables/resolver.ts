import type { Dialect } from '../model/dialect';
import { dynamicValue } from './dynamic';
import { substitute, variableText } from './template';

/** Fills in the placeholders of one request, and notes which names it met. */
export class Resolver {
  readonly used = new Set<string>();
  readonly unresolved = new Set<string>();

  constructor(
    private readonly valueFor: (name: string) => unknown,
    private readonly dialect: Dialect,
  ) {}

  readonly text = (template: string): string => substitute(template, this.#lookUp, this.dialect);

  readonly #lookUp = (name: string): string | undefined => {
    const value = this.valueFor(name);
    const text = value === undefined ? dynamicValue(name, this.dialect.dynamicVariables) : variableText(value);
    (text === undefined ? this.unresolved : this.used).add(name);
    return text;
  };
}
