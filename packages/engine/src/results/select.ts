import { rearranging, type Shown } from '../show/shown';

/** Picks from a JSON text, and gives JSON text. Fails with a `PosternError`. */
export type Selection = (json: Shown) => Promise<Shown>;

let compiler: Promise<typeof import('../query/compile')> | undefined;

/** Checks a JMESPath expression, so that a mistake in it is reported before anything is sent. `name` is its argument. */
export async function compileQuery(expression: string, name: string): Promise<(json: string) => Promise<string>> {
  compiler ??= import('../query/compile');
  return (await compiler).compileExpression(expression, name);
}

export async function compileSelection(expression: string | undefined): Promise<Selection | undefined> {
  return expression === undefined ? undefined : rearranging(await compileQuery(expression, 'select'));
}

/** Whether this is what a path that is not in the body selects. */
export const isNothing = (selected: string) => selected === 'null' || selected === '[]';
