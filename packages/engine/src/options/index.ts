// For a front end that reads options of its own, as the command line does.
export { isHostPattern } from '../policy/hosts';
export { AUTH_USAGE, looksLikeVariable } from './auth-syntax';
export { tidyKeys } from './check';
export { sharedSettings } from './documents';
export { mergeHeaders, parseHeader } from './header-syntax';
export { type CredentialSettings, type DocumentSettings, LOG_LEVELS, type Settings } from './options';
export { RANGES, type Range } from './ranges';
export { engineSettings, HOST_RULE } from './tables';
