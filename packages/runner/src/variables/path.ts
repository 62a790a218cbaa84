// Bundled into the sandbox too, so it uses nothing of Node's.

/** One step: `.name`, `[0]`, `['name']` or `["name"]`. A dot before a bracket is allowed. */
const STEP = /\.?\[(?:(\d+)|'([^']*)'|"([^"]*)")\]|\.([^.[\]*?]+)/y;

/** The keys of a path such as `.a[0]['b-c']`, or `undefined` if it is not one. */
export function pathSteps(path: string): string[] | undefined {
  const steps: string[] = [];
  STEP.lastIndex = 0;
  while (STEP.lastIndex < path.length) {
    const match = STEP.exec(path);
    if (!match) return undefined;
    steps.push(match[1] ?? match[2] ?? match[3] ?? match[4] ?? '');
  }
  return steps;
}

/** What a JSON value holds at those keys. */
export function valueAt(root: unknown, steps: readonly string[]): unknown {
  let value = root;
  for (const step of steps) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step)) return undefined;
    value = (value as Record<string, unknown>)[step];
  }
  return value;
}

/** Splits `a.b[1]` into a variable and the keys inside it. A name may hold dots, so the longest known one counts. */
export function splitVariablePath(
  path: string,
  isKnown: (name: string) => boolean,
): { name: string; steps: string[] } | undefined {
  for (let end = path.length; end > 0; end--) {
    if (end < path.length && path[end] !== '.' && path[end] !== '[') continue;
    const name = path.slice(0, end);
    const steps = isKnown(name) && pathSteps(path.slice(end));
    if (steps) return { name, steps };
  }
  return undefined;
}
