export * from './apis';
export type { ReadOptions } from './files/read';
export * from './workspaces';
