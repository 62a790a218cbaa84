import type { Progress, RunResult } from '@postern/protocol';
import type { SessionData } from '@postern/runner';
import type { RedactorData } from '@postern/runner/redact';
import type { Safe, ShownBytes } from '../show/shown';

/** The workspace and environment in which a session may run saved requests. */
export interface SessionScope {
  workspaceId: string;
  environmentId: string;
  environmentName: string;
}

export interface SessionRecord {
  /** Set by the first saved request that uses the session. */
  scope?: SessionScope;
  data: SessionData;
  /** What its calls learned, such as the token of a login. */
  secrets: RedactorData;
}

export interface ResponseRecord {
  body: ShownBytes;
  /** Of a stream: where in `body` its messages begin, as lines of JSON. At 0, they stand for the body. */
  messagesAt?: number;
}

export interface RunRecord {
  /** As `get_run` would give it now. */
  result: Safe<RunResult>;
  /** Why a run that has ended has no result. */
  error?: { type: string; message: string };
  progress: Safe<Progress>;
  isDone: boolean;
  isCancelled?: boolean;
  /** When the process that runs it last wrote this, in milliseconds since 1970. */
  updatedAt: number;
}

/** All that outlasts a call. Each record is plain data, which `structuredClone` can copy. */
export interface Records {
  session: SessionRecord;
  response: ResponseRecord;
  run: RunRecord;
}

export type RecordKind = keyof Records;

/** How many records of a kind are kept, and for how long after their last use. The oldest go first. */
export const RETENTION = {
  session: { count: 100, minutes: 30 },
  response: { count: 1000, minutes: 15, bytes: 128 * 1024 * 1024 },
  run: { count: 100, minutes: 30 },
} satisfies Record<RecordKind, { count: number; minutes: number; bytes?: number }>;

/** A record belongs to its owner, the caller who made it. To any other it does not exist. */
export interface StateStore {
  get<Kind extends RecordKind>(kind: Kind, owner: string, id: string): Promise<Records[Kind] | undefined>;
  /**
   * Replaces a record by what `change` makes of it, so that no other update comes between. `change` may be called more
   * than once. Gives whether the record is kept, which one that is too large is not.
   */
  update<Kind extends RecordKind>(
    kind: Kind,
    owner: string,
    id: string,
    change: (latest: Records[Kind] | undefined) => Records[Kind],
  ): Promise<boolean>;
  close(): Promise<void>;
}

/** What to say of an id that is not known. */
export const ROUTING_HINT = 'Behind a load balancer, route each client to one replica.';
