import type { Redactor } from '@postern/runner/redact';
import { printable } from '../reporters/escape';

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

export type LogLevel = (typeof LOG_LEVELS)[number];

/** Diagnostics go to stderr, because stdout may carry JSON-RPC. */
export class Log {
  constructor(
    private readonly level: LogLevel,
    private readonly redactor: Redactor,
  ) {}

  shows(level: LogLevel): boolean {
    return LOG_LEVELS.indexOf(level) <= LOG_LEVELS.indexOf(this.level);
  }

  /** Text that comes from a run must already have passed that run's redactor. */
  write(level: Exclude<LogLevel, 'silent'>, message: string): void {
    if (this.shows(level)) process.stderr.write(`postern: ${level}: ${printable(this.redactor.label(message))}\n`);
  }
}
