// What V8 does beyond the language, or where the language leaves a choice, and scripts written for it rely on.
import { installDateParser } from './dates';
import { captureStackTrace } from './errors';
import { installSort } from './sort';

export function installV8Habits(): void {
  Object.assign(Error, { captureStackTrace });
  installDateParser();
  installSort();
}
