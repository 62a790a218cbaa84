export { type ApiFixture, apiContract } from './api';
export type { ContractTest } from './contract';
export { workspaceContract } from './workspace';
export type { WorkspaceFixture } from './workspace-fixture';
