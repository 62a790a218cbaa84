import { rearranging, type Shown } from '../show/shown';

/** Picks from a JSON text, and gives JSON text. Fails with a `PosternError`. */
export type Selection = (json: Shown) => Promise<Shown>;

let compiler: Promise<typeof import('../query/compile')> | undefined;

/** Checks a JMESPath expression, so that a mistake in it is reported before anything is sent. `name` is its argument. */
export async function compileSelection(
  expression: string | undefined,
  name = 'select',
): Promise<Selection | undefined> {
  if (expression === undefined) return undefined;
  compiler ??= import('../query/compile');
  return rearranging((await compiler).compileExpression(expression, name));
}
