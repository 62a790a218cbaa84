import type { SecretRules } from './api-store/contents';
import type { ApiStore } from './api-store/store';
import { type ReadOptions, readText } from './files/read';
import { parseJsonOrYaml } from './files/structured';
import type { OpenApiDocument, OpenApiOptions } from './openapi/document';

export type { StoreContents } from './api-store/contents';
export { defaultApiStorePath } from './api-store/default-path';
export type { StoredApi } from './api-store/format';
export type { DocumentOperation } from './openapi/operation';
export type { SecurityRequirement, SecurityScheme } from './openapi/security';
export type { ApiStore, OpenApiDocument, OpenApiOptions, SecretRules };

/** mcp-openapi's file of API definitions. It need not exist: the first change creates it. */
export async function openApiStore(path: string, options: SecretRules & ReadOptions): Promise<ApiStore> {
  return new (await import('./api-store/store')).ApiStore(path, options);
}

/** A Swagger 2.0 or OpenAPI 3 document, in JSON or YAML and perhaps gzipped, from a path or a URL. */
export async function readOpenApi(source: string, options: OpenApiOptions = {}): Promise<OpenApiDocument> {
  return (await import('./openapi/document')).readDocument(source, options);
}

/** A JSON or YAML file of settings, unchecked. */
export async function readSettingsFile(path: string): Promise<unknown> {
  return parseJsonOrYaml(await readText(path), path);
}
