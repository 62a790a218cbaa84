import { Cookies } from '../http/cookies';
import type { VariableChange } from '../variables/scopes';

export interface ScriptWrite extends VariableChange {
  /** For a collection variable, whose it is. */
  collectionId?: string;
  /** The script had seen a caller's value. */
  steered: boolean;
}

/** What outlasts a run. */
export class SessionState {
  readonly cookies = new Cookies();
  /** The latest write to each variable, oldest first. They are replayed, so that edits to the files are seen too. */
  readonly writes = new Map<string, ScriptWrite>();
  /** Every value that a caller has supplied. */
  readonly callerValues = new Set<string>();
  /** The origins that each secret came from, or has rightly gone to. */
  readonly homes = new Map<string, Set<string>>();
}

const states = new WeakMap<Session, SessionState>();

/** Runs that are given the same session share cookies, and the variables that their scripts set. */
export class Session {
  // Makes the type nominal: without a member, any object would pass for a session.
  readonly [Symbol.toStringTag] = 'Session';
}

export function stateOf(session = new Session()): SessionState {
  const state = states.get(session) ?? new SessionState();
  states.set(session, state);
  return state;
}
