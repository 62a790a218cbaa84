import { checkRunnable } from '@postern/runner';
import {
  type Collection,
  type LocatedRequest,
  locateRequests,
  PosternError,
  type Workspace,
} from '@postern/runner/model';
import type { LoadedWorkspace } from '@postern/store';
import { findCollection, findRequest, requestsInFolder } from '../workspaces/selection';
import type { RunSettings } from './options';

export interface Selected {
  collection: Collection;
  requests: LocatedRequest[];
}

/** The requests to run, in saved order. `request` looks within the folders, and both within the collections. */
export function select(workspace: Workspace & Pick<LoadedWorkspace, 'selected'>, settings: RunSettings): Selected[] {
  const named = settings.collection?.map((selector) => findCollection(workspace, selector));
  const collections = workspace.collections.filter((collection) => named?.includes(collection) ?? true);
  // A source inside a collection names one of its folders or requests.
  const { selected } = workspace;
  const all = collections
    .flatMap(locateRequests)
    .filter(
      ({ request, parents }) => selected === undefined || [request, ...parents].some(({ id }) => id === selected),
    );
  const inFolders = narrow(all, settings.folder, (selector) => folderOrRequest(collections, all, selector));
  const requests = narrow(inFolders, settings.request, (selector) => [findRequest(inFolders, selector)]);
  const chosen = filtered(requests, settings);
  const mayBeEmpty = collections.length > 0 && collections.every(({ dialect }) => dialect?.mayBeEmpty);
  if (all.length > 0 || !mayBeEmpty) checkRunnable(chosen);
  return collections
    .map((collection) => ({ collection, requests: chosen.filter(({ parents }) => parents[0] === collection) }))
    .filter(({ requests }) => requests.length > 0);
}

/** A run in which the filters leave nothing fails, since a mistyped tag would otherwise pass in CI. */
function filtered(requests: LocatedRequest[], { tags, excludeTags, testsOnly }: RunSettings): LocatedRequest[] {
  if (!tags?.length && !excludeTags?.length && !testsOnly) return requests;
  const tagsOf = ({ request, parents }: LocatedRequest) => [...parents, request].flatMap((item) => item.tags ?? []);
  const has = (located: LocatedRequest, wanted: string[] = []) => tagsOf(located).some((tag) => wanted.includes(tag));
  const hasTests = ({ request: { scripts = {} } }: LocatedRequest) =>
    [...(scripts.assertions ?? []), ...(scripts.test ?? [])].some((source) => source.trim()) ||
    [...(scripts.prerequest ?? []), ...(scripts.postResponse ?? [])].some((source) => /\btest\s*\(/.test(source));
  const kept = requests.filter(
    (each) => (!tags?.length || has(each, tags)) && !has(each, excludeTags) && (!testsOnly || hasTests(each)),
  );
  if (kept.length > 0 || requests.length === 0) return kept;
  const known = [...new Set(requests.flatMap(tagsOf))].slice(0, 20).join(', ') || 'none';
  throw new PosternError(
    'no_requests',
    `No request is left by ‹tags›, ‹excludeTags› and ‹testsOnly›. The tags in use: ${known}.`,
  );
}

function narrow(
  requests: LocatedRequest[],
  selectors: string[] | undefined,
  find: (selector: string) => LocatedRequest[],
) {
  if (!selectors) return requests;
  const found = new Set(selectors.flatMap(find).map(({ request }) => request));
  return requests.filter(({ request }) => found.has(request));
}

/** As in newman, `folder` takes a request too. */
function folderOrRequest(collections: Collection[], requests: LocatedRequest[], selector: string): LocatedRequest[] {
  try {
    return requestsInFolder(collections, selector);
  } catch (error) {
    const namesRequest = requests.some(({ request }) => request.name === selector || request.id === selector);
    if (!(namesRequest && error instanceof PosternError && error.code === 'folder_not_found')) throw error;
    return [findRequest(requests, selector)];
  }
}
