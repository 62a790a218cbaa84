import { basename, extname } from 'node:path';
import { type Environment, PosternError, problemText, type Variable } from '@postern/runner/model';
import { MAX_NESTING } from '../files/limits';
import type { SavedEnvironment } from './layout';
import { layoutOf } from './layouts';

export const stemOf = (file: string) => basename(file, extname(file));

/** An environment with its name, and its file from the collection's root. */
export type Located = SavedEnvironment & { name: string; file: string };

/** Gives each the variables of those that it extends. One that cannot be read is left out, with a warning. */
export function resolveEnvironments(saved: Located[], defaultName: string | undefined, warnings: string[]) {
  const usable = new Map(saved.filter(({ fault }) => !fault).map((each) => [each.name, each]));

  function variablesOf(environment: Located, seen: Set<Located>): Variable[] {
    if (seen.has(environment) || seen.size > MAX_NESTING) return [];
    seen.add(environment);
    const inherited = environment.bases.flatMap((name) => {
      const base = usable.get(name);
      return base ? variablesOf(base, seen) : [];
    });
    return [...inherited, ...environment.variables];
  }

  return saved.flatMap((environment): Environment[] => {
    const { name, file, fault, bases } = environment;
    if (fault) warnings.push(problemText({ file, ...fault }));
    else if (bases.some((base) => !usable.has(base))) {
      warnings.push(problemText({ file, message: 'It extends an environment that is missing. Check the name.' }));
    }
    return fault
      ? []
      : [{ name, variables: variablesOf(environment, new Set()), active: name === defaultName, optional: true }];
  });
}

/** A file that the user has named. As in Bruno, its `extends` is not followed. */
export async function readNamedEnvironment(text: string, file: string, isBru: boolean) {
  const { name, variables, fault } = await (await layoutOf(isBru)).readEnvironment(text);
  if (fault) throw new PosternError('invalid_file', problemText({ file, ...fault }));
  return { name: name || stemOf(file), variables };
}
