export { Redactor, type RedactorOptions } from './redactor';
export { REDACTED } from './spans';
