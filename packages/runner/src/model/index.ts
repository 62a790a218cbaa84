export {
  type ApiArguments,
  type ApiBody,
  type ApiFile,
  type ApiOperation,
  type ApiParameter,
  type ApiSchema,
  type ApiSignature,
  bodyKind,
  chooseBody,
  mediaType,
  pathPlaceholders,
  type Serialization,
  variantsOf,
} from './api';
export type { Auth, AuthParameters } from './auth';
export type { CodeHost, CodeOutcome, CodeResponse } from './code';
export type {
  Capture,
  Collection,
  DataRow,
  Environment,
  Folder,
  Item,
  Problem,
  SavedRequest,
  Scripts,
  Variable,
  Workspace,
} from './collection';
export type { StoredCookie } from './cookie';
export { type Dialect, EASYPOSTMAN, POSTMAN, type Scope, type ScriptDialect } from './dialect';
export { PosternError } from './error';
export type {
  ConsoleLine,
  Exchange,
  Execution,
  Failure,
  RunEvent,
  RunSummary,
  RunTotals,
  ScriptLocation,
  ScriptPhase,
  ScriptRequestRecord,
  TestResult,
} from './execution';
export { ZERO_TOTALS } from './execution';
export { isJson, jsonOrText } from './json';
export { DEFAULT_LIMITS, type Limits, MAX_SOURCE_BYTES, MAX_TIMER_MS } from './limits';
export { type Login, type Logins, type OAuthToken, oauthToken, type RefreshToken } from './login';
export {
  type Header,
  type HttpResponse,
  headerValue,
  type ResolvedBody,
  type ResolvedMessage,
  type ResolvedPart,
  type ResolvedRequest,
  type SentRequest,
} from './message';
export type { ClientCertificate, NetworkSettings, ProxySettings } from './network';
export type { Body, FormPart, RequestSettings, RequestTemplate, Row, SavedMessage } from './request';
export { isPlainSetting } from './setting';
export type { Stream, StreamBounds, StreamEnd, StreamMessage } from './stream';
export {
  isFolder,
  type LocatedRequest,
  locateRequests,
  problemText,
  requestAuth,
  requestMethod,
  requestName,
  requestPath,
} from './tree';
