import type { JSONValue } from '@jmespath-community/jmespath';
import { PosternError } from '@postern/runner/model';
import { rearranging, type Shown } from '../show/shown';

/** Picks from a JSON text, and gives JSON text. Fails with a `PosternError`. */
export type Selection = (json: Shown) => Promise<Shown>;

const TIME_LIMIT_MS = 3000;
const MAX_COPIES = 1024;

// An integer that a double cannot hold travels through the expression as a marked string.
const MARK = '\uf8f0integer:';
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, 'g');
const isHuge = (number: string) => /^-?\d+$/.test(number) && !Number.isSafeInteger(Number(number));

const invalid = (message: string) => new PosternError('invalid_select', message);

/** How many times over an expression can repeat its input: `[@, @] | [@, @]` does it four times. */
function copiesOf(node: unknown): number {
  if (typeof node !== 'object' || node === null || ('type' in node && node.type === 'Literal')) return 1;
  const combine = Array.isArray(node) ? (a: number, b: number) => a + b : (a: number, b: number) => a * b;
  return Math.max(
    1,
    Object.values(node)
      .map(copiesOf)
      .reduce(combine, Array.isArray(node) ? 0 : 1),
  );
}

/** Checks a JMESPath expression, so that a mistake in it is reported before anything is sent. */
export async function compileSelection(expression: string | undefined): Promise<Selection | undefined> {
  if (expression === undefined) return undefined;
  const [{ compile, TreeInterpreter }, lossless, { runInNewContext }] = await Promise.all([
    import('@jmespath-community/jmespath'),
    import('lossless-json'),
    import('node:vm'),
  ]);

  let tree: ReturnType<typeof compile>;
  try {
    tree = compile(
      expression.replace(/`\s*(-?\d+)\s*`/g, (literal, number) => (isHuge(number) ? `'${MARK}${number}'` : literal)),
    );
  } catch (error) {
    throw invalid(
      `select is not valid JMESPath (${(error as Error).message}). Try one like items[].name, or items[?id==\`7\`] with the number in backticks.`,
    );
  }
  if (copiesOf(tree) > MAX_COPIES) throw invalid(`select repeats the body more than ${MAX_COPIES} times. Simplify it.`);

  const parse = (json: string) => {
    try {
      if (!/\d{16}/.test(json)) return JSON.parse(json);
      const parseNumber = (number: string) => (isHuge(number) ? MARK + number : Number(number));
      return lossless.parse(json, null, { parseNumber, onDuplicateKey: ({ newValue }) => newValue });
    } catch {
      throw invalid('select needs a whole JSON body, and this one is not. Read it by offset instead.');
    }
  };

  return rearranging(async (json: string): Promise<string> => {
    const document: JSONValue = parse(json);
    const evaluate = () => JSON.stringify(TreeInterpreter.search(tree, document) ?? null);
    try {
      // `vm` is here only for its time limit: the expression is interpreted, never run as code.
      return runInNewContext('evaluate()', { evaluate }, { timeout: TIME_LIMIT_MS }).replace(MARKED, '$1');
    } catch (error) {
      throw invalid(`select failed (${(error as Error).message}). Check it against the outline.`);
    }
  });
}
