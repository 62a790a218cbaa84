// Bundled into the sandbox too, so it uses nothing of Node's.
import type { Dialect } from '../model/dialect';
import { PosternError } from '../model/error';

// A name is capped so that a long line of stray braces costs linear time.
const PLAIN = /\{\{(.{1,512}?)\}\}/g;
const INNERMOST = /\{\{([^{}]{1,512})\}\}/g;
const MAX_GROWTH = 64 * 1024 * 1024;
const NESTED_COST = 256;

export type TemplateSyntax = Pick<Dialect, 'composedVariables'>;

/** Each application's own limit on values that hold placeholders: EasyPostman stops at 10 passes, Postman at 19. */
function syntaxOf({ composedVariables }: TemplateSyntax) {
  return composedVariables ? { pattern: INNERMOST, passes: 19 } : { pattern: PLAIN, passes: 10 };
}

/** Replaces each `{{name}}` for which `lookUp` has a value, and the placeholders that those values hold. */
export function substitute(
  template: string,
  lookUp: (name: string) => string | undefined,
  syntax: TemplateSyntax,
  passes = syntaxOf(syntax).passes,
): string {
  if (!template.includes('{{')) return template;
  const { pattern } = syntaxOf(syntax);
  let text = template;
  let growth = 0;
  for (let pass = 0; pass < passes && text.includes('{{'); pass++) {
    const next = text.replace(pattern, (placeholder, name: string) => {
      const value = lookUp(name) ?? placeholder;
      // Placeholders that came out of other values count extra, so that a blow-up is stopped early.
      growth += value.length - placeholder.length + (pass > 0 && value !== placeholder ? NESTED_COST : 0);
      if (growth <= MAX_GROWTH) return value;
      throw new PosternError(
        'template_too_large',
        `{{${name}}} expands past the limit of 64 MiB. Check for variables that repeat each other.`,
      );
    });
    if (next === text) break;
    text = next;
  }
  return text;
}

/** The names of the placeholders in a text. */
export function placeholders(text: string, syntax: TemplateSyntax): string[] {
  if (!text.includes('{{')) return [];
  return Array.from(text.matchAll(syntaxOf(syntax).pattern), ([, name = '']) => name);
}

/** A variable's value as it stands in a request. A list of plain values is joined with commas, as in newman. */
export function variableText(value: unknown): string {
  const isObject = (item: unknown) => typeof item === 'object' && item !== null;
  return (Array.isArray(value) ? value.some(isObject) : isObject(value)) ? JSON.stringify(value) : String(value);
}
