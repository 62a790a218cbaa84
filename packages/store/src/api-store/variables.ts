import { PosternError } from '@postern/runner/model';

export type Variables = ReadonlyMap<string, string>;

export const REFERENCE = /\$\{([^{}]+)\}/g;
const MAX_DEPTH = 10;
const MAX_LENGTH = 1024 * 1024;

/** Gives each `${NAME}` of a text the value that `valueFor` returns. */
export function replaceVariables(text: string, valueFor: (name: string) => string): string {
  return text.replace(REFERENCE, (_reference, name: string) => valueFor(name));
}

/** The name in each `${NAME}` of a text. */
export function variableNames(text: string): string[] {
  return text.match(REFERENCE)?.map((reference) => reference.slice(2, -1)) ?? [];
}

/** Replaces each `${NAME}`. The result is not read again, so two values cannot join to form a reference. */
export function expand(template: string, variables: Variables): string {
  let room = MAX_LENGTH;
  const replace = (text: string, depth: number): string =>
    replaceVariables(text, (name) => {
      const reference = `\${${name}}`;
      const value = variables.get(name);
      if (value === undefined) {
        const advice = 'Give it with set_var, or in the store file or ‹secrets›.';
        throw new PosternError('unknown_variable', `${reference} has no value. ${advice}`);
      }
      room -= value.length + reference.length;
      if (depth <= MAX_DEPTH && room >= 0) return replace(value, depth + 1);
      throw new PosternError(
        'variable_too_deep',
        `${reference} expands past the limit of ${MAX_DEPTH} levels or 1 MiB. Check for variables that name each other.`,
      );
    });
  return replace(template, 1);
}

/** The variables that a text names, directly or through others, whether or not they have a value. */
export function namesIn(template: string, variables: Variables): Set<string> {
  const names = new Set(variableNames(template));
  for (const name of names) for (const inner of variableNames(variables.get(name) ?? '')) names.add(inner);
  return names;
}
