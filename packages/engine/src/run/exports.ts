import type { Session } from '@postern/runner';
import type { Collection, Environment, Variable } from '@postern/runner/model';
import { type ExportPaths, openExports, type Source } from '@postern/store';
import { NO_ENVIRONMENT } from '../results/wording';
import type { Reading } from '../sources/reading';

/** A workspace at the end of a run. */
export interface Ended {
  session: Session;
  environment?: Partial<Environment>;
  contents: { collections: Collection[] };
}

/** Gives the function that writes what `paths` asks for. It holds real values, so it never passes through a reporter. */
export async function exporter(paths: ExportPaths, source: Source, reading: Reading) {
  const isWanted = paths.exportEnvironment ?? paths.exportGlobals ?? paths.exportCollection ?? paths.exportCookieJar;
  const save = isWanted === undefined ? undefined : await openExports(paths, source, reading);
  return async (parts: Ended[], { environment, globals }: Record<'environment' | 'globals', Variable[]>) => {
    const { id, name } = parts[0]?.environment ?? {};
    await save?.({
      environment: { id, name: name === NO_ENVIRONMENT ? undefined : name, variables: environment },
      globals,
      collectionVariables: parts.flatMap(({ session, contents }) =>
        contents.collections.flatMap(({ id, variables }) =>
          session.variables('collection', { saved: variables, collectionId: id }),
        ),
      ),
      cookies: parts.flatMap(({ session }) => session.cookies()),
    });
  };
}
