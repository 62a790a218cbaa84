export { type ApiFixture, apiContract } from './api';
export type { ContractTest } from './contract';
export { type WorkspaceFixture, workspaceContract } from './workspace';
