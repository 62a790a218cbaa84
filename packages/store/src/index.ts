export type { SecretRules, StoreContents } from './api-store/contents';
export { defaultApiStorePath } from './api-store/default-path';
export type { StoredApi } from './api-store/format';
export type { ApiStore, StoredApiChanges, StoredApiDefinition, StoredApiSelector } from './api-store/store';
export { replaceVariables, variableNames } from './api-store/variables';
export { resolveDataRoot } from './easypostman/data-root';
export type { AppSettings } from './easypostman/settings';
export type { ReadOptions } from './files/limits';
export { isUrl, sourceLabel } from './files/url';
export { openApiStore, readAppSettings, readDataFile, readOpenApi, readSecretsFile, readSettingsFile } from './lazy';
export type { OpenApiDocument, OpenApiOptions } from './openapi/document';
export { isFileSchema } from './openapi/file-schema';
export type { DocumentOperation } from './openapi/operation';
export type { SecurityRequirement, SecurityScheme } from './openapi/security';
export { identifySource, type SourceKind } from './workspace/identify';
export {
  type LoadedWorkspace,
  openWorkspace,
  registeredWorkspaces,
  type WorkspaceOptions,
  type WorkspaceSource,
} from './workspace/source';
