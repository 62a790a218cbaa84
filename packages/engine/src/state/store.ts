import type { Confirmations, Progress, RunResult } from '@postern/protocol';
import type { SessionData } from '@postern/runner';
import { PosternError } from '@postern/runner/model';
import type { RedactorData } from '@postern/runner/redact';
import { MIB } from '../options/ranges';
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

/** All that outlasts a call. Each record is plain JSON, but for a response's body, and is never changed in place. */
export interface Records {
  session: SessionRecord;
  response: ResponseRecord;
  run: RunRecord;
}

export type RecordKind = keyof Records;

export interface Room {
  count: number;
  bytes: number;
}

/**
 * An owner who passes `each` loses their own least recently used record. Past `all`, the owner who holds most does, so
 * that nobody can push out the records of one who holds less.
 */
export interface Retention {
  /** How long a record is kept after its last use. */
  minutes: number;
  each: Room;
  all: Room;
}

export const RETENTION: Record<RecordKind, Retention> = {
  session: { minutes: 30, each: { count: 100, bytes: 32 * MIB }, all: { count: 10_000, bytes: 128 * MIB } },
  response: { minutes: 15, each: { count: 1000, bytes: 128 * MIB }, all: { count: 10_000, bytes: 256 * MIB } },
  run: { minutes: 30, each: { count: 100, bytes: 64 * MIB }, all: { count: 10_000, bytes: 128 * MIB } },
};

export type Change<Kind extends RecordKind> = (latest: Records[Kind] | undefined) => Records[Kind];

/**
 * A record belongs to its owner, the caller who made it. To any other it does not exist. A store that cannot do its
 * work fails with a `StateError`, and soon.
 */
export interface StateStore {
  /** The last sentence of the error for an id that is not known: how else this store comes to lack a record. */
  readonly lossHint: string;
  /** Of a store that replicas share. */
  readonly confirmations?: Confirmations;
  get<Kind extends RecordKind>(kind: Kind, owner: string, id: string): Promise<Records[Kind] | undefined>;
  /**
   * Replaces a record by what `change` makes of it, so that no other update comes between. `change` may be called more
   * than once, at first with a guess. Gives whether the record is kept, which one that is too large is not.
   */
  update<Kind extends RecordKind>(kind: Kind, owner: string, id: string, change: Change<Kind>): Promise<boolean>;
  /** Fails if the store is out of reach. */
  probe(): Promise<void>;
  close(): Promise<void>;
}

export class StateError extends PosternError {
  constructor(
    override readonly code: 'state_unavailable' | 'state_unreadable' | 'state_full' | 'session_mismatch',
    message: string,
  ) {
    super(code, message);
  }
}

export const isOutage = (error: unknown): error is StateError =>
  error instanceof StateError && error.code === 'state_unavailable';
