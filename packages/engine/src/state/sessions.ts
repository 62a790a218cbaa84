import { randomUUID } from 'node:crypto';
import type { Session } from '@postern/runner';
import { PosternError } from '@postern/runner/model';
import { Redactor, type RedactorData } from '@postern/runner/redact';
import { loadRunner } from '../call/runners';
import { RETENTION, ROUTING_HINT, type SessionScope, type StateStore } from './store';

/** One call's working copy of a session. */
export interface OpenSession {
  id: string;
  state: Session;
  scope?: SessionScope;
  secrets?: RedactorData;
}

export async function openSession(store: StateStore, owner: string, id: string): Promise<OpenSession> {
  const { Session } = await loadRunner();
  if (id === 'new') return { id: randomUUID(), state: new Session() };
  const record = await store.get('session', owner, id);
  if (record) return { id, state: new Session(record.data), scope: record.scope, secrets: record.secrets };
  const { minutes, count } = RETENTION.session;
  throw new PosternError(
    'unknown_session',
    `That session is not known here: one ends after ${minutes} idle minutes, at a restart, or when ` +
      `${count} newer ones are open. Start again with session "new", and log in again. ${ROUTING_HINT}`,
  );
}

/** Merges a call's changes into the stored session, so that two calls at once lose no update. */
export async function saveSession(store: StateStore, owner: string, session: OpenSession, redactor: Redactor) {
  const learned = redactor.snapshot();
  await store.update('session', owner, session.id, (latest) => ({
    scope: latest?.scope ?? session.scope,
    data: session.state.mergeInto(latest?.data),
    secrets: Redactor.merge(latest?.secrets, learned),
  }));
}

/** A session keeps to the workspace and environment of its first saved request, so that no token crosses to another. */
export function bindSession(session: OpenSession, wanted: SessionScope): void {
  session.scope ??= wanted;
  const { workspaceId, environmentId, environmentName } = session.scope;
  if (workspaceId === wanted.workspaceId && environmentId === wanted.environmentId) return;
  throw new PosternError(
    'session_mismatch',
    `That session belongs to the workspace ${workspaceId} and the environment "${environmentName}". ` +
      'Use those, or start another with session "new".',
  );
}
