import { LOG_LEVELS, type LogLevel, type LogSink } from '../options/options';
import { printable } from './escape';
import type { Shown } from './shown';

/** Not stdout, which may carry JSON-RPC. */
const toStandardError: LogSink = (level, message) => process.stderr.write(`postern: ${level}: ${printable(message)}\n`);

export class Log {
  constructor(
    private readonly level: LogLevel = 'warn',
    private readonly sink: LogSink = toStandardError,
  ) {}

  shows(level: LogLevel): boolean {
    return LOG_LEVELS.indexOf(level) <= LOG_LEVELS.indexOf(this.level);
  }

  write(level: Exclude<LogLevel, 'silent'>, message: Shown): void {
    if (this.shows(level)) this.sink(level, message);
  }
}
