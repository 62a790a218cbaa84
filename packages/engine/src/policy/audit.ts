import { appendFileSync } from 'node:fs';
import type { OutgoingRequest } from '@postern/runner';
import { PosternError } from '@postern/runner/model';
import type { Safe } from '../show/shown';

export interface AuditEntry {
  outcome: 'sent' | 'refused';
  /** Who made the call, where callers can be told apart. */
  caller?: string;
  /** The saved request, collection or API that the call named. */
  subject: string;
  method?: string;
  url?: string;
  purpose?: OutgoingRequest['purpose'];
  redirected?: boolean;
  /** The code of the refusal. */
  rule?: string;
}

/** JSON lines. Each is written before its request leaves, and a request that cannot be logged does not leave. */
export class AuditLog {
  constructor(private readonly path: string) {
    this.#append('');
  }

  record(entry: Safe<AuditEntry>): void {
    this.#append(`${JSON.stringify({ time: new Date().toISOString(), ...entry })}\n`);
  }

  // Opened for each line, so that the file can be rotated.
  #append(text: string): void {
    try {
      appendFileSync(this.path, text, { mode: 0o600 });
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new PosternError(
        'audit_failed',
        `The audit log cannot be written (${code}), so nothing is sent. Check ‹auditLog›.`,
      );
    }
  }
}
