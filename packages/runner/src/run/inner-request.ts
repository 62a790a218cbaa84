// For a saved request that a script runs by its path.
import type { Collection } from '../model/collection';
import { PosternError } from '../model/error';
import { type LocatedRequest, locateRequests } from '../model/tree';
import type { Scopes, VariableChange } from '../variables/scopes';

const MAX_DEPTH = 16;
const WRITABLE_SCOPES = ['local', 'collection', 'environment', 'global'] as const;

/** `path` is the request's id, in which the ending of a file may be left out. */
export function findInnerRequest(collection: Collection, path: string, depth: number): LocatedRequest {
  if (depth >= MAX_DEPTH) {
    throw new PosternError(
      'script_limit',
      `Requests run each other more than ${MAX_DEPTH} deep. Look for a script that runs its own request, also from a folder.`,
    );
  }
  const id = path.replaceAll('\\', '/').replace(/^\.?\//, '');
  const found = locateRequests(collection).find(
    ({ request }) => request.id === id || request.id.replace(/\.\w+$/, '') === id,
  );
  if (found) return found;
  throw new PosternError(
    'request_not_found',
    `No request is saved at "${path}". Give its path from the collection's root.`,
  );
}

/** Gives the function that tells what has changed since now. */
export function watchChanges({ values }: Scopes): () => VariableChange[] {
  const copies = WRITABLE_SCOPES.map((scope) => ({ scope, before: new Map(values[scope]) }));
  return () =>
    copies.flatMap(({ scope, before }) =>
      [...new Set([...before.keys(), ...values[scope].keys()])]
        .filter((key) => before.get(key) !== values[scope].get(key))
        .map((key) => ({ scope, key, value: values[scope].get(key) })),
    );
}
