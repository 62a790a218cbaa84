export { resolveOperation } from './api/operation';
export * from './model';
