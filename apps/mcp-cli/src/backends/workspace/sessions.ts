import { randomUUID } from 'node:crypto';
import { Session } from '@postern/runner';
import { PosternError, type Workspace } from '@postern/runner/model';
import type { Redactor } from '@postern/runner/redact';
import { LRUCache } from 'lru-cache';
import { ROUTING_HINT } from '../../results/wording';

const MAX_SESSIONS = 100;
const IDLE_MINUTES = 30;

/** Where a session may be used. */
interface Home {
  workspaceId: string;
  environmentId: string;
  environmentName: string;
}

export interface OpenSession extends Home {
  id: string;
  state: Session;
  /** Remembers what earlier calls learned, such as the token of a login. */
  redactor: Redactor;
  /** The workspace whose secrets the redactor began with. */
  firstContents: Workspace;
}

/** What calls share when they name one session. In memory only. */
export class Sessions {
  readonly #sessions = new LRUCache<string, OpenSession>({
    max: MAX_SESSIONS,
    ttl: IDLE_MINUTES * 60_000,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  /** It takes up no place until `keep`, so a call that is refused leaves nothing behind. */
  create(home: Home, redactor: Redactor, firstContents: Workspace): OpenSession {
    return { ...home, id: randomUUID(), state: new Session(), redactor, firstContents };
  }

  keep(session: OpenSession): void {
    this.#sessions.set(session.id, session);
  }

  get(id: string): OpenSession {
    const session = this.#sessions.get(id);
    if (session) return session;
    throw new PosternError(
      'unknown_session',
      `That session is not known here: one ends after ${IDLE_MINUTES} idle minutes, at a restart, or when ` +
        `${MAX_SESSIONS} newer ones are open. Start again with session "new", and log in again. ${ROUTING_HINT}`,
    );
  }
}

export function checkHome(session: OpenSession, home: Home): void {
  if (session.workspaceId === home.workspaceId && session.environmentId === home.environmentId) return;
  throw new PosternError(
    'session_mismatch',
    `That session belongs to the workspace ${session.workspaceId} and the environment "${session.environmentName}". ` +
      'Use those, or start another with session "new".',
  );
}
