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

/** The requests to run, in saved order or that of `sequence`. `request` looks within the folders, and both within the collections. */
export function select(workspace: Workspace & Pick<LoadedWorkspace, 'selected'>, settings: RunSettings): Selected[] {
  const { everyMatch, sequence } = settings;
  const named = settings.collection?.flatMap((selector) => {
    const first = findCollection(workspace, selector);
    return everyMatch ? workspace.collections.filter(({ id, name }) => id === selector || name === selector) : first;
  });
  const collections = workspace.collections.filter((collection) => named?.includes(collection) ?? true);
  // A source inside a collection names one of its folders or requests.
  const { selected } = workspace;
  const all = collections
    .flatMap(locateRequests)
    .filter(
      ({ request, parents }) => selected === undefined || [request, ...parents].some(({ id }) => id === selected),
    );
  const inFolders = everyMatch
    ? inEveryFolder(all, settings.folder)
    : narrow(all, settings.folder, (selector) => folderOrRequest(collections, all, selector));
  if (settings.folder && inFolders.length === 0) {
    throw new PosternError('no_requests', `There is no request in ${settings.folder.join(' or ')}. Check ‹folder›.`);
  }
  const requests = narrow(inFolders, settings.request, (selector) => [findRequest(inFolders, selector)]);
  const chosen = filtered(sequence ? inSequence(requests, sequence) : requests, settings);
  const mayBeEmpty = collections.length > 0 && collections.every(({ dialect }) => dialect?.mayBeEmpty);
  if (all.length > 0 || !mayBeEmpty) checkRunnable(chosen);
  return stretches(chosen);
}

/** Neighbours from one collection run together. */
function stretches(requests: LocatedRequest[]): Selected[] {
  const all: Selected[] = [];
  for (const located of requests) {
    const collection = located.parents[0] as Collection;
    const last = all.at(-1);
    if (last?.collection === collection) last.requests.push(located);
    else all.push({ collection, requests: [located] });
  }
  return all;
}

function inSequence(requests: LocatedRequest[], ids: string[]): LocatedRequest[] {
  const byId = new Map(requests.map((located) => [located.request.id, located]));
  return ids.map((id) => {
    const located = byId.get(id);
    if (located) return located;
    throw new PosternError('request_not_found', `Request not found: ${id}. No collection has this id, so unselect it.`);
  });
}

function inEveryFolder(requests: LocatedRequest[], names?: string[]): LocatedRequest[] {
  if (!names) return requests;
  const kept = requests.filter(({ parents }) => parents.slice(1).some(({ name }) => names.includes(name)));
  if (kept.length > 0) return kept;
  const known = new Set(requests.flatMap(({ parents }) => parents.slice(1).map(({ name }) => name)));
  throw new PosternError(
    'folder_not_found',
    `No request is in a folder called ${names.join(' or ')}. The folders: ${[...known].slice(0, 20).join(', ') || 'none'}.`,
  );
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
  const namesRequest = requests.some(({ request }) => request.name === selector || request.id === selector);
  try {
    const inFolder = requestsInFolder(collections, selector);
    if (inFolder.length > 0 || !namesRequest) return inFolder;
  } catch (error) {
    if (!(namesRequest && error instanceof PosternError && error.code === 'folder_not_found')) throw error;
  }
  return [findRequest(requests, selector)];
}
