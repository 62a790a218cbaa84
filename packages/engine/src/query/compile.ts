import { compile, isRegistered } from '@jmespath-community/jmespath';
import { PosternError } from '@postern/runner/model';
import { type Expression, isLongInteger, LONG_INTEGER } from './messages';
import { ask, warm } from './threads';

const MAX_LENGTH = 8192;
const MAX_COPIES = 1024;

/**
 * Checks a JMESPath expression, and gives the function that evaluates it over a JSON text. Both fail with a
 * `PosternError` that calls the expression `name`.
 */
export function compileExpression(source: string, name: string): (json: string) => Promise<string> {
  const invalid = (reason: string) => new PosternError(`invalid_${name}`, `${name} ${reason}`);
  if (source.length > MAX_LENGTH) throw invalid(`is longer than the limit of ${MAX_LENGTH} characters. Simplify it.`);
  let expression: Expression;
  try {
    const marked = source.replace(/`\s*(-?\d+)\s*`/g, (literal, digits) =>
      isLongInteger(digits) ? `'${LONG_INTEGER}${digits}'` : literal,
    );
    expression = compile(marked, { enable_legacy_literals: true });
    checkFunctions(expression);
  } catch (error) {
    throw invalid(
      `is not valid JMESPath (${(error as Error).message}). Try one like items[].name, or items[?id==\`7\`] with the number in backticks.`,
    );
  }
  if (copiesOf(expression) > MAX_COPIES) throw invalid(`repeats the body more than ${MAX_COPIES} times. Simplify it.`);
  warm();
  return async (json) => {
    const { text = 'null', error } = await ask({ kind: 'select', json, expression, source });
    if (error) throw invalid(`failed: ${error}.`);
    return text;
  };
}

const partsOf = (node: unknown): unknown[] =>
  typeof node !== 'object' || node === null || ('type' in node && node.type === 'Literal') ? [] : Object.values(node);

function checkFunctions(node: unknown): void {
  const { type, name } = Object(node);
  if (type === 'Function' && !isRegistered(name)) throw new Error(`there is no function ${name}()`);
  partsOf(node).forEach(checkFunctions);
}

/** How many times over an expression can repeat its input: `[@, @] | [@, @]` does it four times. */
function copiesOf(node: unknown): number {
  const counts = partsOf(node).map(copiesOf);
  return Math.max(1, Array.isArray(node) ? counts.reduce((a, b) => a + b, 0) : counts.reduce((a, b) => a * b, 1));
}
