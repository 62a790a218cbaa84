import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Session } from '@postern/runner';
import { PosternError } from '@postern/runner/model';
import { Redactor, type RedactorData } from '@postern/runner/redact';
import { loadRunner } from '../call/runners';
import { MIB } from '../options/ranges';
import { RETENTION, type SessionRecord, type SessionScope, StateError, type StateStore } from './store';

/** A call that takes longer writes its session even if nothing changed, so that its idle time starts again. */
const FRESH_MS = 10_000;

/** One call's working copy of a session. */
export interface OpenSession {
  id: string;
  state: Session;
  scope?: SessionScope;
  secrets?: RedactorData;
  /** The record as it was read, until the call writes one. */
  read?: { record: SessionRecord; at: number };
}

export async function openSession(store: StateStore, owner: string, id: string): Promise<OpenSession> {
  const { Session } = await loadRunner();
  if (id === 'new') {
    // A login that could not be kept is better not sent.
    await store.probe();
    return { id: randomUUID(), state: new Session() };
  }
  const record = await store.get('session', owner, id);
  if (record) {
    const { data, scope, secrets } = record;
    return { id, state: new Session(data), scope, secrets, read: { record, at: performance.now() } };
  }
  const { minutes, each } = RETENTION.session;
  throw new PosternError(
    'unknown_session',
    `That session is not known here: one ends after ${minutes} idle minutes, or when ${each.count} newer ones are ` +
      `open. Start again with session "new", and log in again. ${store.lossHint}`,
  );
}

/** Merges a call's changes into the stored session, so that two calls at once lose no update. */
export async function saveSession(store: StateStore, owner: string, session: OpenSession, redactor: Redactor) {
  const learned = redactor.snapshot();
  const merge = (latest?: SessionRecord): SessionRecord => {
    // Another call may have bound the session since this one read it.
    checkScope(latest?.scope, session.scope);
    return {
      scope: latest?.scope ?? session.scope,
      data: session.state.mergeInto(latest?.data),
      secrets: Redactor.merge(latest?.secrets, learned),
    };
  };
  const { read } = session;
  const merged = merge(read?.record);
  if (read && performance.now() - read.at < FRESH_MS && isSame(merged, read.record)) return;
  session.read = undefined;
  const change = (latest?: SessionRecord) => (latest === read?.record ? merged : merge(latest));
  if (await store.update('session', owner, session.id, change)) return;
  throw new StateError(
    'state_full',
    `There is no room for this session: those of one caller may hold ${RETENTION.session.each.bytes / MIB} MiB. ` +
      'Keep less in variables and captures.',
  );
}

const isSame = (one: SessionRecord, other: SessionRecord) =>
  isDeepStrictEqual([one.scope, one.data, one.secrets], [other.scope, other.data, other.secrets]);

/** A session keeps to the workspace and environment of its first saved request, so that no token crosses to another. */
export function bindSession(session: OpenSession, wanted: SessionScope): void {
  checkScope(session.scope, wanted);
  session.scope ??= wanted;
}

function checkScope(bound: SessionScope | undefined, wanted: SessionScope | undefined): void {
  if (!bound || !wanted) return;
  const { workspaceId, environmentId, environmentName } = bound;
  if (workspaceId === wanted.workspaceId && environmentId === wanted.environmentId) return;
  throw new StateError(
    'session_mismatch',
    `That session belongs to the workspace ${workspaceId} and the environment "${environmentName}". ` +
      'Use those, or start another with session "new".',
  );
}
