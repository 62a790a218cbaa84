// How the objects of Postman's collection SDK fill in `{{variables}}` from sources that a script chooses.
import { placeholders, substitute, variableText } from '../../../variables/template';
import { call, stringify } from '../bridge';
import { run } from '../state';
import { mapStrings } from '../variables';

interface Keyed {
  has(name: string): boolean;
  get(name: string): unknown;
}

function valueIn(source: unknown, name: string): unknown {
  const given = Object(source);
  if (typeof given.has !== 'function') return Object.hasOwn(given, name) ? given[name] : undefined;
  return (given as Keyed).has(name) ? (given as Keyed).get(name) : undefined;
}

/** Fills in every text of a plain value. A source is a scope, a list or an object, and the first one counts. */
export function substituteFrom(value: unknown, ...sources: unknown[]): unknown {
  const lookUp = (name: string) => {
    for (const source of sources.flat()) {
      const found = valueIn(source, name);
      if (found !== undefined) return variableText(found);
    }
    return name.startsWith('$') ? call('dynamicVariable', name) : undefined;
  };
  return mapStrings(value, (text) => substitute(text, lookUp, run));
}

/** What requests, auth and rows have in common. */
export abstract class Resolvable {
  declare description?: unknown;

  abstract toJSON(): object;

  describe(content: unknown): void {
    this.description = content;
  }

  toObjectResolved(scope?: { variables?: unknown } | null, overrides?: unknown): unknown {
    return substituteFrom(this.toJSON(), scope?.variables, overrides);
  }

  findSubstitutions(): string[] {
    return [...new Set(placeholders(stringify(this.toJSON()), { composedVariables: true }))];
  }
}
