export type { SecretRules, StoreContents } from './api-store/contents';
export { defaultApiStorePath } from './api-store/default-path';
export type { StoredApi } from './api-store/format';
export type { ApiStore, StoredApiChanges, StoredApiDefinition, StoredApiSelector } from './api-store/store';
export { replaceVariables, variableNames } from './api-store/variables';
export type { DataOptions } from './data/rows';
export { resolveDataRoot } from './easypostman/data-root';
export type { FunctionalConfig } from './easypostman/functional';
export type { AppSettings } from './easypostman/settings';
export type { Source } from './files/given';
export type { ReadOptions } from './files/limits';
export { statsOf } from './files/stats';
export type { Directory } from './files/tree';
export { isUrl, sourceLabel } from './files/url';
export {
  openApiStore,
  openExports,
  readAppSettings,
  readCertificateList,
  readCookieJar,
  readDataFile,
  readFunctionalConfig,
  readOpenApi,
  readSecretsFile,
  readSettingsFile,
} from './lazy';
export { LoginFile } from './logins/file';
export type { StoredLogin } from './logins/format';
export type { ExportPaths, FinalState } from './newman/exports';
export type { OpenApiDocument, OpenApiOptions } from './openapi/document';
export { isFileSchema } from './openapi/file-schema';
export type { DocumentOperation } from './openapi/operation';
export type { SecurityRequirement, SecurityScheme } from './openapi/security';
export type { Claim, Contents, Format, FormatContext, LoadedWorkspace, WorkspaceOptions } from './workspace/format';
export { identifySource, type SourceKind } from './workspace/identify';
export type { PluginFormat } from './workspace/plugin';
export { openWorkspace, openWorkspaces, registeredWorkspaces, type WorkspaceSource } from './workspace/source';
