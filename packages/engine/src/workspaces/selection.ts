import {
  type Collection,
  type Environment,
  type Folder,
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

/** By id, else by name or by the end of a path. Two matches are an error, because either could be meant. */
function pickOne<T extends Candidate>(
  kind: string,
  selector: string,
  candidates: T[],
  next = 'Give its id, name or path.',
): T {
  const spaced = (path: string) => `/${path.replace(/\s*\/\s*/g, '/').replace(/^\/|\/$/g, '')}`;
  const tests = [
    ({ id }: T) => id === selector,
    ({ name, label }: T) => name === selector || spaced(label).endsWith(spaced(selector)),
  ];
  const [match, ...others] = tests.map((test) => candidates.filter(test)).find((found) => found.length > 0) ?? [];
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
  const requests = collections.flatMap(locateRequests);
  const folders = new Map<Folder, Candidate & { folder: Folder }>();
  for (const { parents } of requests) {
    for (const [depth, folder] of parents.entries()) {
      if (depth === 0 || folders.has(folder)) continue;
      const label = parents
        .slice(0, depth + 1)
        .map(({ name }) => name)
        .join(' / ');
      folders.set(folder, { id: folder.id, name: folder.name, label, folder });
    }
  }
  const { folder } = pickOne('Folder', selector, [...folders.values()]);
  return requests.filter(({ parents }) => parents.includes(folder));
}

/** The one request that an id, a name or a path names. */
export function findRequest(requests: LocatedRequest[], selector: string, next?: string): LocatedRequest {
  return pickOne('Request', selector, requests.map(requestCandidate), next).located;
}
