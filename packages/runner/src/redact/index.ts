export { SecretBindings } from '../custody/bindings';
export { Redactor, type RedactorOptions } from './redactor';
export { REDACTED } from './spans';
export type { RedactorData } from './values';
