import {
  type Collection,
  type Environment,
  type Folder,
  isFolder,
  type LocatedRequest,
  locateRequests,
  PosternError,
  requestPath,
  type Workspace,
} from '@postern/runner/model';
import type { LoadedWorkspace } from '@postern/store';
import { distance } from 'fastest-levenshtein';

interface Candidate {
  id: string;
  /** A name or a path. */
  label: string;
  name?: string;
}

const MAX_SUGGESTIONS = 5;
const MAX_CAUSES = 5;
const MAX_LISTED = 20;
const MAX_COMPARED = 200;

const describe = ({ id, label }: Candidate) => (id === label ? id : `${id} (${label})`);

/** The error for a selector that matches nothing, with the candidates that are most like it. */
function notFound(kind: string, selector: string, candidates: Candidate[], next: string): PosternError {
  const wanted = selector.slice(0, MAX_COMPARED).toLowerCase();
  const gap = (text = '') => {
    const other = text.slice(0, MAX_COMPARED).toLowerCase();
    return (distance(wanted, other) / Math.max(wanted.length, other.length)) * (other.includes(wanted) ? 0.5 : 1);
  };
  const nearest = candidates
    .map((candidate) => ({ candidate, gap: Math.min(gap(candidate.id), gap(candidate.label), gap(candidate.name)) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ candidate }) => describe(candidate));
  const suggestion = nearest.length > 0 ? `Nearest: ${nearest.join('; ')}.` : 'There is none.';
  const message = `${kind} not found: ${selector.slice(0, MAX_COMPARED)}. ${suggestion} ${next}`;
  return new PosternError(`${kind.toLowerCase()}_not_found`, message);
}

/** By id, else by name or by the end of a path. */
function matching<T extends Candidate>(selector: string, candidates: T[]): T[] {
  const withId = candidates.filter(({ id }) => id === selector);
  if (withId.length > 0) return withId;
  const spaced = (path: string) => `/${path.replace(/\s*\/\s*/g, '/').replace(/^\/|\/$/g, '')}`;
  return candidates.filter(({ name, label }) => name === selector || spaced(label).endsWith(spaced(selector)));
}

/** Two matches are an error, because either could be meant. */
function pickOne<T extends Candidate>(
  kind: string,
  selector: string,
  candidates: T[],
  next = 'Give its id, name or path.',
): T {
  const [match, ...others] = matching(selector, candidates);
  if (!match) throw notFound(kind, selector, candidates, next);
  if (others.length === 0) return match;
  const listed = [match, ...others].slice(0, MAX_LISTED).map(describe).join('; ');
  throw new PosternError(
    `${kind.toLowerCase()}_ambiguous`,
    `"${selector}" matches more than one: ${listed}. Give the id or the path.`,
  );
}

const requestCandidate = (located: LocatedRequest) => ({
  id: located.request.id,
  name: located.request.name,
  label: requestPath(located),
  located,
});

/** By id, else the first of that name, as in EasyPostman. */
export function findCollection({ collections }: Workspace, selector: string): Collection {
  const found = collections.find(({ id }) => id === selector) ?? collections.find(({ name }) => name === selector);
  if (found) return found;
  throw notFound(
    'Collection',
    selector,
    collections.map(({ id, name }) => ({ id, label: name })),
    'Give its id or exact name.',
  );
}

/** With no selector: the active one, else the first that is not optional, else none. */
export function findEnvironment(
  { environments, warnings }: LoadedWorkspace,
  selector?: string,
): Environment | undefined {
  if (selector === undefined)
    return environments.find(({ active }) => active) ?? environments.find(({ optional }) => !optional);
  const found = environments.find(({ id }) => id === selector) ?? environments.find(({ name }) => name === selector);
  if (found) return found;
  const names = environments.slice(0, MAX_LISTED).map(({ name }) => name);
  // A file that cannot be read is only a warning, and may be the one that holds it.
  const causes = warnings.slice(0, MAX_CAUSES).map((warning) => `\n${warning}`);
  throw new PosternError(
    'environment_not_found',
    `Environment not found: ${selector.slice(0, MAX_COMPARED)}. Available environments: ${names.join(', ') || 'none'}.${causes.join('')}`,
  );
}

/** The requests below the one folder that a selector names. */
export function requestsInFolder(collections: Collection[], selector: string): LocatedRequest[] {
  const foldersIn = ({ items }: Folder, path: string): (Candidate & { folder: Folder })[] =>
    items.filter(isFolder).flatMap((folder) => {
      const label = `${path} / ${folder.name}`;
      return [{ id: folder.id, name: folder.name, label, folder }, ...foldersIn(folder, label)];
    });
  const requests = collections.flatMap(locateRequests);
  const used = new Set(requests.flatMap(({ parents }) => parents));
  const all = collections.flatMap((collection) => foldersIn(collection, collection.name));
  // An empty folder gives way to a namesake that holds requests.
  const holding = all.filter(({ folder }) => used.has(folder));
  const { folder } = pickOne('Folder', selector, matching(selector, holding).length > 0 ? holding : all);
  return requests.filter(({ parents }) => parents.includes(folder));
}

/** The one request that an id, a name or a path names. */
export function findRequest(requests: LocatedRequest[], selector: string, next?: string): LocatedRequest {
  return pickOne('Request', selector, requests.map(requestCandidate), next).located;
}
