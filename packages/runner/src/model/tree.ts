import type { Auth } from './auth';
import type { Collection, Folder, Item, Problem, SavedRequest } from './collection';
import type { Failure } from './execution';
import type { RequestTemplate } from './request';

/** A request with its place. `parents` runs from the collection to the innermost folder. */
export interface LocatedRequest {
  request: SavedRequest;
  parents: readonly [Collection, ...Folder[]];
}

export function isFolder(item: Item): item is Folder {
  return 'items' in item;
}

/** Every request of a collection, in run order. */
export function locateRequests(collection: Collection): LocatedRequest[] {
  const found: LocatedRequest[] = [];
  const visit = (folder: Folder, parents: LocatedRequest['parents']) => {
    for (const item of folder.items) {
      if (isFolder(item)) visit(item, [...parents, item]);
      else found.push({ request: item, parents });
    }
  };
  visit(collection, [collection]);
  return found;
}

export function requestMethod({ method }: RequestTemplate): string {
  return method?.trim().toUpperCase() || 'GET';
}

/** Its own, or else that of the innermost parent that has any. */
export function requestAuth({ request, parents }: LocatedRequest): Auth | undefined {
  return request.auth ?? parents.findLast((parent) => parent.auth)?.auth;
}

/** Whether Postern speaks a request's protocol. */
export function canRun({ protocol }: RequestTemplate): boolean {
  return !protocol || protocol === 'SSE' || protocol === 'WebSocket';
}

export function requestName(request: SavedRequest): string {
  return request.name.trim() ? request.name : 'Unnamed request';
}

/** Such as `Shop / Orders / Create`. */
export function requestPath({ request, parents }: LocatedRequest): string {
  return [...parents.map((parent) => parent.name).filter((name) => name.trim()), requestName(request)].join(' / ');
}

/** Such as `orders/create.bru:12: A block is not closed.` */
export function problemText({ file, line, message }: Problem): string {
  return `${file}${line === undefined ? '' : `:${line}`}: ${message}`;
}

/** What a request with a `problem` fails with. */
export function problemFailure({ problem }: SavedRequest): Failure | undefined {
  return problem && { code: 'cannot_run', message: problemText(problem) };
}
