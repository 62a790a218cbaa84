// How a script changes the course of the run.
import { SKIP } from './errors';
import { current } from './state';

/** Takes an id or a name, `null` to end the iteration, or nothing to go on in order. */
export function setNextRequest(request: unknown): void {
  if (request === undefined) delete current.outcome.nextRequest;
  else current.outcome.nextRequest = request === null ? null : String(request);
}

/** Leaves the script at once, and the request unsent. */
export function skipRequest(): never {
  if (current.task.phase !== 'prerequest') throw new TypeError('skipRequest works only in a pre-request script');
  current.outcome.skipRequest = true;
  throw SKIP;
}
