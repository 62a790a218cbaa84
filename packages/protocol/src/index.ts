export type {
  ApiBackend,
  ApiDetails,
  ApiFeatures,
  ApiSummary,
  ApiTool,
  CallApiInput,
  CallResult,
  CallUrlInput,
  DirectTools,
  GetApiInput,
  JsonSchema,
  ListApisInput,
  SearchApisInput,
  SearchApisResult,
  SearchHit,
} from './backend/api';
export type {
  ApiAuthentication,
  ApiChange,
  ApiDefinition,
  ApiManagement,
  ApiParameter,
  ApiSelector,
  ApiVariables,
} from './backend/api-management';
export { type CallContext, type Caller, type Image, type Progress, ToolError } from './backend/call';
export type { CodeBackend, CodeResult, RunCodeInput } from './backend/code';
export type {
  BodyOptions,
  BodyPage,
  Explanation,
  HeaderValues,
  MessageEntry,
  Preview,
  PreviewVariable,
  ReadResponseInput,
  ResponseBackend,
  ResponseEntry,
  ScriptPlace,
  ShownRequest,
  StreamDetails,
  StreamInput,
} from './backend/responses';
export type { FailureGroup, RequestEntry, RunReport, RunResult, TestEntry } from './backend/runs';
export type { Backends, Confirmations, ServerOptions, ToolOptions } from './backend/server';
export type {
  CollectionSummary,
  EnvironmentSummary,
  GetRunInput,
  ListRequestsInput,
  RequestSummary,
  RunCollectionInput,
  RunInput,
  RunRequestInput,
  WorkspaceBackend,
  WorkspaceFeatures,
  WorkspaceInput,
  WorkspaceSummary,
} from './backend/workspace';
export { createHandler, serveHttp } from './http';
export type { Handler, HandlerOptions, HttpOptions, HttpServer, OAuthOptions } from './http/options';
export { responseEntry } from './results/fit';
export { type RequestOutcome, type RunResultOptions, runResult } from './results/run-result';
export { argumentKeys, type CheckOptions, checkArguments, clientSchema, schemaPart, toolNames } from './schema';
export { nearestName } from './schema/spelling';
export { createDispatcher, listTools, type ToolDispatcher } from './server/list-tools';
export { serveStdio } from './stdio';
export type { StdioOptions } from './stdio/options';
export type { ListedTool } from './tools';
