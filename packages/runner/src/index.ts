export { resolveOperation } from './api/operation';
export * from './model';
export { unsupportedScriptApis } from './sandbox/unsupported';
